#include "engine/check/check.h"
#include "engine/solve/solve.h"
#include "engine/solve/tour.h"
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

TEST_CASE(
    "the Training Yard's committed replay beats the boss, without which the gate stays shut") {
    const Content& content = bundled_content();
    const Stage stage = course_stage(content, content.all<Course>().find("training"));
    const Id<Room> shed = content.all<Room>().find("dredge-shed");
    const Guid boss =
        std::ranges::find(content[shed].placements, Name{{"dredger"}}, &Placement::id)->guid;
    const Run run = play_through(content, stage, solution_of(stage).inputs);
    CHECK(run.finished());
    CHECK(run.world().deaths == 0);
    CHECK(presence_of(content, run.world(), shed, boss) == Presence::destroyed);

    World sneak = arrivals(stage).back();
    sneak.dormant = std::make_shared<const DormantRooms>();
    const DistanceField field{content, goals_of(content, sneak)};
    CHECK_FALSE(search(content, sneak, {field, {}, 4, 200000}).route);
}

TEST_CASE("the Training Yard holds every enemy and all the gear") {
    const Content& content = bundled_content();
    std::set<std::string_view> found;
    const auto note = [&](const Parts& parts) {
        found.emplace(parts.pickup ? std::string_view{parts.pickup->gear.name} : "");
    };
    for (const Id<Room> room :
         rooms_joined_to(content, content[content.all<Course>().find("training")].start)) {
        for (const Placement& placement : content[room].placements) {
            found.emplace(placement.type.name);
            note(content[placement.parts]);
        }
    }
    for (const Loot& loot : content.all<Loot>()) {
        for (const Drop& drop : loot.drops) {
            if (drop.type) {
                note(content.parts_of(drop.type));
            }
        }
    }
    for (const Gear& gear : content.all<Gear>()) {
        CAPTURE(gear.id);
        CHECK(found.contains(gear.id));
    }
    for (const char* enemy : {"slime", "spitter", "turret", "hive", "spider", "moth-timer", "nest",
                              "stoker", "bearer", "bat-swarm", "dredger"}) {
        CAPTURE(enemy);
        CHECK(found.contains(enemy));
    }
}

TEST_CASE("from each checkpoint the way on needs no timing tighter than six ticks") {
    const Content& content = bundled_content();
    for (const Stage& course : stages_of(content)) {
        for (const World& arrival : arrivals(course)) {
            Stage stage = room_stage(content, arrival.room);
            for (const Inventory::Item& item : arrival.gear.items()) {
                stage.gear.push_back(item.gear);
            }
            if (needs_a_tour(content, stage)) {
                continue; // a fight has no one timing to measure
            }
            const Verdict verdict = solve(content, stage, steps_per_second / 4);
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
        const Inventory final_gear = arrivals(course).back().gear;
        for (World arrival : arrivals(course)) {
            if (mode_of(content, course) != Mode::speedrun) { // there is time to come back
                arrival.gear = final_gear;
            }
            for (const Placement& gem : content[arrival.room].placements) {
                if (!content[gem.parts].pickup || content[gem.parts].pickup->gems == 0) {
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
