#include "engine/replay/fingerprint.h"
#include "tests/support/landscape.h"

namespace {

constexpr std::string_view door =
    R"(<entity type="door" id="door" x="8" y="5"><link to="switch"/></entity>)";

/// A hall whose ceiling comes down to the top of a door.
constexpr std::string_view passage =
    "############ ############ ############ ............ ............ ..@......... ############";

bool gets_through(Scene& scene) {
    scene.hold({Button::right}, 100);
    return scene.feet().x > 9 * tile_size;
}

constexpr std::string_view overpass = R"(<room id="overpass"><tiles>
    ..............
    ..............
    ......##......
    ......##......
    ####.........#
    ##############</tiles><front>
    ..............
    ..............
    ......]]......
    ......]]......
    ....[[[[[[[[[.
    ..............</front>
  <entity type="start" x="0" y="3"/><entity type="to-front" x="2" y="3"/><entity type="to-back" x="13" y="3"/>
  <entity type="balcony" x="9" y="3"/><entity type="gem" x="5" y="3"/><entity type="coin" x="8" y="3" plane="front"/>
</room>)";

} // namespace

TEST_CASE("a lever opens its door by hand or by a blow, and shuts it again") {
    Scene scene{passage,
                std::string{door} + R"(<entity type="lever" id="switch" x="2" y="5" dx="6"/>)"};
    scene.give("short-sword");
    const bool by_blow = GENERATE(false, true);
    const int turns = GENERATE(0, 1, 2);
    for (int turn = 0; turn < turns; ++turn) {
        scene.press(by_blow ? Button::attack : Button::use);
        scene.wait(50);
    }
    CHECK(gets_through(scene) == (turns == 1));
}

TEST_CASE("a lever's flag is cleared as it starts afresh, unless it is lasting") {
    const bool lasts = GENERATE(false, true);
    Scene scene{
        passage,
        std::string{R"(<entity type="door" x="8" y="5"><behaviour opens="power"/></entity>)"} +
            R"(<entity type="lever" x="2" y="5"><behaviour on="power = 1" off="power = 0"/>)" +
            (lasts ? "<lasting/>" : "") + "</entity>"};
    scene.press(Button::use);
    scene.wait(5);
    CHECK(scene.flag("power") == 1);
    scene.order(Command::checkpoint);
    CHECK(gets_through(scene) == lasts);
}

TEST_CASE("a plate holds its door open only while something is on it") {
    const bool crate = GENERATE(false, true);
    Scene scene{passage, std::string{door} + R"(<entity type="plate" id="switch" x="1" y="5"/>)" +
                             (crate ? R"(<entity type="crate" x="1" y="3"/>)"
                                    : R"(<entity type="coin" x="1" y="3"/>)")};
    scene.hold({Button::left}, 8);
    scene.wait(30);
    CHECK(scene.entity("door").lit);
    CHECK(gets_through(scene) == crate);
}

TEST_CASE("a door does not shut on the hero") {
    Scene scene{passage,
                std::string{door} + R"(<entity type="timed-lever" id="switch" x="2" y="5"/>)"};
    scene.press(Button::use);
    scene.hold({Button::right}, 48);
    scene.wait(400);
    CHECK(scene.entity("door").lit);
    scene.hold({Button::right}, 20);
    CHECK_FALSE(scene.entity("door").lit);
    CHECK(scene.count(Cue::rescue) + scene.world.deaths == 0);
}

TEST_CASE("a lock takes a key of its own colour, and stays open") {
    const std::string key = GENERATE("red-key", "blue-key", "green-key");
    Scene scene{passage, R"(<entity type="blue-lock" x="8" y="5"/>)"};
    scene.give(key);
    for (int visit = 0; visit < 2; ++visit) {
        CHECK(gets_through(scene) == (key == "blue-key"));
        CHECK(scene.owned(key) == (key == "blue-key" ? 0 : 1));
        scene.order(Command::checkpoint);
    }
}

TEST_CASE("a warp takes the hero to its twin and back, only when asked") {
    Scene scene{
        passage,
        R"(<entity type="warp" id="a" x="2" y="5"><link to="b"/></entity><entity type="warp" id="b" x="10" y="5"><link to="a"/></entity>)"};
    for (const int column : {2, 10, 2}) {
        scene.wait(60);
        CHECK(tile_of(scene.feet().x) == column);
        scene.press(Button::use);
    }
}

TEST_CASE("an entrance joins a top-down room to a side-on one, with what the hero carries") {
    const auto xml = [](std::string_view floor) {
        return "<content>" +
               top_down(
                   "..... ..... .@...",
                   R"(<entity type="entrance" x="1" y="0"><link room="inside" to="door"/></entity>)"
                   R"(<entity type="arrival" id="step" x="1" y="1"/><entity type="vase" x="2" y="2"/>)") +
               room_xml(
                   "inside", floor,
                   R"(<entity type="doorway" id="door" x="2" y="0"><link room="above" to="step"/></entity>)") +
               "</content>";
    };
    Scene scene{xml("..... #####")};
    scene.hold({Button::right}, 3);
    scene.press(Button::use);
    scene.hold({Button::left}, 3);
    scene.hold({Button::up}, 60);
    CHECK(scene.room() == "inside");
    CHECK(scene.all("vase").size() == 1);
    CHECK(scene.world.hero.labour == Labour::carry);
    for (int press = 0; press < 2; ++press) { // the first throws the vase
        scene.press(Button::use);
        scene.wait(30);
    }
    CHECK(scene.room() == "above");
    CHECK(scene.feet() == Point{24, 32});

    const Content edited = load_xml(xml("..... ####."));
    CHECK(fingerprint_of(scene.content, scene.stage) !=
          fingerprint_of(edited, {.room = edited.own_rooms.front()}));
}

TEST_CASE("the front plane crosses the back without meeting its walls or what lies on it") {
    Scene scene{overpass};
    scene.hold({Button::right}, 70);
    CHECK(scene.hero().plane == Plane::front);
    scene.hold({Button::right}, 50);
    CHECK(scene.feet() == Point{14 * tile_size - 5, 4 * tile_size});
    CHECK(scene.hero().plane == Plane::back);
    CHECK(scene.world.gems == 0);
    CHECK(scene.world.coins == 1);
}

TEST_CASE("a balcony drops the hero to the back plane, and nowhere else does") {
    Scene scene{overpass};
    for (const int column : {4, 9}) {
        scene.hold_until({Button::right},
                         [&](const Hero& hero) { return hero.body.box.x > column * tile_size; });
        scene.wait(10);
        scene.press(Button::down);
        scene.hold({Button::down, Button::jump}, 2);
        scene.wait(50);
        CHECK(scene.feet().y == (column == 9 ? 5 : 4) * tile_size);
    }
    CHECK(scene.hero().plane == Plane::back);
}

TEST_CASE("a crate is pushed on to a bridge, and the hero goes with it") {
    Scene scene{replaced(std::string{overpass}, "</room>",
                         R"(<entity type="crate" id="crate" x="1" y="3"/></room>)")};
    scene.hold({Button::right}, 150);
    CHECK(scene.entity("crate").body.box.x > 7 * tile_size);
    CHECK(scene.entity("crate").body.box.bottom() == 4 * tile_size);
}

TEST_CASE("a goal on ground that both planes share is reached from either") {
    Scene scene{"...... @....* ######", "<front>......\n......\n......</front>"
                                        R"(<entity type="to-front" x="2" y="1"/>)"};
    scene.hold({Button::right}, 60);
    CHECK(scene.hero().plane == Plane::front);
    CHECK(scene.world.hero.fate == Fate::goal);
}
