#include "tests/support/scene.h"

namespace {

constexpr std::string_view ledge = R"(
    ............
    .@..........
    ###.........
    ............
    ............
    ############
)";

constexpr std::string_view shaft = R"(
    #...#
    #...#
    #...#
    #...#
    #...#
    #...#
    #...#
    #.@.#
    #####
)";

int height_of_jump(int held_ticks) {
    Scene scene{". . . . . @ #"};
    const int floor = scene.feet().y;
    int top = floor;
    scene.watch = [&] { top = std::min(top, scene.feet().y); };
    scene.hold({Button::jump}, held_ticks);
    scene.wait(60);
    return floor - top;
}

/// Whether running right, with one held jump at any moment, reaches the goal.
bool can_be_jumped(std::string_view picture) {
    Scene scene{picture};
    const World start = scene.world;
    for (int run_up = 0; run_up < 80; ++run_up) {
        scene.world = start;
        scene.hold({Button::right}, run_up);
        scene.hold({Button::right, Button::jump}, 120);
        if (scene.world.hero.fate == Fate::goal) {
            return true;
        }
    }
    return false;
}

} // namespace

TEST_CASE("holding jump extends it, from under a tile to over three") {
    CHECK(height_of_jump(1) < tile_size);
    CHECK(height_of_jump(6) > height_of_jump(3));
    CHECK(height_of_jump(12) > 3 * tile_size);
    CHECK(height_of_jump(40) < 4 * tile_size);
}

TEST_CASE("the hero jumps onto a ledge three tiles high but not four") {
    CHECK(can_be_jumped(".....* ...### ...### @..### ######"));
    CHECK_FALSE(can_be_jumped(".....* ...### ...### ...### @..### ######"));
}

TEST_CASE("the hero clears a pit four tiles wide but not eight") {
    CHECK(can_be_jumped("@........* ###....###"));
    CHECK_FALSE(can_be_jumped("@............* ###........###"));
}

TEST_CASE("the hero fits through a one-tile gap, sideways and downward") {
    Scene scene{"#### @... ##.# ##.# ##*# ####"};
    scene.hold({Button::right}, 90);
    CHECK(scene.world.hero.fate == Fate::goal);
}

TEST_CASE("gravity halves near the apex while jump is held") {
    const auto pull_at_apex = [](Input input) {
        Scene scene{". . . . . @ #"};
        scene.hold_until({Button::jump},
                         [](const Hero& hero) { return hero.body.velocity.y > -1; });
        const Fixed before = scene.hero().velocity.y;
        scene.hold(input, 1);
        return scene.hero().velocity.y - before;
    };
    CHECK(pull_at_apex({Button::jump}) * 2 == pull_at_apex({}));
}

TEST_CASE("a jump still works a tenth of a second after running off a ledge, and no later") {
    const int late = GENERATE(range(1, 10));
    Scene scene{ledge};
    scene.hold_until({Button::right}, is_airborne);
    scene.wait(late - 1);
    scene.press(Button::jump);
    CHECK((scene.hero().velocity.y < 0) == (late <= 6));
}

TEST_CASE("a press shortly before landing counts") {
    const int early = GENERATE(range(1, 10));
    constexpr std::string_view drop = "@ . . . #";
    Scene scene{drop};
    scene.wait(Scene{drop}.hold_until({}, is_grounded) - early);
    scene.press(Button::jump);
    scene.wait(20);
    CHECK(scene.count(Cue::jump) == (early <= 6 ? 1 : 0));
}

TEST_CASE("holding jump does not jump again on landing") {
    Scene scene{ledge};
    scene.hold({Button::jump}, 200);
    CHECK(scene.count(Cue::jump) == 1);
}

TEST_CASE("a second press in ledge grace is no second jump") {
    Scene scene{ledge};
    scene.hold_until({Button::right}, is_airborne);
    scene.press(Button::jump);
    scene.wait(1);
    scene.press(Button::jump);
    scene.wait(8);
    CHECK(scene.count(Cue::jump) == 1);
}

