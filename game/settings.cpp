#include "game/settings.h"

#include "engine/data/field_reader.h"
#include "engine/data/field_writer.h"

namespace afterglow::game {
namespace {

constexpr std::string_view file_name = "settings.xml";

} // namespace

Settings read_settings(const Path& user_folder, Diagnostics& faults) {
    const Path path = user_folder / file_name;
    const Place file = Place::in(path.string());
    Settings settings;
    if (std::error_code error; !std::filesystem::exists(path, error)) {
        return settings;
    }
    if (const auto bytes = read_file(path); !bytes) {
        faults.error(file, bytes.error());
    } else if (const auto root = parse_xml(*bytes, file, faults)) {
        read_fields(*root, settings, faults);
    }
    return settings;
}

void write_settings(const Path& user_folder, const Settings& settings, Diagnostics& faults) {
    const Path path = user_folder / file_name;
    Diagnostics in_old_file;
    static_cast<void>(read_settings(user_folder, in_old_file));
    const std::string xml = print_xml(write_fields("settings", settings));
    if (const auto written = write_file(path, xml, in_old_file); !written) {
        faults.error(Place::in(path.string()), written.error());
    }
}

} // namespace afterglow::game
