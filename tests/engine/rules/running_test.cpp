#include "engine/physics/sweep.h"
#include "tests/support/scene.h"

namespace {

constexpr std::string_view hills = R"(
    ........................................
    ............/#\..........ab\............
    .@../\..ab#####cd.../cdab###\...........
    ###############################===######
)";

std::string random_hills(Random& random) {
    constexpr std::array<std::string_view, 5> pieces{".", "/", "ab", "\\", "cd"};
    std::vector<std::string> rows(14);
    for (int height = 7; rows[0].size() < 40;) {
        const int pick =
            rows[0].empty() ? 0 : random.between(height > 2 ? 0 : 3, height < 12 ? 4 : 2);
        height += pick >= 3 ? 1 : 0;
        for (int y = 0; y < 14; ++y) {
            const std::string fill(pieces.at(pick).size(), y < height ? '.' : '#');
            rows[y] += y == height - 1 ? std::string{pieces.at(pick)} : fill;
        }
        height -= pick == 1 || pick == 2 ? 1 : 0;
    }
    rows[6][0] = '@';
    std::string picture;
    for (const std::string& row : rows) {
        picture += row + "\n";
    }
    return picture;
}

} // namespace

TEST_CASE("full speed comes in a tenth of a second, and is two pixels a tick") {
    Scene scene{"@....... ########"};
    scene.hold({Button::right}, 6);
    CHECK(scene.hero().velocity.x == 2);
    scene.wait(6);
    CHECK(scene.hero().velocity.x == 0);
}

TEST_CASE("speed is constant across the seams of a floor, and under a ceiling") {
    Scene scene{R"(
        ###HH##H###########H##
        @.....................
        ##HH#==#H==##H#H######
    )"};
    scene.hold({Button::right}, 6);
    for (int tick = 0; tick < 150; ++tick) {
        const int x = scene.feet().x;
        scene.hold(tick % 4 == 0 && tick > 60 ? Input{Button::right, Button::jump}
                                              : Input{Button::right},
                   1);
        REQUIRE(scene.feet().x == x + 2);
    }
}

TEST_CASE("a fall along a wall is as fast as one in the open") {
    constexpr std::string_view shaft = ".@# ..H ..# ..# ..H ..# ..# ..# ###";
    Scene pressed{shaft};
    Scene open{shaft};
    CHECK(pressed.hold_until({Button::right}, is_grounded) == open.hold_until({}, is_grounded));
}

TEST_CASE("the hero stays grounded and keeps speed on every slope and join, and can always jump") {
    Scene scene{hills};
    const int end = 39 * tile_size;
    for (const Button way : {Button::right, Button::left}) {
        scene.hold({way}, 12);
        while (way == Button::right ? scene.feet().x < end : scene.feet().x > tile_size) {
            const World before = scene.world;
            scene.hold({way, Button::jump}, 1);
            REQUIRE(scene.hero().velocity.y < 0);
            scene.world = before;
            scene.hold({way}, 1);
            CAPTURE(scene.feet().x);
            REQUIRE(scene.hero().contacts.floor);
            REQUIRE(std::abs(scene.feet().x - before.hero.body.box.feet().x) == 2);
        }
    }
}

TEST_CASE("the hero keeps to any random run of slopes") {
    for_seeds(30, [](Random& random) {
        Scene scene{random_hills(random)};
        scene.watch = [&] { REQUIRE(scene.hero().contacts.floor); };
        scene.hold({Button::right}, 300);
        CHECK(scene.feet().x > 37 * tile_size);
    });
}

TEST_CASE("a jump along a ceiling slope slides down it and is not stopped") {
    const std::string_view picture =
        GENERATE(".7###.. ..7##.. @...... #######", ".AB###. ...AB#. @...... #######");
    Scene scene{picture};
    scene.hold({Button::right}, 4);
    scene.watch = [&] { REQUIRE(scene.hero().contacts.wall == Side::none); };
    scene.hold({Button::right, Button::jump}, 40);
    CHECK(scene.feet().x > 5 * tile_size);
}

TEST_CASE("a ceiling slope that meets the floor is a wall") {
    Scene scene{"@.AB# #####"};
    scene.hold({Button::right}, 60);
    CHECK(scene.hero().contacts.floor);
    CHECK(scene.hero().box.right() == 2 * tile_size + 4);
}

TEST_CASE("a sweep never passes through a tile, however far it goes") {
    for_seeds(40, [](Random& random) {
        const Content content = load_xml(random_room(random, false));
        const Room& room = content[content.own_rooms.front()];
        const Solids solids{{room.back.shapes}};
        Box box{33, 33, random.between(1, 14), random.between(1, 14)};
        for (int move = 0; move < 300; ++move) {
            const Point delta{random.between(-500, 500), random.between(-500, 500)};
            Box by_pixels = box;
            for (const Point step :
                 {Point{sign(side_of(delta.x)), 0}, Point{0, sign(side_of(delta.y))}}) {
                for (int i = 0; i < delta.x * step.x + delta.y * step.y; ++i) {
                    static_cast<void>(sweep(solids, by_pixels, step));
                }
            }
            static_cast<void>(sweep(solids, box, delta));
            REQUIRE(box == by_pixels);
            REQUIRE_FALSE(is_blocked(solids, box));
            REQUIRE(room.bounds().grown(-tile_size).clipped(box) == box);
        }
    });
}

TEST_CASE("in random play the hero is never inside anything, and never needs rescuing") {
    for_seeds(60, [](Random& random) {
        Scene scene{random_room(random, true)};
        scene.give(grip);
        const Solids tiles{{scene.content[scene.world.room].back.shapes}};
        for (const Input input : random_inputs(random, 1500)) {
            scene.hold(input, 1);
            if (is_blocked(tiles, scene.hero().box)) {
                FAIL("inside a tile at tick " << scene.world.tick);
            }
            if (happened(scene.events, Cue::rescue) && scene.world.room_tick > 1) {
                FAIL("inside a platform at tick " << scene.world.tick);
            }
        }
        CHECK(scene.world.tick > 0);
    });
}
