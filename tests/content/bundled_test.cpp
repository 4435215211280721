#include "engine/check/check.h"
#include "engine/solve/solve.h"
#include "engine/world/handle.h"
#include "engine/world/rooms.h"
#include "tests/support/scene.h"

namespace {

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
    const Errand finish{
        goals_in(content, content[sneak.room]),
        [](const World& world, Footing& /*footing*/) { return world.hero.fate == Fate::goal; }};
    CHECK_FALSE(seek({content, stage}, sneak, finish, 200000).route);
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
