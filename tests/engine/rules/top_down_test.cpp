#include "tests/support/landscape.h"

#include <fmt/core.h>

namespace {

constexpr std::string_view yard =
    "......... ......... ......... ......... ....@.... ......... ......... ......... .........";

Input toward(Point way) {
    Input input;
    for (const auto& [button, held] : {std::pair{Button::left, way.x < 0},
                                       {Button::right, way.x > 0},
                                       {Button::up, way.y < 0},
                                       {Button::down, way.y > 0}}) {
        if (held) {
            input.set(button);
        }
    }
    return input;
}

} // namespace

TEST_CASE("seen from above, the hero walks eight ways at one speed, and never falls") {
    Scene scene{top_down(yard)};
    const World start = scene.world;
    for_each_point({-1, -1, 3, 3}, [&](Point way) {
        scene.world = start;
        scene.hold(toward(way), 30);
        const Point gone = scene.feet() - start.hero.body.box.feet();
        CHECK(Point{sign(side_of(gone.x)), sign(side_of(gone.y))} == way);
        CHECK(std::abs(length_of(gone) - (way == Point{} ? 0 : 49)) <= 2);
        CHECK((way.x * way.y != 0 || way == Point{} || scene.hero().ahead() == way));
        scene.hold(toward(way), 100);
        CHECK(scene.content[scene.world.room].bounds().clipped(scene.hero().box) ==
              scene.hero().box);
    });
}

TEST_CASE("the hero slides round a corner into a gap, and along a diagonal wall, but not along a "
          "flat one") {
    Scene gap{top_down("..... ##.## ..... ..@..")};
    const World start = gap.world;
    for (int off = -16; off <= 16; ++off) {
        gap.world = start;
        gap.world.hero.body.box.x += off;
        gap.hold({Button::up}, 50);
        CAPTURE(off);
        CHECK((gap.hero().box.y == 0) == (std::abs(off) <= 10));
    }
    Scene diagonal{top_down("...... .../## @./### ######")};
    diagonal.hold({Button::right}, 80);
    CHECK(diagonal.feet() == Point{6 * tile_size - 5, tile_size});
}

TEST_CASE("swings and shots go the way that the hero faces") {
    const Point way = GENERATE(Point{0, -1}, Point{0, 1}, Point{-1, 0}, Point{1, 0});
    std::string dummies;
    for_each_point({3, 3, 3, 3}, [&](Point cell) {
        if ((cell.x + cell.y) % 2 == 1) {
            dummies += fmt::format(
                R"(<entity type="dummy" x="{}" y="{}" dx="{}" dy="{}" without="behaviour"><body width="8" height="8"/></entity>)",
                cell.x, cell.y, 2 * (cell.x - 4), 2 * (cell.y - 4) - 3);
        }
    });
    Scene scene{top_down(yard, dummies)};
    scene.give(GENERATE("dagger", "bow"));
    scene.hold(toward(way), 1);
    scene.strike();
    scene.wait(10);
    for (const Entity& dummy : scene.all("dummy")) {
        const Point off = dummy.body.box.centre() - scene.hero().box.centre();
        CHECK((dummy.vitals.health < 100) == (off.x * way.x + off.y * way.y > 12));
    }
}

TEST_CASE("seen from above, a crate is pushed and pulled up and down, and a vase flies in an arc") {
    Scene scene{top_down(
        yard,
        R"(<entity type="crate" id="crate" x="4" y="3"/><entity type="vase" id="vase" x="7" y="8"/>)")};
    scene.hold({Button::up}, 40);
    scene.wait(20);
    const Box pushed = scene.entity("crate").body.box;
    CHECK(pushed.x == 4 * tile_size);
    CHECK(pushed.y < 2 * tile_size);
    scene.hold({Button::up}, 3);
    scene.hold({Button::use, Button::down}, 40);
    CHECK(scene.entity("crate").body.box.y > pushed.y + tile_size);

    scene.put_feet_at({120, 128});
    scene.hold({Button::down}, 4);
    scene.press(Button::use);
    scene.hold({Button::up}, 6);
    scene.press(Button::attack);
    const Entity thrown = scene.entity("vase");
    Entity last = thrown;
    Fixed highest;
    scene.wait_until([&] {
        last = scene.find("vase") != nullptr ? scene.entity("vase") : last;
        highest = std::max(highest, last.tumble.height);
        return scene.find("vase") == nullptr;
    });
    CHECK(highest > thrown.tumble.height + 6);
    CHECK(last.body.box.y < thrown.body.box.y - 3 * tile_size);
}

TEST_CASE("a beetle wanders on both axes and stays in its room") {
    Scene scene{top_down("@#..... ##..... ....... .......",
                         R"(<entity type="beetle" id="it" x="4" y="2"/>)")};
    Box covered;
    scene.watch = [&] { covered = covered.joined(scene.entity("it").body.box); };
    scene.wait(1500);
    CHECK(std::min(covered.width, covered.height) > 2 * tile_size);
    CHECK(covered.clipped(scene.content[scene.world.room].bounds()) == covered);
}

TEST_CASE("walking on to a ledge hops the hero down to the back plane") {
    Scene scene{R"(<room id="ledge" view="top-down" tileset="gardens"><tiles>
        ....
        ....
        ....
        ....</tiles><front>
        ====
        u..u
        ....
        ....</front>
      <entity type="start" x="1" y="0" plane="front"/><entity type="garden-ledge" x="1" y="1"/></room>)"};
    scene.hold_until({Button::down}, [](const Hero& hero) { return hero.hop_ticks > 0; });
    scene.hold_until({Button::up}, [](const Hero& hero) { return hero.hop_ticks == 0; });
    CHECK(scene.hero().plane == Plane::back);
    CHECK(scene.hero().box.y >= 2 * tile_size);
}

TEST_CASE("seen from above, a goal fills only its own cell, and a lock opens from the north") {
    Scene scene{top_down("#@# #.# #.# #.# #.# #*#", R"(<entity type="red-lock" x="1" y="4"/>)")};
    scene.hold({Button::down}, 60);
    CHECK(scene.world.hero.fate == Fate::running);
    scene.give("red-key");
    scene.hold({Button::down}, 70);
    CHECK(scene.world.hero.fate == Fate::goal);
}
