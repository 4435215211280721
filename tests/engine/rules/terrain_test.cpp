#include "engine/save/save.h"
#include "tests/support/scene.h"

namespace {

bool is_gone(const Scene& scene, Point cell) {
    return find_change(scene.world.holes, Plane::back, cell) != nullptr;
}

/// Drops a bomb where the hero stands, and waits for it.
void bomb(Scene& scene) {
    scene.give("bomb");
    scene.strike(Button::toss);
    scene.wait(110);
}

} // namespace

TEST_CASE("a tile crumbles half a second after it is stood on, and comes back") {
    Scene scene{".@.. #Q## .... .... ####"};
    scene.wait(29);
    CHECK(scene.feet().y == tile_size);
    CHECK(scene.count(Cue::crack) == 1);
    scene.wait(40);
    CHECK(scene.feet().y == 4 * tile_size);
    scene.wait(150);
    CHECK(scene.count(Cue::reform) == 1);
    CHECK(scene.world.holes.empty());
}

TEST_CASE("a crumbled tile waits until its place is clear") {
    Scene scene{".@.. #Q## ####"};
    scene.wait(400);
    CHECK(scene.count(Cue::reform) == 0);
    scene.hold({Button::jump}, 10);
    CHECK(scene.count(Cue::reform) == 1);
}

TEST_CASE("a crumbling floor can be run across") {
    Scene scene{"@........... #QQQQQQQQQ## ............"};
    scene.hold({Button::right}, 120);
    CHECK(scene.world.deaths == 0);
    CHECK(scene.count(Cue::crumble) == 9);
}

TEST_CASE("a sword or an arrow breaks a soft block, and the way is then open") {
    Scene scene{"###### @.%... ######"};
    scene.give(GENERATE("short-sword", "bow"));
    scene.hold({Button::right}, 30);
    CHECK(scene.feet().x < 2 * tile_size);
    scene.strike();
    scene.hold({Button::right}, 40);
    CHECK(scene.feet().x > 4 * tile_size);
    CHECK(scene.count(Cue::shatter) == 1);
}

TEST_CASE("a swing spares the floor unless down is held") {
    Scene scene{"..@.. %%%%% #####"};
    scene.give(GENERATE("short-sword", "long-sword", "flail"));
    scene.strike();
    CHECK(scene.world.holes.empty());
    scene.hold({Button::down, Button::attack}, 2);
    CHECK(scene.world.holes.size() == 1);
    CHECK(is_gone(scene, {2, 1}));
}

TEST_CASE("broken blocks drop random loot, food among it") {
    Scene scene{"@" + std::string(80, '%') + " " + std::string(81, '#')};
    scene.give("short-sword");
    std::set<std::string> dropped;
    scene.watch = [&] {
        for (const Entity& entity : scene.world.entities) {
            dropped.insert(scene.content[entity.type].id);
        }
    };
    while (scene.world.holes.size() < 80 && scene.world.tick < 9000) {
        scene.strike();
        scene.hold({Button::right}, 12);
    }
    CHECK(scene.world.holes.size() == 80);
    CHECK(dropped.contains("coin"));
    CHECK(dropped.contains("apple"));
}

TEST_CASE("what is placed in a block appears when that is broken, and only once") {
    Scene scene{"@%.. ####", R"(<entity type="gem" id="gem" x="1" y="0"/>)"};
    scene.give("short-sword");
    scene.hold({Button::right}, 20);
    CHECK(scene.find("gem") == nullptr);
    scene.order(Command::checkpoint); // a visit does not lose it, and nor does a save
    Diagnostics faults;
    scene.world = parse_save(scene.content, scene.stage, print_save(scene.content, scene.world),
                             Place::in("save"), faults)
                      .value();
    for (int visit = 0; visit < 2; ++visit) {
        CHECK_FALSE(is_gone(scene, {1, 0}));
        scene.strike();
        scene.hold({Button::right}, 20);
        CHECK(scene.world.gems == 1);
        scene.order(Command::checkpoint);
    }
}

TEST_CASE("a weak wall answers hollow, while a secret passage answers as plain wall does") {
    const auto [wall, hollow] =
        GENERATE(table<std::string, bool>({{"#", false}, {"?", false}, {"W", true}, {"Z", true}}));
    Scene scene{"##### .@" + wall + "## #####"};
    scene.give(GENERATE("short-sword", "bow"));
    scene.strike();
    scene.wait(10);
    CHECK(scene.count(Cue::hollow) == (hollow ? 1 : 0));
    CHECK(scene.count(Cue::tap) == (hollow ? 0 : 1));
    scene.hold({Button::right}, 20);
    CHECK((scene.feet().x > 2 * tile_size) == (wall == "?"));
}

TEST_CASE("a bomb opens a weak wall for good, and a hard block until the room starts afresh") {
    Scene scene{"###### .@.W.. ###Z##"};
    bomb(scene);
    CHECK((is_gone(scene, {3, 1}) && is_gone(scene, {3, 2})));
    scene.order(Command::checkpoint);
    CHECK(is_gone(scene, {3, 1}));
    CHECK_FALSE(is_gone(scene, {3, 2}));
}

