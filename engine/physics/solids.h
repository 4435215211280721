#pragma once

#include "engine/base/grid.h"
#include "engine/content/shape.h"
#include "engine/world/entity.h"
#include "engine/world/terrain.h"

#include <span>

namespace afterglow {

/// A platform, a crate or a seesaw, as collision sees it.
struct Block {
    Box box;
    bool solid = false; ///< If not, only its top stops anything.
    /// It is not solid, and can be walked up on to. Its top rises by `rise` from left to right.
    bool ramp = false;
    int rise = 0;

    [[nodiscard]] int top_under(const Box& actor) const {
        return ramp ? box.y - rise * std::clamp(actor.centre().x - box.x, 0, box.width) / box.width
                    : box.y;
    }
};

/// Everything on one plane of a room that stops an actor.
struct Solids {
    TileView tiles;
    std::span<const Block> blocks{};
};

enum class Obstacle : std::uint8_t { none, slope, wall, edge };

/// What kind of solid pixel `box` covers. One-way platforms are not solid.
[[nodiscard]] Obstacle obstacle_at(const Solids& solids, const Box& box);

[[nodiscard]] inline bool is_blocked(const Solids& solids, const Box& box) {
    return obstacle_at(solids, box) != Obstacle::none;
}

/// How far `box` can fall, up to `limit`. One-way platforms stop it if it is wholly above them.
[[nodiscard]] int clearance_below(const Solids& solids, const Box& box, int limit);

/// How far `box` can rise, up to `limit`.
[[nodiscard]] int clearance_above(const Solids& solids, const Box& box, int limit);

[[nodiscard]] inline bool is_supported(const Solids& solids, const Box& box) {
    return clearance_below(solids, box, 1) == 0;
}

/// Whether an upright wall that can be gripped lies on `side`, at most `gap` pixels away. Slopes
/// and the edges of a room are no such wall.
[[nodiscard]] bool has_wall(const Solids& solids, const Box& box, Side side, int gap);

/// The nearest place for `box` that is not blocked, at most `reach` pixels away along each axis.
[[nodiscard]] std::optional<Box> nearest_opening(const Solids& solids, const Box& box, int reach);

/// The part of `box` that is not cut off from its lowest tile by solid ground. Seen from above,
/// that is the lowest tile alone.
[[nodiscard]] Box open_part(const Room& room, const TileView& tiles, const Box& box);

/// Where feet are drawn. A box rests on a slope by its corner, so its middle would hang in the
/// air; this lowers it onto the slope.
[[nodiscard]] Point drawn_feet(const Room& room, std::span<const TileChange> holes,
                               const Body& body);

} // namespace afterglow
