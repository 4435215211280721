#include "engine/physics/cling.h"
#include "engine/physics/sweep.h"
#include "engine/rules/systems.h"

/// \file
/// Entities that cling to surfaces, and those that ride poles.

namespace afterglow {
namespace {

/// Knocked back, or sent off by its tree.
bool is_thrown_off(const Entity& entity) {
    return entity.vitals.reel_ticks > 0 || entity.body.velocity.y < 0;
}

Face foothold_for(const Solids& solids, Entity& entity) {
    Body& body = entity.body;
    if (is_thrown_off(entity)) {
        return Face::none;
    }
    if (body.foothold != Face::none && has_foothold(solids, body.box, body.foothold)) {
        return body.foothold;
    }
    if (entity.age <= 1) {
        return find_foothold(solids, body.box, first_foothold_reach);
    }
    return body.foothold != Face::none || body.contacts.floor ? find_foothold(solids, body.box, 1)
                                                              : Face::none;
}

/// One pixel along its rail.
Point along_rail(const Body& body, Side way) {
    return body.grip == Grip::bar ? Point{sign(way), 0} : Point{0, -sign(way)};
}

Grip rail_for(const Tick& tick, const Entity& entity) {
    const Traits& traits = tick.traits(entity.body.plane, entity.body.box.centre());
    for (const Grip grip : {entity.body.grip, Grip::bar, Grip::pole}) {
        if (grip != Grip::none && traits.offers(grip) && !is_thrown_off(entity)) {
            return grip;
        }
    }
    return Grip::none;
}

} // namespace

bool move_clinger(Tick& tick, Entity& entity) {
    Body& body = entity.body;
    const Solids solids = tick.solids(body.plane);
    const Face before = body.foothold;
    body.foothold = foothold_for(solids, entity);
    if (body.foothold == Face::none) {
        body.contacts.floor &= before == Face::none;
        entity.tumble.angle = 0;
        return false;
    }
    body.velocity.y = body.remainder.y = 0;
    body.contacts = {.floor = true};
    const int distance = take_whole_pixels(body).x;
    for (int left = std::abs(distance); left > 0 && body.contacts.wall == Side::none; --left) {
        if (!creep(solids, tick.room.bounds(), body.box, body.foothold, side_of(distance))) {
            body.contacts.wall = side_of(distance);
        }
    }
    if (distance != 0 || body.foothold != before) {
        entity.tumble.angle = stance_of(solids, body.box, body.foothold);
    }
    return true;
}

bool move_rider(Tick& tick, Entity& entity) {
    Body& body = entity.body;
    const Grip before = std::exchange(body.grip, rail_for(tick, entity));
    if (body.grip == Grip::none) {
        body.contacts.floor &= before == Grip::none;
        return false;
    }
    const Solids solids = tick.solids(body.plane);
    const Vec2 carry = tick.traits(body.plane, body.box.centre()).carry;
    const Point middle = way_to_middle(body.box.centre());
    const Point nudge = body.grip == Grip::bar ? Point{0, sign(side_of(middle.y))}
                                               : Point{sign(side_of(middle.x)), 0};
    body.box = is_blocked(solids, body.box.moved(nudge)) ? body.box : body.box.moved(nudge);
    body.velocity.y = body.remainder.y = 0;
    body.remainder.x += body.grip == Grip::bar ? carry.x : -carry.y;
    body.contacts = {.floor = true};
    const int distance = take_whole_pixels(body).x;
    for (int left = std::abs(distance); left > 0 && body.contacts.wall == Side::none; --left) {
        const Box next = body.box.moved(along_rail(body, side_of(distance)));
        if (is_blocked(solids, next) || !tick.room.bounds().contains(next.centre())) {
            body.contacts.wall = side_of(distance);
        } else {
            body.box = next;
        }
    }
    return true;
}

bool faces_end_of_rail(const Tick& tick, const Body& body, Side way) {
    const Point ahead = body.box.centre() + along_rail(body, way) * (tile_size / 2);
    return !tick.traits(body.plane, ahead).offers(body.grip);
}

} // namespace afterglow
