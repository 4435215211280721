#include "engine/draw/lock_mark.h"
#include "engine/world/handle.h"
#include "tests/support/scene.h"

#include <fmt/core.h>

namespace {

/// Sixteen rows of air over a floor, with the hero at x=10 y=15.
struct Field : Scene {
    explicit Field(std::string_view entities) : Scene{picture(), entities} { give("magnet"); }

    static std::string picture() {
        std::string rows;
        for (int row = 0; row < 15; ++row) {
            rows += std::string(32, '.') + " ";
        }
        return rows + "..........@..................... " + std::string(32, '#');
    }

    /// The most pixels that the hero rises by.
    int rise_with(Input input, int ticks) {
        int highest = feet().y;
        watch = [&] { highest = std::min(highest, feet().y); };
        hold(input, ticks);
        watch = [] {};
        return 16 * tile_size - highest;
    }

    [[nodiscard]] bool is_locked_on(std::string_view id) const {
        return world.hero.lock == entity(id).guid;
    }
};

std::string magnet(std::string_view type, int x, int y, std::string_view id = "it") {
    return fmt::format(R"(<entity type="{}" id="{}" x="{}" y="{}"/>)", type, id, x, y);
}

} // namespace

TEST_CASE("the hero pulls at a positive magnet, pushes from a negative one, and does either at a "
          "mixed one") {
    const std::string type = GENERATE("magnet", "negative-magnet", "mixed-magnet");
    Field above{magnet(type, 10, 10)};
    CHECK((above.rise_with({Button::pull}, 90) > 60) == (type != "negative-magnet"));
    CHECK(above.count(Cue::refuse) == (type == "negative-magnet" ? 1 : 0));
    Field beneath{magnet(type, 10, GENERATE(15, 16))};
    CHECK((beneath.rise_with({Button::push}, 90) > 80) == (type != "magnet"));
}

TEST_CASE(
    "a push from a magnet in the floor goes up, even off centre and with another magnet ahead") {
    Field field{magnet("mixed-magnet", 10, 16) + magnet("mixed-magnet", 13, 11, "other")};
    field.world.hero.body.box.x += GENERATE(-8, 0, 8);
    CHECK(field.rise_with({Button::push, Button::right}, 50) > 5 * tile_size);
}

TEST_CASE("a metal crate slides along its floor, however steeply it is pushed at") {
    Field field{magnet("metal-crate", 11, 15) +
                R"(<entity type="ram" x="9" y="14"><platform to-y="0"/></entity>)"};
    field.put_feet_at({168, 208});
    field.hold({Button::push}, 40);
    CHECK(field.entity("it").body.box.x > 14 * tile_size);
}

TEST_CASE("a pull plucks a standing hero toward a magnet that is far off to the side") {
    Field field{magnet("magnet", 15, 11)};
    CHECK(field.rise_with({Button::pull}, 60) > 3 * tile_size);
}

TEST_CASE("a magnet does nothing without the gear, or out of range") {
    Scene bare{Field::picture(), magnet("magnet", 10, 10)};
    bare.hold({Button::pull}, 30);
    CHECK(bare.world.hero.lock == 0);
    Field far{magnet("magnet", 10, 7)};
    CHECK(far.rise_with({Button::pull}, 30) == 0);
}

TEST_CASE("the strength sets how high a push holds the hero") {
    int last = 0;
    for (const char* strength : {"4", "6", "8"}) {
        Field field{magnet("negative-magnet", 10, 16)};
        const int rise =
            field.rise_with(script(fmt::format("1 push strength={}", strength)).front(), 90);
        CHECK(rise > last + 15);
        last = rise;
    }
}

TEST_CASE(
    "aiming at another magnet moves the lock, even in mid-pull, and the marker glides there") {
    Field field{magnet("magnet", 7, 11, "west") + magnet("magnet", 13, 11, "east")};
    LockMark mark;
    field.watch = [&] { mark.follow(field.content, field.world); };
    field.hold({Button::left, Button::up}, 1);
    CHECK(field.is_locked_on("west"));
    field.hold({Button::right}, 2);
    CHECK(field.is_locked_on("east"));
    field.hold(script("1 pull aim=135").front(), 30);
    CHECK(field.is_locked_on("west"));
    field.hold({Button::pull, Button::right}, 5);
    CHECK(field.is_locked_on("west")); // the keys only steer now
    std::vector<int> places;
    for (int tick = 0; tick < 20; ++tick) {
        field.hold(script("1 pull aim=0").front(), 1);
        places.push_back(mark.place().value().x);
    }
    CHECK(field.is_locked_on("east"));
    CHECK(std::ranges::is_sorted(places));
    CHECK(places.front() < 10 * tile_size);
    CHECK(places.back() == field.entity("east").body.box.centre().x);
}

TEST_CASE("with down held a pull is a pendulum") {
    Field field{magnet("magnet", 14, 6)};
    const Point pivot = field.entity("it").body.box.centre();
    field.put_feet_at(pivot + Point{-70, 40});
    Box covered;
    field.watch = [&] {
        covered = covered.joined(field.hero().box);
        REQUIRE(std::abs(length_of(field.hero().box.centre() - pivot) - 77) <= 4);
    };
    field.hold({Button::pull, Button::down}, 70);
    CHECK(covered.right() > pivot.x + 40);
}

TEST_CASE(
    "a swing carries the hero over twice as far as a jump, and is forgiving about the release") {
    Field field{magnet("magnet", 16, 10)};
    field.hold({Button::right}, 10);
    const int ledge = field.feet().x;
    field.hold({Button::right, Button::jump}, 16);
    const World aloft = field.world;
    field.hold_until({Button::right, Button::jump}, is_grounded);
    const int jump = field.feet().x - ledge;
    int good_releases = 0;
    for (int ticks = 1; ticks < 50; ++ticks) {
        field.world = aloft;
        field.hold({Button::right, Button::pull}, ticks);
        field.hold_until({Button::right}, is_grounded);
        good_releases += field.feet().x - ledge > 2 * jump ? 1 : 0;
    }
    CHECK(good_releases >= 10);
}

TEST_CASE("a hero who keeps pulling comes to hang beneath the magnet") {
    Field field{magnet("magnet", 13, 11)};
    field.hold({Button::jump}, 12);
    field.hold({Button::pull}, 400);
    const Point off = field.hero().box.centre() - field.entity("it").body.box.centre();
    CHECK(length_of(off) < 20);
    CHECK(length_of(field.hero().velocity.rounded()) <= 1);
}

TEST_CASE("the magnet drags a metal crate to and fro, and not a wooden one") {
    Field field{magnet("metal-crate", 15, 15) + magnet("crate", 6, 15, "wood")};
    const Point start = field.feet();
    field.hold({Button::pull}, 90);
    CHECK(field.entity("it").body.box.x - field.hero().box.right() <= 1);
    CHECK(std::abs(field.feet().x - start.x) <= 3);
    field.hold({Button::push}, 40);
    CHECK(field.entity("it").body.box.x > 14 * tile_size);
    CHECK(field.entity("wood").body.box.x == 6 * tile_size);
}

TEST_CASE("aim and strength are written in a script as they are read") {
    const std::string text = "3 pull aim=45 strength=2\n1 aim=345\n2 push\n";
    CHECK(print_input_script(script(text)) == text);
    CHECK(script("1 aim=-14") == script("1 aim=345"));
    Diagnostics faults;
    static_cast<void>(parse_input_script("1 strength=9\n1 aim", Place::in("script"), faults));
    CHECK(faults.count() == 2);
}
