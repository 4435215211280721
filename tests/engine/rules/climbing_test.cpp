#include "tests/support/scene.h"

namespace {

bool grips(const Hero& hero) {
    return hero.body.grip != Grip::none;
}

} // namespace

TEST_CASE("a ladder is climbed through a floor, stood on, and climbed down again") {
    Scene scene{"..... ##L## ..L.. ..L.. ..L.. .@L.. #####"};
    scene.hold({Button::right}, 8);
    CHECK_FALSE(grips(scene.world.hero));
    scene.hold({Button::up}, 30);
    const Point half_way = scene.feet();
    CHECK(half_way.x == 40);
    scene.wait(20);
    CHECK(scene.feet() == half_way);
    scene.hold({Button::up}, 60);
    scene.wait(10);
    CHECK(scene.feet() == Point{40, tile_size});
    CHECK(is_grounded(scene.world.hero));
    scene.hold({Button::down}, 60);
    CHECK(scene.feet() == Point{40, 6 * tile_size});
    CHECK_FALSE(grips(scene.world.hero));
}

TEST_CASE("a swimmer climbs a ladder that ends at the surface") {
    Scene scene{"... #L# .L. .e. .@. ###"};
    scene.put_feet_at({24, 58});
    scene.hold({Button::up}, 60);
    CHECK(scene.feet().y == tile_size);
}

TEST_CASE("a ladder goes on into the room above") {
    Scene scene{
        "<content>" + room_xml("low", "#L# .L. @L. ###") + room_xml("high", "... #L# #L#") +
        R"(<map id="both"><place room="low" x="0" y="3"/><place room="high" x="0" y="0"/></map></content>)"};
    scene.hold({Button::right}, 8);
    scene.hold({Button::up}, 120);
    CHECK(scene.room() == "high");
    CHECK(scene.feet().y == tile_size);
}

TEST_CASE("a jump catches a bar, which carries the hero over a pit to its end") {
    Scene scene{"............ ............ .222222222.. ............ ............ .@.......... "
                "##.......###"};
    scene.hold_until({Button::jump}, grips);
    CHECK(scene.hero().grip == Grip::bar);
    scene.hold({Button::right}, 200);
    CHECK(scene.hero().grip == Grip::bar);
    CHECK(tile_of(scene.feet().x) == 9);
    scene.hold_until({Button::down}, is_grounded);
    CHECK(scene.feet().y == 6 * tile_size);
}

TEST_CASE("the hero leaps from pole to pole, and each is caught in passing") {
    Scene scene{
        "........... ...1..1..1. ...1..1..1. ...1..1..1. ...1..1..1. ...1..1..1. ...1..1..1. "
        "...1..1..1. ...1..1..1. ...1..1..1. ...1..1..1. @..1..1..1. ##........."};
    scene.hold({Button::right}, 10);
    for (const int column : {3, 6, 9}) {
        scene.hold({Button::right, Button::jump}, 3);
        scene.hold_until({Button::right, Button::jump}, grips);
        scene.wait(5);
        CHECK(scene.feet().x == column * tile_size + 8);
    }
    scene.hold({Button::up}, 150);
    CHECK(tile_of(scene.hero().box.centre().y) == 1);
    scene.hold_until({Button::down}, is_dead);
}

TEST_CASE("a pole and a bar are changed between where they cross") {
    Scene scene{"...... .1..1. .+22+. .1..1. .1..1. .1..1. .@.... ##...."};
    scene.hold_until({Button::jump}, grips);
    scene.hold_until({Button::up}, [](const Hero& hero) { return hero.body.box.y <= 48; });
    scene.hold({Button::right}, 60);
    CHECK(scene.hero().grip == Grip::bar);
    scene.hold({Button::down}, 10);
    CHECK(scene.hero().grip == Grip::pole);
    CHECK(scene.feet().x == 72);
}

TEST_CASE("moving poles carry the hero, and a moving bar lets go at its end") {
    Scene bar{"...... .333.. ...... ...... .@.... ######"};
    bar.hold_until({Button::jump}, grips);
    bar.hold_until({}, is_grounded);
    CHECK(bar.feet().x >= 4 * tile_size);

    Scene pole{"... .5. .5. .5. .5. .@. ###"};
    pole.hold_until({Button::jump}, grips);
    pole.wait(120);
    CHECK(pole.hero().box.centre().y == tile_size);
}

TEST_CASE("a rusted bar gives way") {
    Scene scene{"... .8. ... ... .@. ###"};
    scene.hold_until({Button::jump}, grips);
    scene.wait(30);
    CHECK(grips(scene.world.hero));
    scene.wait(30);
    CHECK(is_grounded(scene.world.hero));
}
