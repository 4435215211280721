#include "engine/world/handle.h"
#include "tests/support/scene.h"

namespace {

std::string two_rooms(std::string_view first, std::string_view second, Point at,
                      std::string_view in_first = {}, std::string_view in_second = {}) {
    return "<content>" + room_xml("a", first, in_first) + room_xml("b", second, in_second) +
           R"(<map id="m"><place room="a" x="0" y="0"/><place room="b" x=")" + spell(at.x) +
           R"(" y=")" + spell(at.y) + R"("/></map></content>)";
}

void walk_to(Scene& scene, Button way, std::string_view room) {
    scene.hold_until({way}, [&](const Hero& /*hero*/) { return scene.room() == room; });
}

} // namespace

TEST_CASE("spikes, pits and hazards kill outright, and control is back in under half a second") {
    const auto [picture, entities] = GENERATE(table<std::string_view, std::string_view>({
        {"@..^.. ######", ""},
        {"@..{## ######", ""},
        {"@..... ##....", ""},
        {"@..... ######", R"(<entity type="slime" x="5" y="0"><hazard/></entity>)"},
    }));
    Scene scene{picture, entities};
    const Point start = scene.feet();
    scene.hold_until({Button::right}, is_dead);
    CHECK(scene.hold_until({}, [](const Hero& hero) { return !is_dead(hero); }) < 30);
    CHECK(scene.feet() == start);
    CHECK(scene.world.deaths == 1);
}

TEST_CASE("no speed carries the hero through spikes or past the goal") {
    const std::string fast = R"(<tuning><fall gravity="64" speed="64"/></tuning>)";
    const std::string depth = GENERATE(". ", ". . ", ". . . ", ". . . . ");
    Scene spikes{"<content>" + fast + room_xml("a", "@ " + depth + "^ . . . . #") + "</content>"};
    spikes.wait(5);
    CHECK(spikes.world.deaths == 1);
    Scene goal{"<content>" + fast + room_xml("a", "@ . . . " + depth + "* . . . . #") +
               "</content>"};
    goal.wait(5);
    CHECK(goal.world.hero.fate == Fate::goal);
}

TEST_CASE("a slime turns at ledges and walls, even in mid-hop") {
    Scene scene{"@.......# #.......# #.......# #.......# #..######",
                R"(<entity type="hopping-slime" id="slime" x="5" y="3"/>)"};
    Box range = scene.entity("slime").body.box;
    scene.watch = [&] { range = range.joined(scene.entity("slime").body.box); };
    scene.wait(2000);
    CHECK(range.x == 3 * tile_size);
    CHECK(range.right() == 8 * tile_size);
    CHECK(scene.count(Cue::hop) == 19);
}

TEST_CASE("death returns the hero to the last checkpoint, even in another room, and keeps gems") {
    Scene scene{
        two_rooms("@..... ######", "...^ ####", {6, 0},
                  R"(<entity type="checkpoint" x="2" y="0"/><entity type="gem" x="4" y="0"/>)")};
    scene.hold_until({Button::right}, is_dead);
    CHECK(scene.room() == "b");
    scene.wait(30);
    CHECK(scene.room() == "a");
    CHECK(scene.feet().x == 2 * tile_size + 8);
    walk_to(scene, Button::right, "b");
    CHECK(scene.world.gems == 1);
}

TEST_CASE("a goal or checkpoint is touched from a jump over it, but not through a floor") {
    const std::string checkpoint = R"(<entity type="checkpoint" x="2" y="2"/>)";
    Scene above{"@..... ###### ....*. ######", checkpoint};
    above.hold({Button::right}, 60);
    CHECK(above.count(Cue::checkpoint) + above.count(Cue::goal) == 0);
    Scene open{"@..... ====== ....*. ######", checkpoint};
    open.hold({Button::right}, 60);
    CHECK(open.count(Cue::checkpoint) + open.count(Cue::goal) == 2);
}

