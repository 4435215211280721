#pragma once

#include "engine/physics/solids.h"
#include "engine/world/entity.h"

namespace afterglow {

struct Sweeping {
    /// Follow the floor down slopes instead of flying off them.
    bool hugs_floor = false;
    /// Pixels by which a rising box is moved aside to clear a corner, never against `heading`.
    int corner_slip = 0;
    Side heading = Side::none;
};

/// Moves `box` by `delta`, along x and then along y, climbing slopes and stopping at solids.
/// Never passes through anything, however large `delta` is. `floor` is set if the box ends up
/// standing on something and was not sent upward.
[[nodiscard]] Contacts sweep(const Solids& solids, Box& box, Point delta, const Sweeping& how = {});

/// If a wall is against `box` on `side`, with an opening barely taller than the box within `slip`
/// pixels up or down, moves the box into the mouth of it.
void slip_into_gap(const Solids& solids, Box& box, Side side, int slip);

/// The whole pixels that a body moves in this tick. The rest goes into its remainder.
[[nodiscard]] inline Point take_whole_pixels(Body& body) {
    const Vec2 wanted{body.remainder.x + body.velocity.x, body.remainder.y + body.velocity.y};
    const Point delta{wanted.x.rounded(), wanted.y.rounded()};
    body.remainder = {wanted.x - delta.x, wanted.y - delta.y};
    return delta;
}

/// Moves a body by one tick of its velocity, and takes away the speed that it loses on contact.
void move_body(const Solids& solids, Body& body, int corner_slip = 0);

} // namespace afterglow
