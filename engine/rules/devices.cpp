#include "engine/rules/systems.h"

/// \file
/// Springs, and the markers that change an actor's plane.

namespace afterglow {
namespace {

/// Whether springs and plates feel it.
bool has_mass(const Tick& tick, const Entity& entity) {
    const Parts& parts = tick.content[entity.parts];
    return !entity.gone && !entity.pinned &&
           (parts.weight ||
            (parts.rigid && parts.rigid->hinge == 0 && entity.handling != Handling::carried));
}

/// The velocity that a spring gives a body, or nothing if it is already on its way.
std::optional<Vec2> launch_by(Tick& tick, Entity& spring, const Body& body) {
    const SpringPart& part = *tick.content[spring.parts].spring;
    const Vec2 launch{part.ahead * sign(spring.body.facing), -part.up};
    const Vec2 main = part.ahead > part.up ? Vec2{launch.x, 0} : Vec2{0, launch.y};
    if (!meet(spring.body, body) || dot(body.velocity, main) * 2 > dot(main, main)) {
        return std::nullopt;
    }
    spring.lit = true;
    tick.announce(Cue::spring, spring.body.box.centre(), spring.body.facing);
    return Vec2{part.ahead > 0 ? launch.x : body.velocity.x, launch.y};
}

void work_spring(Tick& tick, Entity& spring) {
    Hero& hero = tick.world.hero;
    if (const auto velocity = launch_by(tick, spring, hero.body)) {
        const Fixed drift = hero.drift;
        launch_hero(tick, *velocity);
        hero.body.grip = Grip::none;
        hero.hold_ticks = hero.grace_ticks = hero.air_jumps = 0;
        if (tick.content[spring.parts].spring->ahead > 0) {
            hero.kick = hero.body.facing = spring.body.facing;
            hero.kick_ticks = tick.tuning.wall.kick_ticks;
        } else {
            hero.drift = drift;
        }
    }
    for (Entity& entity : tick.world.entities) {
        if (&entity != &spring && meet(spring.body, entity.body) && has_mass(tick, entity)) {
            entity.body.velocity =
                launch_by(tick, spring, entity.body).value_or(entity.body.velocity);
        }
    }
}

/// False if it is not in the marker, is there already, or would be inside a wall.
bool change_plane(Tick& tick, const Entity& marker, Body& body) {
    const Plane plane = tick.content[marker.parts].marker->plane;
    if (body.plane == plane || !marker.body.box.contains(body.box.centre()) ||
        is_blocked(tick.solids(plane), body.box)) {
        return false;
    }
    body.plane = plane;
    return true;
}

void work_marker(Tick& tick, const Entity& marker) {
    Hero& hero = tick.world.hero;
    const bool balcony = tick.content[marker.parts].marker->balcony;
    const bool follows_crate = hero.labour == Labour::push || hero.labour == Labour::pull;
    if ((!balcony || tick.top_down) && !follows_crate && change_plane(tick, marker, hero.body)) {
        hero.hop_ticks = balcony ? tick.tuning.roam.hop_ticks : 0;
        tick.announce(balcony ? Cue::drop : Cue::change_plane, hero.body.box.feet());
    }
    for (Entity& entity : tick.world.entities) {
        if (!balcony && marker.body.box.overlaps(entity.body.box) && has_mass(tick, entity)) {
            const Plane plane = tick.content[marker.parts].marker->plane;
            const bool is_hauled = follows_crate && entity.guid == hero.load;
            if (!(is_hauled && is_blocked(tick.solids(plane), hero.body.box)) &&
                change_plane(tick, marker, entity.body) && is_hauled) {
                hero.body.plane = plane;
            }
        }
    }
}

} // namespace

void work_devices(Tick& tick) {
    if ((tick.roles & (role::spring | role::marker)) == 0) {
        return;
    }
    for (Entity& entity : tick.world.entities) {
        if (entity.has(role::spring) && !entity.gone) {
            work_spring(tick, entity);
        }
        if (entity.has(role::marker) && !entity.gone && tick.room.has_front()) {
            work_marker(tick, entity);
        }
    }
}

bool drop_from_balcony(Tick& tick) {
    return tick.room.has_front() &&
           std::ranges::any_of(tick.world.entities, [&](const Entity& entity) {
               return entity.has(role::marker) && tick.content[entity.parts].marker->balcony &&
                      change_plane(tick, entity, tick.world.hero.body);
           });
}

bool is_weighed(const Tick& tick, const Entity& entity) {
    return meet(entity.body, tick.world.hero.body) ||
           std::ranges::any_of(tick.world.entities, [&](const Entity& other) {
               return meet(entity.body, other.body) && &other != &entity && has_mass(tick, other) &&
                      !tick.content[other.parts].pickup;
           });
}

} // namespace afterglow
