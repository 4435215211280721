#include "engine/physics/glide.h"

#include "engine/physics/sweep.h"

namespace afterglow {
namespace {

/// One pixel along `step`, or toward the nearest opening. False if there is neither.
bool advance(const Solids& solids, Box& box, Point step, int slip) {
    if (!is_blocked(solids, box.moved(step))) {
        box = box.moved(step);
        return true;
    }
    for (int distance = 1; distance <= slip; ++distance) {
        for (const int side : {-1, 1}) {
            const Point aside = Point{step.y, step.x} * side;
            if (!is_blocked(solids, box.moved(aside * distance + step)) &&
                !is_blocked(solids, box.moved(aside * distance)) &&
                !is_blocked(solids, box.moved(aside))) {
                box = box.moved(distance == 1 ? aside + step : aside);
                return true;
            }
        }
    }
    return false;
}

bool travel(const Solids& solids, Box& box, Point way, int slip) {
    const Point step{sign(side_of(way.x)), sign(side_of(way.y))};
    bool open = true;
    for (int left = std::abs(way.x + way.y); left > 0 && open; --left) {
        open = advance(solids, box, step, slip);
    }
    return open;
}

} // namespace

Contacts glide(const Solids& solids, Box& box, Point delta, int slip) {
    Contacts contacts{.floor = true};
    contacts.wall = travel(solids, box, {delta.x, 0}, slip) ? Side::none : side_of(delta.x);
    contacts.ceiling = !travel(solids, box, {0, delta.y}, slip);
    return contacts;
}

void glide_body(const Solids& solids, Body& body, int slip) {
    body.contacts = glide(solids, body.box, take_whole_pixels(body), slip);
    if (body.contacts.wall != Side::none) {
        body.velocity.x = body.remainder.x = 0;
    }
    if (body.contacts.ceiling) {
        body.velocity.y = body.remainder.y = 0;
    }
}

} // namespace afterglow