TEST_CASE("a wall between two rooms is broken for both") {
    Scene scene{
        "<content>" +
        room_xml("west", "#### @..Z ####", R"(<entity type="lit-bomb" x="2" y="1" dx="3"/>)") +
        room_xml("east", "#### Z... ####") +
        R"(<map id="both"><place room="west" x="0" y="0"/><place room="east" x="4" y="0"/></map></content>)"};
    scene.wait(110);
    scene.hold({Button::right}, 90);
    CHECK(scene.room() == "east");
    scene.hold({Button::left}, 90);
    CHECK(scene.room() == "west");
    CHECK(scene.count(Cue::rescue) == 0);
}

TEST_CASE("the hero falls through a crumbled floor into the room below without a snag") {
    Scene scene{
        "<content>" + room_xml("high", ".@. #Q#") + room_xml("low", "... ... ###") +
        R"(<map id="both"><place room="high" x="0" y="0"/><place room="low" x="0" y="2"/></map></content>)"};
    scene.wait(100);
    CHECK(scene.room() == "low");
    CHECK(scene.count(Cue::rescue) == 0);
}

TEST_CASE("stakes can be walked through and jumped out of, but kill from above") {
    Scene scene{"........ ........ ........ ........ @.iiii.. ########"};
    scene.hold({Button::right}, 70);
    scene.hold({Button::left}, 30);
    scene.hold({Button::jump}, 14);
    CHECK(scene.world.deaths == 0);
    scene.wait(40);
    CHECK(scene.world.deaths == 1);
}

TEST_CASE("a conveyor carries the hero, enemies and crates, and can be walked against") {
    Scene scene{
        "............ @........... ))))))))))))",
        R"(<entity type="crate" id="crate" x="6" y="1"/><entity type="coin" id="coin" x="3" y="1"/>)"};
    scene.wait(30);
    const std::array before{scene.feet().x, scene.entity("crate").body.box.x,
                            scene.entity("coin").body.box.x};
    scene.wait(30);
    CHECK(scene.feet().x - before[0] == 30);
    CHECK(scene.entity("crate").body.box.x - before[1] == 30);
    CHECK(scene.entity("coin").body.box.x - before[2] == 30);
    scene.wait(200); // up against the crate
    const int end = scene.feet().x;
    scene.hold({Button::left}, 40);
    CHECK(scene.feet().x < end - 25);
}

TEST_CASE("a spring throws the hero over five tiles up, and a side spring far across") {
    std::string sky;
    for (int row = 0; row < 9; ++row) {
        sky += "................ ";
    }
    Scene up{sky + "@............... ################", R"(<entity type="spring" x="2" y="9"/>)"};
    int highest = up.feet().y;
    up.watch = [&] { highest = std::min(highest, up.feet().y); };
    up.hold({Button::right}, 60);
    CHECK(10 * tile_size - highest > 5 * tile_size);
    CHECK(up.count(Cue::spring) == 1);

    Scene across{sky + "..@............. ################",
                 R"(<entity type="side-spring" x="0" y="9"/>)"};
    across.hold_until({Button::left}, is_airborne);
    across.hold_until({Button::right}, is_grounded);
    CHECK(across.feet().x > 7 * tile_size);
}

TEST_CASE("a side spring throws as far whether or not the hero has just met its wall") {
    const int nudge = GENERATE(0, 1, 2, 3);
    std::string shaft;
    for (int row = 0; row < 7; ++row) {
        shaft += "...............# ";
    }
    Scene scene{
        shaft + "............@..# ################",
        R"(<entity type="spring" x="14" y="7"/><entity type="side-spring" x="14" y="2" facing="left"/>)"};
    scene.world.hero.body.box.x += nudge;
    scene.hold({Button::right}, 25);
    scene.hold_until({}, is_grounded);
    CHECK(scene.count(Cue::spring) == 2);
    CHECK(scene.feet().x < 8 * tile_size);
}

TEST_CASE("the hero floats, dives, and jumps out of water on to a bank") {
    Scene scene{"........ ........ @....... ##eeee## ##EEEE## ##EEEE## ##EEEE## ########"};
    scene.hold({Button::right}, 24);
    scene.wait(150);
    CHECK(scene.count(Cue::splash) == 1);
    const int afloat = scene.feet().y;
    CHECK(std::abs(scene.hero().box.centre().y - 3 * tile_size) <= 3);
    scene.wait(30);
    CHECK(scene.feet().y == afloat);
    scene.hold({Button::down}, 70);
    CHECK(scene.feet().y == 7 * tile_size);
    scene.hold({Button::up, Button::right}, 70);
    scene.hold({Button::right, Button::jump}, 45);
    CHECK(scene.feet().y == 3 * tile_size);
    CHECK(scene.feet().x > 6 * tile_size);
}
