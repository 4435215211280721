#pragma once

#include "engine/base/colour.h"
#include "engine/content/content.h"

#include <span>

namespace afterglow::kit {

/// Rooms laid out for a picture: each where its map puts it, and each further map under the last.
struct Spread {
    Point size;
    /// By the index of the room.
    std::map<int, Point> corners;
};

/// Throws a Refusal if the picture would be too large.
[[nodiscard]] Spread spread_of(const Content& content, std::span<const Id<Room>> rooms);

/// Each room has its own backdrop and mood, and `first` has the hero if it has a start.
[[nodiscard]] Picture draw_rooms(const Content& content, const Spread& spread, Id<Room> first);

} // namespace afterglow::kit
