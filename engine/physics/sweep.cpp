#include "engine/physics/sweep.h"

namespace afterglow {
namespace {

/// On to the end of a ramp, in pixels.
constexpr int highest_step = 8;

/// Moves one pixel sideways, and one up or down if a slope is in the way.
bool step_sideways(const Solids& solids, Box& box, int direction) {
    const Obstacle obstacle = obstacle_at(solids, box.moved({direction, 0}));
    if (obstacle != Obstacle::slope) {
        box.x += obstacle == Obstacle::none ? direction : 0;
        return obstacle == Obstacle::none;
    }
    const bool climbs = !is_blocked(solids, box.moved({direction, -1}));
    if (!climbs && (is_blocked(solids, box.moved({direction, 1})) || is_supported(solids, box))) {
        return false;
    }
    box = box.moved({direction, climbs ? -1 : 1});
    return true;
}

/// Keeps a box that has just left `from` on top of any ramp that it was on or over, or that is
/// only a step up.
void mount_ramps(const Solids& solids, Box& box, const Box& from, bool grounded) {
    for (const Block& block : solids.blocks) {
        if (!block.ramp || !block.box.shares_columns(box)) {
            continue;
        }
        const int rise = box.bottom() - block.top_under(box);
        if (rise > 0 && rise <= highest_step &&
            (grounded || from.bottom() <= block.top_under(from)) &&
            !is_blocked(solids, box.moved({0, -rise}))) {
            box.y -= rise;
        }
    }
}

/// `grounded` stays true for as long as the box keeps to the floor.
Side sweep_sideways(const Solids& solids, Box& box, int distance, bool& grounded) {
    const Side side = side_of(distance);
    for (int left = std::abs(distance); left > 0; --left) {
        const Box from = box;
        if (!step_sideways(solids, box, sign(side))) {
            return side;
        }
        mount_ramps(solids, box, from, grounded);
        if (grounded) {
            const int drop = clearance_below(solids, box, 2);
            grounded = drop < 2;
            box.y += grounded ? drop : 0;
        }
    }
    return Side::none;
}

/// It must gain more headroom than a slope would give, or a sloping ceiling would throw it aside.
bool slip_past_corner(const Solids& solids, Box& box, const Sweeping& how) {
    const int headroom = how.corner_slip + 2;
    for (int distance = 1; distance <= how.corner_slip; ++distance) {
        for (const Side side : {Side::left, Side::right}) {
            const Box aside = box.moved({sign(side) * distance, 0});
            if (side != opposite(how.heading) && !is_blocked(solids, aside) &&
                clearance_above(solids, aside, headroom) == headroom) {
                box = aside;
                return true;
            }
        }
    }
    return false;
}

/// False if a ceiling stopped it.
bool sweep_up(const Solids& solids, Box& box, int distance, const Sweeping& how) {
    const auto rise = [&] {
        const int pixels = clearance_above(solids, box, distance);
        box.y -= pixels;
        distance -= pixels;
        return distance == 0;
    };
    return rise() || (slip_past_corner(solids, box, how) && rise());
}

} // namespace

Contacts sweep(const Solids& solids, Box& box, Point delta, const Sweeping& how) {
    Contacts contacts;
    const int start = box.x;
    bool grounded = how.hugs_floor;
    contacts.wall = sweep_sideways(solids, box, delta.x, grounded);
    if (delta.y < 0) {
        contacts.ceiling = !sweep_up(solids, box, -delta.y, how);
    } else if (grounded && box.x != start) { // it has just been set on the floor
        contacts.floor = true;
    } else {
        const int drop = clearance_below(solids, box, delta.y + 1);
        contacts.floor = drop <= delta.y;
        box.y += std::min(drop, delta.y);
    }
    return contacts;
}

void slip_into_gap(const Solids& solids, Box& box, Side side, int slip) {
    if (obstacle_at(solids, box.moved({sign(side), 0})) != Obstacle::wall) {
        return;
    }
    for (int shift = -slip; shift <= slip; ++shift) {
        const Box mouth = box.moved({sign(side), shift});
        if (!is_blocked(solids, mouth) && !is_blocked(solids, box.moved({0, shift})) &&
            clearance_above(solids, mouth, slip) + clearance_below(solids, mouth, slip) < slip) {
            box = mouth;
            return;
        }
    }
}

} // namespace afterglow