TEST_CASE("one press never gives two jumps, anywhere") {
    int jumps = 0;
    for_seeds(30, [&](Random& random) {
        Scene scene{random_room(random, true)};
        scene.give(grip);
        int since_press = 0;
        for (const Input input : random_inputs(random, 1000)) {
            since_press =
                input.has(Button::jump) && !scene.world.hero.holds(Button::jump) ? 0 : since_press;
            scene.hold(input, 1);
            for (const Cue cue : {Cue::jump, Cue::wall_jump, Cue::drop}) {
                if (happened(scene.events, cue)) {
                    REQUIRE(++since_press == 1);
                    ++jumps;
                }
            }
        }
    });
    CHECK(jumps > 100);
}

TEST_CASE("a head that clips a corner by up to four pixels slides past") {
    const int overlap = GENERATE(range(1, 7));
    Scene scene{"... ... ... #.. ... .@. ###"};
    scene.put_feet_at({tile_size + 5 - overlap, 6 * tile_size});
    scene.wait(1);
    scene.hold({Button::jump}, 16);
    CHECK((scene.hero().box.y < 4 * tile_size) == (overlap <= 4));
}

TEST_CASE("a standing jump under a ceiling slope is not thrown aside") {
    Scene scene{GENERATE(as<std::string_view>{}, "..AB#### ....AB## ........ ....@... ########",
                         "..7#### ...7### ....7## ...@... #######")};
    const int x = scene.feet().x;
    scene.hold({Button::jump}, 40);
    CHECK(scene.feet().x == x);
}

TEST_CASE("pressing toward a one-tile opening enters it, at whatever speed it is passed") {
    const int height = GENERATE(range(20, 90, 3));
    Scene scene{".## .## .## .## .## .## .## ..* .## .## @## ###"};
    scene.put_feet_at({8, height});
    scene.hold({Button::right}, 90);
    CHECK(scene.world.hero.fate == Fate::goal);
}

TEST_CASE("one-way platforms are jumped through from below and dropped through with down") {
    Scene scene{". . . = @ #"};
    scene.hold({Button::jump}, 60);
    CHECK(scene.feet().y == 3 * tile_size);
    scene.hold({Button::down}, 10);
    CHECK(scene.feet().y == 3 * tile_size);
    scene.hold({Button::down, Button::jump}, 30);
    CHECK(scene.feet().y == 5 * tile_size);
}

TEST_CASE("without the gear a wall gives no slide and no jump") {
    Scene scene{shaft};
    scene.hold({Button::right, Button::jump}, 26);
    scene.hold({Button::right}, 1);
    scene.hold({Button::right, Button::jump}, 1);
    CHECK(scene.count(Cue::wall_hug) + scene.count(Cue::wall_jump) == 0);
}

TEST_CASE("with the gear the hero slides slowly down a wall that is pressed against") {
    Scene scene{shaft};
    scene.give(grip);
    scene.hold({Button::right, Button::jump}, 45);
    CHECK(scene.count(Cue::wall_hug) == 1);
    CHECK(scene.hero().velocity.y == scene.content.tuning.wall.slide_speed);
}

TEST_CASE("a wall jump works from three pixels away, and no further") {
    const int gap = GENERATE(range(0, 6));
    Scene scene{shaft};
    scene.give(grip);
    scene.put_feet_at({4 * tile_size - 5 - gap, 4 * tile_size});
    scene.press(Button::jump);
    CHECK((scene.hero().velocity.x < 0 && scene.hero().velocity.y < 0) == (gap <= 3));
}

TEST_CASE("the edge of a lone room is a wall that gives no wall jump") {
    Scene scene{".. .. .. .. .. @. ##"};
    scene.give(grip);
    scene.hold({Button::left, Button::jump}, 25);
    scene.hold({Button::left}, 1);
    scene.hold({Button::left, Button::jump}, 1);
    CHECK(scene.hero().box.x == 0);
    CHECK(scene.count(Cue::wall_hug) + scene.count(Cue::wall_jump) == 0);
}

TEST_CASE("the top is open sky, into which solid top-row tiles extend") {
    CHECK(can_be_jumped("...... @.#..* ######"));
    CHECK_FALSE(can_be_jumped("@.#..* ######"));
}
