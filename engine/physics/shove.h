#pragma once

#include "engine/physics/solids.h"

namespace afterglow {

[[nodiscard]] inline bool stands_on(const Box& actor, const Box& platform) {
    return actor.bottom() == platform.y && actor.shares_columns(platform);
}

struct Shoving {
    /// Whether this block is the one that takes the actor along sideways.
    bool carries = false;
    /// Pixels by which the actor is moved aside rather than crushed.
    int slip = 0;
};

/// Moves `block`, which is one of `solids`, by `delta`, carrying and pushing `actor` a pixel at a
/// time, so no speed is too great. False if the actor was crushed.
[[nodiscard]] bool shove(const Solids& solids, Block& block, Point delta, Box& actor,
                         const Shoving& how);

} // namespace afterglow