TEST_CASE("gear that is picked up works at once") {
    Scene scene{"@... ####", R"(<entity type="grip-gloves" x="2" y="0"/>)"};
    CHECK_FALSE(scene.world.gear.grants(Ability::wall_jump));
    scene.hold({Button::right}, 40);
    CHECK(scene.world.gear.grants(Ability::wall_jump));
}

TEST_CASE("crossing between rooms of different sizes keeps the hero's place and speed") {
    Scene scene{two_rooms("@... ####", "..... ..... ..... #####", {4, -2})};
    walk_to(scene, Button::right, "b");
    CHECK(scene.feet().y == 3 * tile_size);
    CHECK(scene.feet().x < 2);
    CHECK(scene.hero().velocity.x == 2);
    walk_to(scene, Button::left, "a");
    CHECK(scene.feet().y == tile_size);
}

TEST_CASE("a wall in the next room stops the hero in this one") {
    Scene scene{two_rooms("@... ####", "#... ####", {4, 0})};
    scene.hold({Button::right}, 60);
    CHECK(scene.room() == "a");
    CHECK(scene.hero().box.right() == 4 * tile_size);
}

TEST_CASE("a pit with a room below leads into it, and a jump back up lands on the plank") {
    Scene scene{two_rooms(".. .. @. ==", ".. .. ##", {0, 4})};
    scene.hold({Button::down, Button::jump}, 80);
    CHECK(scene.room() == "b");
    scene.wait(1);
    scene.hold({Button::jump}, 9);
    scene.wait(80);
    CHECK(scene.room() == "a");
    CHECK(scene.world.deaths == 0);
}

TEST_CASE("a jump tapped while the camera slides is not lost") {
    Scene scene{two_rooms("@... ####", "..... #####", {4, 0})};
    walk_to(scene, Button::right, "b");
    scene.press(Button::jump);
    scene.wait(30);
    CHECK(scene.count(Cue::jump) == 1);
}

TEST_CASE("a hero who ends up out of bounds is put back alive") {
    const Point lost = GENERATE(Point{-500, 16}, Point{9000, 16}, Point{20, 9000}, Point{20, 20},
                                Point{40, 72}, Point{-500, -9000});
    Scene scene{"@.... ##### ##### ##### ##### ##### ##### #####"};
    scene.put_feet_at(lost);
    scene.wait(2);
    CHECK(scene.feet().y == tile_size);
    CHECK(scene.count(Cue::rescue) == 1);
    CHECK(scene.world.deaths == 0);
}

TEST_CASE("a handle follows its entity through not yet built, live, dormant and destroyed") {
    Scene scene{
        two_rooms("@... ####", "...... ######", {4, 0}, "", R"(<entity type="gem" x="4" y="0"/>)")};
    const Id<Room> home = scene.content.own_rooms.back();
    Handle gem{scene.content[home].placements.front().guid};
    const auto expect = [&](Presence presence) {
        CHECK(presence_of(scene.content, scene.world, home, gem.guid) == presence);
        CHECK((resolve(scene.world, gem) != nullptr) == (presence == Presence::live));
    };
    expect(Presence::dormant);
    walk_to(scene, Button::right, "b");
    expect(Presence::live);
    walk_to(scene, Button::left, "a");
    expect(Presence::dormant);
    walk_to(scene, Button::right, "b");
    expect(Presence::live);
    scene.hold({Button::right}, 90);
    expect(Presence::destroyed);
    walk_to(scene, Button::left, "a");
    expect(Presence::destroyed);
}

TEST_CASE("a copy of the World plays on exactly as the original, and leaves it alone") {
    for_seeds(20, [](Random& random) {
        Scene scene{random_room(random, true)};
        const Inputs inputs = random_inputs(random, 600);
        const auto play = [&] {
            for (const Input input : inputs) {
                scene.hold(input, 1);
            }
            return hash_of(scene.content, scene.world);
        };
        const std::uint64_t midway = play();
        const World copy = scene.world;
        const std::uint64_t end = play();
        CHECK(hash_of(scene.content, copy) == midway);
        scene.world = copy;
        CHECK(play() == end);
    });
}
