#include "engine/physics/shove.h"

#include "engine/physics/sweep.h"

namespace afterglow {
namespace {

/// Gets the actor out of the way of a block that has just moved one pixel into it.
bool push(const Solids& solids, Box& actor, Point step, int slip) {
    const Point across{step.y, step.x};
    for (int distance = 0; distance <= std::max(slip, 1); ++distance) {
        for (const Point way : {step + across * -distance, step + across * distance,
                                across * -distance, across * distance}) {
            if (!is_blocked(solids, actor.moved(way))) {
                actor = actor.moved(way);
                return true;
            }
        }
    }
    return false;
}

void carry(const Solids& solids, Box& actor, Point step, bool sideways) {
    if (step.y != 0 || sideways) {
        static_cast<void>(sweep(solids, actor, step));
    }
}

bool shove_along(const Solids& solids, Block& block, Point step, int distance, Box& actor,
                 const Shoving& how) {
    for (; distance > 0; --distance) {
        const bool rides = how.has_riders && stands_on(actor, block);
        block.box = block.box.moved(step);
        if (block.solid && block.box.overlaps(actor)) {
            if (!push(solids, actor, step, how.slip)) {
                return false;
            }
        } else if (rides) {
            carry(solids, actor, step, how.carries);
        }
    }
    return true;
}

} // namespace

std::optional<int> tilt(const Solids& solids, Block& ramp, const Block& end, Box& actor) {
    const bool rode = stands_on(actor, ramp);
    const bool was_over = actor.bottom() <= ramp.top_under(actor);
    ramp = end;
    const int way = ramp.top_under(actor) - actor.bottom();
    if (!was_over || (way > 0 && !rode) || !actor.shares_columns(ramp.box)) {
        return std::nullopt;
    }
    static_cast<void>(sweep(solids, actor, {0, way}));
    return way;
}

bool shove(const Solids& solids, Block& block, Point delta, Box& actor, const Shoving& how) {
    const Box end = block.box.moved(delta);
    const bool near = block.box.joined(end).grown(1).overlaps(actor);
    const bool alive =
        !near ||
        (shove_along(solids, block, {sign(side_of(delta.x)), 0}, std::abs(delta.x), actor, how) &&
         shove_along(solids, block, {0, sign(side_of(delta.y))}, std::abs(delta.y), actor, how));
    block.box = end;
    return alive;
}

} // namespace afterglow
