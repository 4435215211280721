#include "engine/replay/run.h"

#include "engine/replay/fingerprint.h"
#include "engine/rules/step.h"

#include <fmt/core.h>

namespace afterglow {
namespace {

Result<int> verify_on(const Content& content, const Stage& stage, const Replay& replay) {
    const ReplayHeader& claim = *replay.header;
    if (const auto current = check_current(content, stage, claim); !current) {
        return failure(current.error());
    }
    if (stage.course &&
        fingerprint_of(content, course_stage(content, stage.course)) != claim.fingerprint) {
        return failure("the replay does not use the gear that its course fixes");
    }
    const Replay truth = play_through(content, stage, replay.inputs).replay();
    if (truth.header->outcome != Fate::goal) {
        return failure("the inputs do not reach the goal");
    }
    if (truth.header->ticks != claim.ticks) {
        return failure(fmt::format("the replay claims {} ticks, but its inputs take {}",
                                   claim.ticks, truth.header->ticks));
    }
    if (print_replay(truth) != print_replay(replay)) {
        return failure("the replay's hash, ghost or other claims differ from what its inputs give");
    }
    return claim.ticks;
}

} // namespace

Run::Run(const Content& content, Stage stage)
    : content_{&content}, stage_{std::move(stage)}, world_{start_world(content, stage_)} {
    record_ghost(ghost_, content, world_, events_);
}

void Run::play(Input input) {
    if (recorded_ && !finished()) {
        inputs_.push_back(input);
    }
    step(*content_, world_, input, events_);
    if (recorded_) {
        record_ghost(ghost_, *content_, world_, events_);
    }
}

void Run::resume(World world) {
    world_ = std::move(world);
    events_.clear();
    recorded_ = false;
}

Replay Run::replay() const {
    const Content& content = *content_;
    ReplayHeader header;
    header.rules = rules_version;
    header.course = stage_.course ? content[stage_.course].id : Name{};
    header.room = content[stage_.room].id;
    header.exit = stage_.exit ? content[stage_.exit].id : Name{};
    for (const Id<Gear> gear : stage_.gear) {
        header.gear.push_back(content[gear].id);
    }
    std::ranges::sort(header.gear, std::less<std::string>{});
    header.fingerprint = fingerprint_of(content, stage_);
    header.outcome = world_.hero.fate;
    header.ticks = world_.tick;
    header.hash = hash_of(content, world_);
    return {std::move(header), ghost_, inputs_};
}

Run play_through(const Content& content, const Stage& stage, const Inputs& inputs) {
    Run run{content, stage};
    for (auto input = inputs.begin(); input != inputs.end() && !run.finished(); ++input) {
        run.play(*input);
    }
    return run;
}

Result<int> verify(const Content& content, const Replay& replay) {
    if (!replay.header) {
        return failure("the file is an input script with no header, so it claims nothing");
    }
    return stage_named_by(content, *replay.header).and_then([&](const Stage& stage) -> Result<int> {
        if (spawn_of(content, stage.room) == nullptr) {
            return failure("the replay's room has no start");
        }
        return verify_on(content, stage, replay);
    });
}

} // namespace afterglow
