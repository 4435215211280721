#include "engine/check/check.h"
#include "engine/solve/search.h"
#include "engine/solve/solve.h"
#include "engine/world/handle.h"
#include "engine/world/rooms.h"
#include "tests/support/scene.h"

namespace {

Replay solution_of(const Stage& stage) {
    Diagnostics faults;
    Replay replay = read_replay(source_folder() / "content/solutions" /
                                    (id_of(bundled_content(), stage) + ".replay"),
                                faults);
    REQUIRE(faults.ok());
    return replay;
}

/// The World on first coming into each room of a course, along its solution.
std::vector<World> arrivals(const Stage& stage) {
    Run run{bundled_content(), stage};
    std::vector<World> worlds{run.world()};
    for (const Input input : solution_of(stage).inputs) {
        run.play(input);
        if (std::ranges::count(worlds, run.world().room, &World::room) == 0) {
            worlds.push_back(run.world());
        }
    }
    return worlds;
}

} // namespace

TEST_CASE("the bundled pack has no faults") {
    Diagnostics faults;
    check_content(bundled_content(), faults);
    INFO(faults.text());
    CHECK(faults.ok());
}

TEST_CASE("each course's committed replay passes through eight rooms or more to its goal") {
    REQUIRE_FALSE(stages_of(bundled_content()).empty());
    for (const Stage& stage : stages_of(bundled_content())) {
        const auto verdict = verify(bundled_content(), solution_of(stage));
        INFO((verdict ? "" : verdict.error() + "; run ./run replays"));
        REQUIRE(verdict.has_value());
        CHECK(arrivals(stage).size() >= 8);
    }
}

TEST_CASE("from each checkpoint the way on needs no timing tighter than six ticks") {
    const Content& content = bundled_content();
    for (const Stage& course : stages_of(content)) {
        for (const World& arrival : arrivals(course)) {
            const Stage stage =
                with_gear(content, room_stage(content, arrival.room),
                          arrival.gear.count() > 0 ? std::vector{grip}
                                                   : std::vector<std::string_view>{})
                    .value();
            const Verdict verdict = solve(content, stage, 20 * steps_per_second);
            CAPTURE(id_of(content, stage));
            CHECK(verdict.solution);
            CHECK(verdict.tightest.window >= 6);
        }
    }
}

TEST_CASE("every gem can be taken") {
    const Content& content = bundled_content();
    int gems = 0;
    for (const Stage& course : stages_of(content)) {
        for (const World& arrival : arrivals(course)) {
            for (const Placement& gem : content[arrival.room].placements) {
                if (!gem.parts.pickup || gem.parts.pickup->gems == 0) {
                    continue;
                }
                const auto taken = [&](const World& world) {
                    return presence_of(content, world, arrival.room, gem.guid) ==
                           Presence::destroyed;
                };
                const DistanceField field{content, {{arrival.room, gem.box()}}};
                CAPTURE(gem.place.text());
                CHECK(search(content, arrival, {field, taken, 3, 10 * steps_per_second}).route);
                ++gems;
            }
        }
    }
    CHECK(gems > 0);
}
