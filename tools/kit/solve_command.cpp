#include "engine/check/check.h"
#include "engine/replay/input_script.h"
#include "engine/replay/run.h"
#include "engine/solve/solve.h"
#include "tools/kit/commands.h"

#include <fmt/core.h>

namespace afterglow::kit {
namespace {

constexpr double most_seconds = 86400;

std::string where(const Content& content, const Area& area) {
    const Point cell = tile_of(area.box.centre());
    return fmt::format("room={} x={} y={}", spell(content[area.room].id), cell.x, cell.y);
}

void print_verdict(const Content& content, const Verdict& verdict) {
    if (!verdict.solution) {
        if (verdict.stuck.room) {
            fmt::print("room by room it got as far as: {}\n", where(content, verdict.stuck));
        }
        fmt::print("unknown steps={} nearest: {}\n", verdict.steps,
                   where(content, verdict.nearest));
        return;
    }
    if (verdict.tightest.at.room) {
        fmt::print("tightest jump: {}\n", where(content, verdict.tightest.at));
    }
    fmt::print("beatable ticks={} window={}\n", verdict.solution->inputs.size(),
               verdict.tightest.window);
}

/// True if the stage now has a current solution on file.
bool refresh(const Content& content, const Stage& stage, const Path& folder, std::int64_t steps) {
    const Path file = folder / (id_of(content, stage) + ".replay");
    Diagnostics unreadable; // only means that there is nothing to start from
    const Replay old = read_replay(file, unreadable);
    if (unreadable.ok() && old.header && check_current(content, stage, *old.header) &&
        verify(content, old)) {
        fmt::print("{}: current\n", file.string());
        return true;
    }
    fmt::print("{}: solving\n", file.string());
    const Verdict verdict = solve(content, stage, steps, old.inputs);
    if (verdict.solution) {
        require(write_file(file, print_replay(*verdict.solution)), file);
    }
    print_verdict(content, verdict);
    return verdict.solution.has_value();
}

int refresh_all(const Content& content, const Path& path, std::int64_t steps) {
    if (!std::filesystem::is_directory(path)) {
        throw wrong_call("--refresh needs a pack folder, in which it keeps the solutions");
    }
    int unsolved = 0;
    for (const Stage& stage : stages_of(content)) {
        Diagnostics faults;
        check_start(content, stage, faults);
        require(faults);
        unsolved += refresh(content, stage, path / "solutions", steps) ? 0 : 1;
    }
    return unsolved == 0 ? exit_success : exit_fault;
}

} // namespace

int solve_command(const Options& options) {
    if (!(options.seconds > 0 && options.seconds <= most_seconds)) {
        throw wrong_call(
            fmt::format("--seconds: expected more than 0 and at most {}", most_seconds));
    }
    const Content content = require_content(options.path);
    const auto steps = static_cast<std::int64_t>(options.seconds * steps_per_second);
    if (options.refresh) {
        return refresh_all(content, options.path, steps);
    }
    const Stage stage = require_stage(content, options.stage);
    if (goals_of(content, start_world(content, stage)).empty()) {
        Diagnostics faults;
        faults.error(content[stage.room].place,
                     "there is no goal to search for; expected an "
                     "entity such as <entity type=\"goal\" x=\"9\" y=\"1\"/>");
        require(faults);
    }
    const Verdict verdict = solve(content, stage, steps);
    if (verdict.solution && !options.out.empty()) {
        require(write_file(options.out, print_replay(*verdict.solution)), options.out);
    }
    if (!verdict.solution && !options.attempt.empty()) {
        require(write_file(options.attempt, print_input_script(verdict.attempt)), options.attempt);
    }
    print_verdict(content, verdict);
    return verdict.solution ? exit_success : exit_fault;
}

} // namespace afterglow::kit
