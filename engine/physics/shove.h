#pragma once

#include "engine/physics/solids.h"

namespace afterglow {

[[nodiscard]] inline bool stands_on(const Box& actor, const Block& block) {
    return actor.shares_columns(block.box) && actor.bottom() == block.top_under(actor);
}

struct Shoving {
    /// Whether this block is the one that takes the actor along sideways.
    bool carries = false;
    /// Pixels by which the actor is moved aside rather than crushed.
    int slip = 0;
    /// In a top-down room nothing stands on a block.
    bool has_riders = true;
};

/// Puts a ramp, which is one of `solids`, where `end` is, and keeps `actor` on top of it. Gives the
/// pixels that the actor went down by, if it is on the ramp.
std::optional<int> tilt(const Solids& solids, Block& ramp, const Block& end, Box& actor);

/// Moves `block`, which is one of `solids`, by `delta`, carrying and pushing `actor` a pixel at a
/// time, so no speed is too great. False if the actor was crushed.
[[nodiscard]] bool shove(const Solids& solids, Block& block, Point delta, Box& actor,
                         const Shoving& how);

} // namespace afterglow
