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

/// `sweep` for a small box in open air or on level ground, which is nearly every move, from six
/// tiles. False, with nothing changed, if it is not as plain as that.
[[nodiscard, gnu::always_inline]] inline bool sweep_in_open(const Solids& solids, Box& box,
                                                            Point delta, Contacts& contacts) {
    const Box& area = solids.tiles.shapes.area();
    const int left = tile_of(box.x + std::min(delta.x, 0));
    const int top = tile_of(box.y + std::min(delta.y, 0));
    const int across = tile_of(box.right() - 1 + std::max(delta.x, 0)) - left;
    const int down = tile_of(box.bottom() - 1 + std::max(delta.y, 0)) - top;
    const auto is_within = [](int at, int length) {
        return static_cast<unsigned>(at) < static_cast<unsigned>(length);
    };
    if ((across | down) > 1 || !is_within(left - area.x, area.width - 1) ||
        !is_within(top - area.y, area.height - 2)) {
        return false;
    }
    const Shape* upper = &solids.tiles.shapes[{left, top}];
    const Shape* lower = upper + down * area.width;
    const Shape* beneath = lower + area.width;
    const Shape ground = beneath[0];
    const auto is_on_line = [](int y) { return (y & (tile_size - 1)) == 0; };
    const bool meets_ground = delta.y >= 0 && is_on_line(box.bottom() + delta.y);
    if (upper[0] != Shape::empty || upper[across] != Shape::empty || lower[0] != Shape::empty ||
        lower[across] != Shape::empty ||
        (meets_ground
             ? ground != beneath[across] || ground > Shape::one_way || !solids.tiles.holes.empty()
             : contacts.floor)) {
        return false;
    }
    for (const Block& block : solids.blocks) {
        if (block.ramp || block.box.overlaps(box.grown(2 * tile_size))) {
            return false;
        }
    }
    contacts = {.floor = meets_ground && ground != Shape::empty};
    box = box.moved(delta);
    return true;
}

/// Moves a body by one tick of its velocity, and takes away the speed that it loses on contact.
[[gnu::always_inline]] inline void move_body(const Solids& solids, Body& body,
                                             int corner_slip = 0) {
    const Point delta = take_whole_pixels(body);
    const bool rising = body.velocity.y < 0;
    if (!sweep_in_open(solids, body.box, delta, body.contacts)) {
        body.contacts = sweep(solids, body.box, delta,
                              {.hugs_floor = body.contacts.floor && !rising,
                               .corner_slip = corner_slip,
                               .heading = side_of(body.velocity.x)});
    }
    body.contacts.floor &= !rising;
    if (body.contacts.wall != Side::none) {
        body.velocity.x = body.remainder.x = 0;
    }
    if (body.contacts.floor || body.contacts.ceiling) {
        body.velocity.y = body.remainder.y = 0;
    }
}

} // namespace afterglow
