#include "tests/support/landscape.h"

#include <fmt/core.h>

namespace afterglow::testing {
namespace {

constexpr Box toy_area{0, 0, 20, 12};

std::string random_letters(Random& random, std::string_view letters, int odds, bool walled) {
    std::string picture;
    for_each_point(toy_area, [&](Point at) {
        picture += at.x == 0 ? "\n" : "";
        const int roll = random.between(0, odds);
        if (walled && (!toy_area.grown(-1).contains(at) || at == Point{9, 6})) {
            picture += '#';
        } else if (at == Point{9, 5}) {
            picture += walled ? '@' : '.';
        } else {
            picture += roll < std::ssize(letters) && at.y % 3 != 2 ? letters[roll] : '.';
        }
    });
    return picture;
}

} // namespace

Grid<Shape> random_shapes(Random& random, Point size, int percent) {
    Grid<Shape> shapes{Box{0, 0, size.x, size.y}.grown(2)};
    for_each_point({0, 0, size.x, size.y}, [&](Point cell) {
        if (random.between(0, 99) < percent) {
            const int slope = random.between(static_cast<int>(Shape::floor_rise),
                                             static_cast<int>(Shape::ceiling_rise_thin));
            shapes[cell] = random.between(0, 1) == 0 ? Shape::solid : static_cast<Shape>(slope);
        }
    });
    return shapes;
}

std::string random_toy_room(Random& random) {
    constexpr std::array types{"crate",  "crate",  "metal-crate", "vase",         "keg",
                               "timber", "seesaw", "crawler",     "crawler",      "rail-saw",
                               "slime",  "spring", "side-spring", "mixed-magnet", "lift",
                               "ram",    "beetle", "lit-bomb"};
    const bool has_front = random.between(0, 2) == 0;
    std::string entities =
        has_front ? "<front>" + random_letters(random, "[[]]90Q%", 30, false) + "</front>" : "";
    for (int i = 0; i < std::ssize(types) + (has_front ? 6 : 0); ++i) {
        const char* marker = i % 2 == 0 ? "to-front" : "to-back";
        entities += fmt::format(R"(<entity type="{}" id="e{}" x="{}" y="{}" plane="{}"/>)",
                                i < std::ssize(types) ? types.at(i) : marker, i,
                                random.between(1, 14), 2 + 3 * random.between(0, 2),
                                has_front && random.between(0, 2) == 0 ? "front" : "back");
    }
    const std::string picture =
        random_letters(random, "####==/\\abcd7FABCDQQQ%%ZW?()LL12+358eEE", 110, true);
    return random.between(0, 3) == 0 ? top_down(picture, entities)
                                     : room_xml("toys", picture, entities);
}

std::string top_down(std::string_view picture, std::string_view entities) {
    return replaced(room_xml("above", picture, entities), "<room ", R"(<room view="top-down" )");
}

} // namespace afterglow::testing
