#include "tests/support/scene.h"

#include <fmt/core.h>

namespace {

std::string platform(std::string_view type, Point cell, std::string_view path,
                     std::string_view id = "it") {
    return fmt::format(R"(<entity type="{}" id="{}" x="{}" y="{}"><platform {}/></entity>)", type,
                       id, cell.x, cell.y, path);
}

/// An empty room of 41 by 41 tiles with the hero in the middle.
std::string void_room() {
    std::string picture;
    for_each_point({0, 0, 41, 41}, [&](Point at) {
        picture += at.x == 0 ? "\n" : "";
        picture += at == Point{20, 20} ? '@' : '.';
    });
    return picture;
}

} // namespace

TEST_CASE("a rider is carried at any speed, in any direction") {
    const int ticks = GENERATE(1, 3, 17, 200);
    const Point way =
        GENERATE(Point{0, -15}, Point{0, 15}, Point{15, 0}, Point{-15, -9}, Point{7, 15});
    const bool solid = GENERATE(false, true);
    Scene scene{void_room(),
                platform("lift", {19, 21},
                         fmt::format(R"(to-x="{}" to-y="{}" ticks="{}" wait-ticks="2" solid="{}")",
                                     way.x, way.y, ticks, solid))};
    const Point start = scene.feet();
    bool moved = false;
    scene.watch = [&] {
        REQUIRE(scene.feet() - scene.entity("it").body.box.corner() == Point{24, 0});
        REQUIRE(scene.hero().contacts.floor);
        moved |= scene.feet() == start + way * tile_size;
    };
    scene.wait(2 * ticks + 10);
    CHECK(moved);
}

TEST_CASE("a rising one-way platform catches a falling hero at any speed") {
    const int ticks = GENERATE(1, 2, 5, 20);
    Scene scene{void_room(),
                platform("lift", {19, 35},
                         fmt::format(R"(to-x="0" to-y="-30" ticks="{}" wait-ticks="12")", ticks))};
    scene.wait(ticks + 14);
    CHECK(scene.feet().y == 5 * tile_size);
}

TEST_CASE("a rider across two platforms goes no faster than they do") {
    Scene scene{void_room(),
                platform("lift", {17, 21}, "") + platform("lift", {20, 21}, "", "other")};
    scene.put_feet_at({20 * tile_size, 21 * tile_size});
    scene.wait(150);
    CHECK(scene.feet().x == 24 * tile_size);
}

TEST_CASE("a one-way lift passes a rider who meets a ceiling, and does no harm") {
    Scene scene{"### ... ... .@. ... ###", platform("lift", {0, 4}, R"(to-x="0" to-y="-4")")};
    scene.wait(200);
    CHECK(scene.world.deaths == 0);
    CHECK(scene.feet().y >= tile_size + 14);
}

TEST_CASE("a solid platform pushes the hero along, and up a slope") {
    Scene scene{"........ ........ ..@../## ########",
                platform("ram", {0, 2}, R"(to-x="4" to-y="0" ticks="40")")};
    scene.wait(90);
    CHECK(scene.hero().box.x == 6 * tile_size);
    CHECK(scene.feet().y == 2 * tile_size);
    CHECK(scene.world.deaths == 0);
}

TEST_CASE("a solid platform crushes against a wall, a floor or a ceiling, at any speed") {
    const std::string ticks = GENERATE(R"( ticks="1")", R"( ticks="50")");
    const auto [picture, cell, path] = GENERATE(table<std::string_view, Point, std::string>({
        {"....# ...@# #####", {0, 1}, R"(to-x="2" to-y="0")"},
        {".... .... .... .@.. ####", {1, 1}, R"(to-y="2")"},
        {"#### .... .@.. .... ....", {1, 4}, R"(to-y="-2")"},
    }));
    Scene scene{picture, platform("ram", cell, path + ticks)};
    scene.hold_until({}, is_dead);
    CHECK(scene.world.tick < 90);
}

TEST_CASE("a hero who is only grazed by a crusher is nudged clear") {
    Scene scene{".... .... .... @... ####", platform("ram", {1, 1}, R"(to-y="2")")};
    scene.put_feet_at({tile_size - 2, 4 * tile_size});
    scene.wait(70);
    CHECK(scene.world.deaths == 0);
    CHECK(scene.hero().box.right() == tile_size);
}

TEST_CASE("a moving platform lends its speed to a jump") {
    Scene sideways{void_room(),
                   platform("lift", {19, 21}, R"(to-x="15" ticks="200" wait-ticks="0")")};
    sideways.wait(80);
    sideways.hold_until({Button::jump}, is_grounded);
    CHECK(sideways.feet().y == 21 * tile_size); // back on the lift, which has gone on four tiles

    Scene upward{void_room(),
                 platform("lift", {19, 21}, R"(to-x="0" to-y="-15" ticks="120" wait-ticks="0")")};
    upward.wait(60);
    upward.press(Button::jump);
    CHECK(upward.hero().velocity.y < -upward.content.tuning.jump.speed - 2);
}

TEST_CASE("a slime rides a lift, and keeps to it") {
    Scene scene{void_room(), platform("lift", {19, 21}, "", "ours") + platform("lift", {4, 9}, "") +
                                 R"(<entity type="slime" id="slime" x="5" y="8"/>)"};
    scene.watch = [&] { REQUIRE(scene.entity("slime").body.box.bottom() == 9 * tile_size); };
    scene.wait(600);
}
