#include "engine/replay/run.h"
#include "engine/rules/step.h"
#include "engine/save/save.h"
#include "tools/kit/commands.h"

#include <fmt/core.h>

namespace afterglow::kit {
namespace {

void print_row(const Content& content, const World& world) {
    const Body& body = world.hero.body;
    const Point feet = body.box.feet() + content[world.room].origin;
    fmt::print("{}\t{}\t{}\t{:.3f}\t{:.3f}\t{:d}\n", world.tick, feet.x, feet.y,
               body.velocity.x.to_float(), body.velocity.y.to_float(), body.contacts.floor);
}

/// A save says where it is, so the stage only gives the start for one whose rooms are all gone.
World first_world(const Content& content, const Options& options, const Replay& replay) {
    if (options.load.empty()) {
        return start_world(content, require_stage(content, options.stage, replay, options.inputs));
    }
    const std::vector<Stage> stages = stages_of(content);
    const bool is_named = !options.stage.course.empty() || !options.stage.room.empty();
    const Stage stage =
        is_named || stages.size() <= 1 || spawn_of(content, stages.front().room) == nullptr
            ? require_stage(content, options.stage)
            : stages.front();
    Diagnostics faults;
    auto world = read_save(content, stage, options.load, faults);
    require(faults);
    return std::move(*world);
}

} // namespace

int run_command(const Options& options) {
    const Content content = require_content(options.path);
    const Replay replay = require_replay(options.inputs);
    World world = first_world(content, options, replay);
    if (options.trace) {
        fmt::print("tick\tx\ty\tvx\tvy\tground\n");
    }
    Events events;
    for (const Input input : replay.inputs) {
        step(content, world, input, events);
        if (options.trace) {
            print_row(content, world);
        } else if (options.hashes) {
            fmt::print("{}\t{}\n", world.tick, spell(hash_of(content, world)));
        }
        if (world.hero.fate == Fate::goal || (happened(events, Cue::death) && !options.respawn)) {
            break;
        }
    }
    if (!options.save.empty()) {
        require(write_file(options.save, print_save(content, world)), options.save);
    }
    fmt::print("outcome={} tick={} hash={}\n", spell(world.hero.fate), world.tick,
               spell(hash_of(content, world)));
    return exit_success;
}

int verify_command(const Options& options) {
    const Content content = require_content(options.pack);
    Diagnostics faults;
    const Replay replay = read_replay(options.inputs, faults);
    const Result<int> ticks =
        faults.ok() ? verify(content, replay) : failure("the file cannot be read");
    const bool elsewhere =
        options.pack.empty() && replay.header && !stage_named_by(content, *replay.header);
    const char* hint = elsewhere ? " (name the replay's pack or room file with --pack)" : "";
    fmt::print("{}{}\n", faults.text(),
               ticks ? fmt::format("valid ticks={}", *ticks) : "invalid " + ticks.error() + hint);
    return ticks ? exit_success : exit_fault;
}

} // namespace afterglow::kit
