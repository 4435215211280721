#include "engine/replay/replay.h"

#include "engine/data/field_reader.h"
#include "engine/data/field_writer.h"
#include "engine/replay/fingerprint.h"
#include "engine/rules/step.h"

#include <fmt/core.h>

namespace afterglow {
namespace {

constexpr std::string_view header_mark = "#!";
constexpr std::string_view ghost_key = "ghost";
constexpr std::string_view corner_word = "corner";

void parse_mark(const std::vector<std::string_view>& words, const Place& place, Ghost& ghost,
                Diagnostics& faults) {
    constexpr Rule pixels{.min = -1000000, .max = 1000000};
    GhostMark mark;
    mark.corner = words.size() == 8 && words[7] == corner_word;
    const bool parsed =
        (words.size() == 7 || mark.corner) && parse_value(words[1], mark.tick, any_count) &&
        parse_value(words[2], mark.room, {}) && parse_value(words[3], mark.feet.x, pixels) &&
        parse_value(words[4], mark.feet.y, pixels) && parse_value(words[5], mark.facing, {}) &&
        parse_value(words[6], mark.pose, {}) && (ghost.empty() || ghost.back().tick < mark.tick);
    if (parsed) {
        ghost.push_back(std::move(mark));
    } else {
        faults.error(place,
                     "bad ghost line; expected \"ghost TICK ROOM X Y FACING POSE [corner]\", "
                     "with the ticks rising");
    }
}

/// True, with a fault, if the file is in a format that this version does not know.
bool is_newer(const std::vector<std::string_view>& words, const Place& place, Diagnostics& faults) {
    int format = 0;
    if (words.size() < 2 || !parse_value(words[1], format, any_count) || format <= replay_format) {
        return false;
    }
    faults.error(place, fmt::format("the replay is in format {}, from a newer Afterglow; this one "
                                    "reads up to format {}",
                                    format, replay_format));
    return true;
}

} // namespace

Replay parse_replay(std::string_view bytes, const Place& file, Diagnostics& faults) {
    Replay replay;
    const auto text = as_text(bytes, file, faults);
    if (!text) {
        return replay;
    }
    XmlElement header{"replay", file};
    Place place = file.at(0);
    for (std::string_view line : lines_of(*text)) {
        ++place.line;
        line = trimmed(line);
        line = line.starts_with(header_mark) ? trimmed(line.substr(header_mark.size())) : "";
        const std::vector<std::string_view> words = words_of(line);
        if (words.empty() || (header.attributes.empty() && words[0] != header.name)) {
            continue;
        }
        if (header.attributes.empty() && is_newer(words, place, faults)) {
            return replay;
        }
        if (words[0] == ghost_key) {
            parse_mark(words, place, replay.ghost, faults);
        } else {
            header.attributes.push_back({std::string{words[0]},
                                         std::string{trimmed(line.substr(words[0].size()))},
                                         place.line});
        }
    }
    if (!header.attributes.empty()) {
        read_fields(header, replay.header.emplace(), faults);
    }
    replay.inputs = parse_input_script(*text, file, faults);
    return replay;
}

Replay read_replay(const Path& path, Diagnostics& faults) {
    const Place file = Place::in(path.string());
    const auto bytes = read_file(path);
    if (!bytes) {
        faults.error(file, bytes.error());
        return {};
    }
    return parse_replay(*bytes, file, faults);
}

std::string print_replay(const Replay& replay) {
    std::string text;
    if (replay.header) {
        for (const XmlAttribute& field : write_fields("replay", *replay.header).attributes) {
            text += fmt::format("{} {} {}\n", header_mark, field.name, field.value);
        }
    }
    text += print_input_script(replay.inputs);
    for (const GhostMark& mark : replay.ghost) {
        text +=
            fmt::format("{} {} {} {} {} {} {} {}{}{}\n", header_mark, ghost_key, mark.tick,
                        spell(mark.room), mark.feet.x, mark.feet.y, spell(mark.facing),
                        spell(mark.pose), mark.corner ? " " : "", mark.corner ? corner_word : "");
    }
    return text;
}

Result<Stage> stage_named_by(const Content& content, const ReplayHeader& header) {
    Result<Stage> stage =
        header.course.empty() ? look_up<Room>(content, header.room).map([&](auto id) {
            return header.exit.empty() ? Stage{.room = id} : room_stage(content, id);
        })
                              : look_up<Course>(content, header.course).map([&](auto id) {
                                    return course_stage(content, id);
                                });
    return stage.and_then([&](const Stage& found) {
        return with_gear(content, found, {header.gear.begin(), header.gear.end()});
    });
}

Result<> check_current(const Content& content, const Stage& stage, const ReplayHeader& header) {
    if (header.rules != rules_version) {
        return failure(
            fmt::format("the replay was made under rules version {}, and this is version "
                        "{}, so it would play differently",
                        header.rules, rules_version));
    }
    if (header.fingerprint != fingerprint_of(content, stage)) {
        return failure(fmt::format("the replay was made on another layout, tuning or gear than {} "
                                   "has now, so it would play differently",
                                   quote(id_of(content, stage))));
    }
    return {};
}

} // namespace afterglow
