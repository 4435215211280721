#include "engine/platform/command_line.h"

#include "engine/check/check.h"
#include "engine/content/load.h"
#include "engine/platform/folders.h"

#include <fmt/format.h>

namespace afterglow {
namespace {

constexpr Rule size_rule{.min = 64, .max = 8192};

template <class Value>
Value require_option(Result<Value> result, std::string_view option) {
    if (!result) {
        throw wrong_call(fmt::format("{}: {}", option, result.error()));
    }
    return std::move(*result);
}

Stage only_stage(const Content& content) {
    const std::vector<Stage> stages = stages_of(content);
    if (stages.empty()) {
        throw Refusal{exit_fault, "error: there is nothing to play; expected a course, or a room "
                                  "with a start\n"};
    }
    if (stages.size() > 1) {
        std::vector<std::string_view> ids;
        ids.reserve(stages.size());
        for (const Stage& stage : stages) {
            ids.emplace_back(id_of(content, stage));
        }
        throw wrong_call(fmt::format("say which to play with {}: {}",
                                     stages.front().course ? "--course" : "--room",
                                     fmt::join(ids, ", ")));
    }
    return stages.front();
}

} // namespace

int run_program(std::string_view name, const std::function<int()>& body) {
    try {
        return body();
    } catch (const Refusal& refusal) {
        fmt::print(stderr, "{}", refusal.message);
        return refusal.status;
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}: error: {}\n", name, error.what());
        return exit_fault;
    }
}

void require(const Diagnostics& faults) {
    if (!faults.ok()) {
        throw Refusal{exit_fault, faults.text()};
    }
}

Refusal wrong_call(std::string_view message) {
    return {exit_wrong_call, fmt::format("error: {}\n", message)};
}

Content require_content(const Path& path) {
    Diagnostics faults;
    const Path bundled = bundled_pack();
    Content content = load_content(bundled, path.empty() ? bundled : path, faults);
    require(faults);
    return content;
}

Replay require_replay(const Path& path) {
    Diagnostics faults;
    Replay replay = read_replay(path, faults);
    require(faults);
    return replay;
}

Stage require_stage(const Content& content, const StageChoice& choice, const Replay& replay,
                    const Path& replay_file) {
    Stage stage;
    if (!choice.course.empty()) {
        stage = course_stage(content,
                             require_option(look_up<Course>(content, choice.course), "--course"));
    } else if (!choice.room.empty()) {
        stage = room_stage(content, require_option(look_up<Room>(content, choice.room), "--room"));
    } else if (replay.header) {
        stage = require(stage_named_by(content, *replay.header), replay_file);
    } else {
        stage = only_stage(content);
    }
    if (choice.gear) {
        stage = require_option(with_gear(content, stage, words_of(*choice.gear)), "--gear");
    } else if (replay.header) {
        const std::vector<Name>& gear = replay.header->gear;
        stage = require(with_gear(content, stage, {gear.begin(), gear.end()}), replay_file);
    }
    Diagnostics faults;
    check_start(content, stage, faults);
    require(faults);
    if (replay.header) {
        require(check_current(content, stage, *replay.header), replay_file);
    }
    return stage;
}

Point require_size(std::string_view option, std::string_view text) {
    const auto cross = text.find_first_of("xX");
    Point size;
    if (cross == std::string_view::npos || !parse_value(text.substr(0, cross), size.x, size_rule) ||
        !parse_value(text.substr(cross + 1), size.y, size_rule)) {
        throw wrong_call(
            fmt::format("{}: bad size {}; expected WxH such as 1280x720, each from {} to {}",
                        option, quote(text), size_rule.min, size_rule.max));
    }
    return size;
}

} // namespace afterglow
