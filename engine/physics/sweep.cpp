#include "engine/physics/sweep.h"

namespace afterglow {
namespace {

/// Moves one pixel sideways, and one up or down if a slope is in the way.
bool step_sideways(const Solids& solids, Box& box, int direction) {
    for (const int rise : {0, -1, 1}) {
        const Box next = box.moved({direction, rise});
        if (!is_blocked(solids, next) && (rise <= 0 || !is_supported(solids, box))) {
            box = next;
            return true;
        }
    }
    return false;
}

Side sweep_sideways(const Solids& solids, Box& box, int distance, bool hugs_floor) {
    const Side side = side_of(distance);
    for (int left = std::abs(distance); left > 0; --left) {
        if (!step_sideways(solids, box, sign(side))) {
            return side;
        }
        if (hugs_floor) {
            const int drop = clearance_below(solids, box, 2);
            hugs_floor = drop < 2;
            box.y += hugs_floor ? drop : 0;
        }
    }
    return Side::none;
}

bool slip_past_corner(const Solids& solids, Box& box, const Sweeping& how) {
    for (int distance = 1; distance <= how.corner_slip; ++distance) {
        for (const Side side : {Side::left, Side::right}) {
            const Box aside = box.moved({sign(side) * distance, 0});
            if (side != opposite(how.heading) && !is_blocked(solids, aside.moved({0, -1})) &&
                !is_blocked(solids, aside)) {
                box = aside;
                return true;
            }
        }
    }
    return false;
}

/// False if a ceiling stopped it.
bool sweep_up(const Solids& solids, Box& box, int distance, const Sweeping& how) {
    do {
        const int rise = clearance_above(solids, box, distance);
        box.y -= rise;
        distance -= rise;
    } while (distance > 0 && slip_past_corner(solids, box, how));
    return distance == 0;
}

} // namespace

Contacts sweep(const Solids& solids, Box& box, Point delta, const Sweeping& how) {
    Contacts contacts;
    contacts.wall = sweep_sideways(solids, box, delta.x, how.hugs_floor);
    if (delta.y < 0) {
        contacts.ceiling = !sweep_up(solids, box, -delta.y, how);
    } else {
        const int drop = clearance_below(solids, box, delta.y + 1);
        contacts.floor = drop <= delta.y;
        box.y += std::min(drop, delta.y);
    }
    return contacts;
}

void move_body(const Solids& solids, Body& body, int corner_slip) {
    const Vec2 wanted{body.remainder.x + body.velocity.x, body.remainder.y + body.velocity.y};
    const Point delta{wanted.x.rounded(), wanted.y.rounded()};
    body.remainder = {wanted.x - delta.x, wanted.y - delta.y};
    const bool rising = body.velocity.y < 0;
    body.contacts = sweep(solids, body.box, delta,
                          {.hugs_floor = body.contacts.floor && !rising,
                           .corner_slip = corner_slip,
                           .heading = side_of(body.velocity.x)});
    body.contacts.floor &= !rising;
    if (body.contacts.wall != Side::none) {
        body.velocity.x = body.remainder.x = 0;
    }
    if (body.contacts.floor || body.contacts.ceiling) {
        body.velocity.y = body.remainder.y = 0;
    }
}

} // namespace afterglow
