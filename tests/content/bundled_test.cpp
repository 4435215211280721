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

std::vector<Id<Room>> training_rooms() {
    std::vector<Id<Room>> rooms;
    for (const Course& course : bundled_content().all<Course>()) {
        if (course.mode == Mode::training) {
            std::ranges::copy(rooms_joined_to(bundled_content(), course.start),
                              std::back_inserter(rooms));
        }
    }
    return rooms;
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

TEST_CASE("the training area holds every enemy, every toy, every kind of tile and all the gear") {
    const Content& content = bundled_content();
    std::set<std::string_view> found;
    const auto note = [&](const Parts& parts) {
        found.emplace(parts.pickup ? std::string_view{parts.pickup->gear.name} : "");
    };
    std::string letters;
    for (const Id<Room> room : training_rooms()) {
        for (const Ground* ground : {&content[room].back, &content[room].front}) {
            for (const TileIndex tile : ground->special.cells()) {
                letters += content.tiles[tile].letter;
            }
        }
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
    for (const char* enemy :
         {"slime",       "spitter",  "turret",   "hive",         "spider",     "moth-timer",
          "nest",        "stoker",   "bearer",   "bat-swarm",    "dredger",    "crawler",
          "rail-saw",    "beetle",   "spring",   "side-spring",  "lever",      "timed-lever",
          "plate",       "door",     "red-lock", "blue-lock",    "green-lock", "warp",
          "doorway",     "entrance", "balcony",  "garden-ledge", "crate",      "metal-crate",
          "vase",        "keg",      "timber",   "seesaw",       "magnet",     "negative-magnet",
          "mixed-magnet"}) {
        CAPTURE(enemy);
        CHECK(found.contains(enemy));
    }
    for (const char letter : std::string_view{"Q%ZW?i()eEL12+34568"}) {
        CAPTURE(letter);
        CHECK(letters.find(letter) < letters.size());
    }
}

TEST_CASE("the Training Works' committed replay finishes every room, and uses each mechanic") {
    const Content& content = bundled_content();
    const Stage stage = course_stage(content, content.all<Course>().find("works"));
    Run run{content, stage};
    std::set<Cue> cues;
    std::set<Pose> poses;
    std::set<int> rooms;
    for (const Input input : solution_of(stage).inputs) {
        run.play(input);
        rooms.insert(run.world().room.index);
        poses.insert(pose_of(run.world().hero));
        for (const Event& event : run.events()) {
            cues.insert(event.cue);
        }
    }
    CHECK(run.finished());
    CHECK(run.world().deaths == 0);
    CHECK(rooms.size() == rooms_joined_to(content, stage.room).size());
    for (const Cue cue : {Cue::crumble, Cue::shatter, Cue::hollow, Cue::spring, Cue::splash,
                          Cue::warp, Cue::change_plane, Cue::hurl, Cue::pull, Cue::push}) {
        CAPTURE(spell(cue));
        CHECK(cues.contains(cue));
    }
    for (const Pose pose : {Pose::climb, Pose::pole, Pose::shimmy, Pose::swim, Pose::push,
                            Pose::pull, Pose::carry_run, Pose::swing}) {
        CAPTURE(spell(pose));
        CHECK(poses.contains(pose));
    }
}

TEST_CASE("from each checkpoint the way on needs no timing tighter than six ticks", "[rooms]") {
    const Content& content = bundled_content();
    for (const Stage& course : stages_of(content)) {
        for (const World& arrival : arrivals(course)) {
            Stage stage = room_stage(content, arrival.room);
            for (const Inventory::Item& item : arrival.gear.items()) {
                stage.gear.push_back(item.gear);
            }
            if (needs_a_tour(content, stage)) {
                continue; // a fight or a puzzle has no one timing to measure
            }
            Verdict verdict = solve(content, stage, steps_per_second / 4);
            if (verdict.tightest.window < 6) { // it had no time to look for a more forgiving way
                verdict = solve(content, stage, 5 * steps_per_second);
            }
            CAPTURE(id_of(content, stage));
            CHECK(verdict.solution);
            CHECK(verdict.tightest.window >= 6);
        }
    }
}

TEST_CASE("every gem can be taken", "[rooms]") {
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
