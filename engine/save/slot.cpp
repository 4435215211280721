#include "engine/save/slot.h"

namespace afterglow {
namespace {

constexpr std::string_view previous = ".previous";
constexpr std::string_view overwritten = ".replaced";

bool is_there(const Path& path) {
    std::error_code error;
    return std::filesystem::exists(path, error);
}

} // namespace

Path Slot::file(std::string_view kind) const {
    return name_.string().append(kind).append(".xml");
}

Slot::Found Slot::load(Diagnostics& faults) const {
    Found found;
    for (const Path& path : {file(), file(previous)}) {
        if (found.world || found.trouble == Unreadable::newer || !is_there(path)) {
            continue;
        }
        if (auto world = read_save(*content_, stage_, path, faults)) {
            found.world = std::move(*world);
        } else {
            found.trouble = world.error();
        }
    }
    return found;
}

/// Nothing if the file is not there, or with a fault if it cannot be used.
std::optional<std::string> Slot::good_bytes(const Path& path, Diagnostics& faults) const {
    if (!is_there(path)) {
        return std::nullopt;
    }
    auto bytes = read_file(path);
    if (!bytes) {
        faults.error(Place::in(path.string()), bytes.error());
    }
    const bool good =
        bytes && parse_save(*content_, stage_, *bytes, Place::in(path.string()), faults);
    return good ? std::optional{std::move(*bytes)} : std::nullopt;
}

std::optional<std::string> Slot::best_bytes() const {
    Diagnostics reported_on_loading;
    const auto newest = good_bytes(file(), reported_on_loading);
    return newest ? newest : good_bytes(file(previous), reported_on_loading);
}

Result<> Slot::write(const Path& path, std::string_view bytes) const {
    Diagnostics in_old_file;
    static_cast<void>(good_bytes(path, in_old_file));
    return write_file(path, bytes, in_old_file);
}

Result<> Slot::advance(std::string_view bytes) const {
    Diagnostics in_old_file;
    const auto old = good_bytes(file(), in_old_file);
    if (old == bytes) {
        return {};
    }
    return (old ? write(file(previous), *old) : Result<>{}).and_then([&] {
        return write_file(file(), bytes, in_old_file);
    });
}

Result<> Slot::save(const World& world) const {
    return advance(print_save(*content_, world));
}

Result<> Slot::overwrite(const World& world) const {
    const auto old = best_bytes();
    return (old ? write(file(overwritten), *old) : Result<>{}).and_then([&] {
        return save(world);
    });
}

std::optional<World> Slot::replaced() const {
    Diagnostics offers_no_undo;
    auto world = read_save(*content_, stage_, file(overwritten), offers_no_undo);
    return world ? std::optional{std::move(*world)} : std::nullopt;
}

Result<> Slot::undo() const {
    Diagnostics unread;
    const auto wanted = good_bytes(file(overwritten), unread);
    if (!wanted) {
        return failure("there is no overwritten game that can be read");
    }
    const auto now = best_bytes();
    return advance(*wanted).and_then(
        [&] { return now ? write(file(overwritten), *now) : Result<>{}; });
}

void Slot::clear() const {
    for (const Path& path : {file(previous), file()}) {
        std::error_code stays_on_offer;
        if (Diagnostics kept; good_bytes(path, kept)) {
            std::filesystem::remove(path, stays_on_offer);
        }
    }
}

} // namespace afterglow
