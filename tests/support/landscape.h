#pragma once

#include "tests/support/scene.h"

namespace afterglow::testing {

/// Solid ground and every slope.
constexpr std::string_view ground_letters = "#/\\abcd7FABCD";

/// A grid of any shapes, of which about `percent` in a hundred are not empty, inside an empty rim
/// of two tiles.
[[nodiscard]] Grid<Shape> random_shapes(Random& random, Point size, int percent);

/// A walled room with some of every kind of tile, loose thing and device in it, perhaps with a
/// front plane or seen from above.
[[nodiscard]] std::string random_toy_room(Random& random);

/// `room_xml`, seen from above.
[[nodiscard]] std::string top_down(std::string_view picture, std::string_view entities = {});

} // namespace afterglow::testing
