#include "engine/physics/glide.h"
#include "engine/physics/sweep.h"
#include "engine/rules/systems.h"
#include "engine/world/anatomy.h"
#include "engine/world/handle.h"

namespace afterglow {
namespace {

/// Whatever goes this many pixels out of its room is destroyed.
constexpr int outskirts = 512;
/// A slower landing does not bounce.
constexpr Fixed least_bounce = 1;

void bounce(Body& body, Vec2 velocity, Fixed share) {
    if (body.contacts.wall != Side::none) {
        body.velocity.x = -velocity.x * share;
    }
    if (body.contacts.floor && velocity.y * share > least_bounce) {
        body.velocity.y = -velocity.y * share;
    }
}

/// Moves what is not simply falling or walking, and is then true; or else lets water and conveyors
/// act on it.
[[gnu::noinline]] bool move_specially(Tick& tick, Entity& entity, const WeightPart& weight) {
    Body& body = entity.body;
    if (tick.top_down) {
        drift_with_current(tick, body);
        body.velocity = approach(body.velocity, {}, weight.friction);
        glide_body(tick.solids(body.plane), body);
        keep_inside(tick, body);
        return true;
    }
    if ((entity.has(role::clings) && move_clinger(tick, entity)) ||
        (entity.has(role::rides) && move_rider(tick, entity))) {
        return true;
    }
    drift_with_current(tick, body);
    if (is_in_water(tick, body)) {
        body.velocity.y = std::min(body.velocity.y, tick.tuning.swim.sink_speed - weight.gravity);
    }
    return false;
}

void move_with_weight(const Tick& tick, const Solids& solids, const Box& bounds, Entity& entity,
                      const WeightPart& weight) {
    Body& body = entity.body;
    if (body.contacts.floor && weight.friction > 0) {
        body.velocity.x = approach(body.velocity.x, Fixed{}, weight.friction);
    }
    body.velocity.y = std::min(body.velocity.y + weight.gravity, weight.fall_speed);
    const Vec2 velocity = body.velocity;
    move_body(solids, body);
    if (body.box.x < 0 || body.box.right() > bounds.right()) {
        keep_inside(tick, body);
    }
    if (weight.bounce > 0) {
        bounce(body, velocity, weight.bounce);
    }
    entity.last_floor = body.contacts.floor ? body.box.bottom() : entity.last_floor;
}

/// A secret passage stops a shot from outside, as the wall that it looks like would.
bool is_stopped(const Tick& tick, const Body& shot, const Box& next) {
    if (is_blocked(tick.solids(shot.plane), next)) {
        return true;
    }
    const Point tip{shot.velocity.x < 0 ? next.x : next.right() - 1, next.centre().y};
    return tick.room.has_traits && tick.traits(shot.plane, tip).secret &&
           !is_in_secret(tick, tick.world.hero.body);
}

/// It ends in the tick after it meets a wall, so that it can still hit what stands against that.
void move_shot(Tick& tick, Entity& entity, ShotPart shot) {
    Body& body = entity.body;
    if (entity.source) {
        shot = tick.world.gear.changed(tick.content, shot, entity.source);
    }
    if (body.contacts.wall != Side::none && shot.at_wall == AtWall::end) {
        end_entity(tick, entity);
        return;
    }
    body.velocity.y = std::min(body.velocity.y + (tick.top_down ? 0 : shot.gravity), top_speed);
    const Point way = take_whole_pixels(body);
    const Box from = body.box;
    const int steps =
        shot.at_wall == AtWall::pass ? 1 : std::max(std::abs(way.x), std::abs(way.y)) / 2 + 1;
    body.contacts = {};
    for (int step = 1; step <= steps; ++step) {
        const Box next = from.moved(way * step / steps);
        if (shot.at_wall != AtWall::pass && is_stopped(tick, body, next)) {
            if (entity.source && tick.content[entity.parts].harm) {
                strike_wall(tick, entity, next);
            }
            body.contacts.wall = way.x == 0 ? body.facing : side_of(way.x);
            body.velocity = shot.at_wall == AtWall::stick ? Vec2{} : body.velocity;
            return;
        }
        body.box = next;
    }
}

/// Its owner goes first. Following twice changes nothing.
void follow(Tick& tick, Entity& entity, int depth) {
    Entity* owner = resolve(tick.world, entity.owner);
    if (owner == nullptr && entity.owner.guid != hero_guid) {
        return;
    }
    if (owner != nullptr && owner->pinned && !owner->has(role::platform) &&
        depth < Parts::most_attached) {
        follow(tick, *owner, depth + 1);
    }
    const Body& body = owner != nullptr ? owner->body : tick.world.hero.body;
    const Point pin = owner != nullptr ? point_of(tick.content, *owner, entity.pin, body.box.feet())
                                       : body.box.feet();
    entity.body.box = entity.body.box.moved(pin - entity.home);
    entity.body.facing = body.facing;
    entity.body.heading = body.heading;
    entity.body.plane = body.plane;
    entity.home = pin;
}

} // namespace

void keep_inside(const Tick& tick, Body& body) {
    const Box bounds = tick.room.bounds();
    const int x = std::max(std::min(body.box.x, bounds.right() - body.box.width), 0);
    if (x != body.box.x) {
        body.contacts.wall = side_of(body.box.x - x);
        body.box.x = x;
        body.velocity.x = body.remainder.x = 0;
    }
    if (const int y = std::max(std::min(body.box.y, bounds.bottom() - body.box.height), 0);
        tick.top_down && y != body.box.y) {
        body.contacts.ceiling = true;
        body.box.y = y;
        body.velocity.y = body.remainder.y = 0;
    }
}

void move_bodies(Tick& tick) {
    const std::array solids{tick.solids(Plane::back), tick.solids(Plane::front)};
    const bool is_plain =
        !tick.top_down && !tick.room.has_traits && (tick.roles & (role::clings | role::rides)) == 0;
    const Box bounds = tick.room.bounds();
    const Box allowed = bounds.grown(outskirts);
    for (Entity& entity : tick.world.entities) {
        const Parts& parts = tick.content[entity.parts];
        Body& body = entity.body;
        if (entity.gone || (entity.has(role::platform) && parts.platform->to != Vec2{})) {
            continue;
        }
        if (parts.weight) {
            if (is_plain || !move_specially(tick, entity, *parts.weight)) {
                move_with_weight(tick, solids[static_cast<int>(body.plane)], bounds, entity,
                                 *parts.weight);
            }
        } else if (parts.shot) {
            move_shot(tick, entity, *parts.shot);
        } else if (body.velocity != Vec2{} && !entity.has(role::platform | role::rigid)) {
            body.box = body.box.moved(take_whole_pixels(body));
        }
        if (!allowed.contains(body.box.corner())
                ? !allowed.overlaps(body.box)
                : body.box.y >= bounds.bottom() && (parts.weight || parts.rigid)) {
            lose(tick, entity);
        }
    }
}

void follow_pin(Tick& tick, Entity& entity) {
    follow(tick, entity, 0);
}

void follow_owners(Tick& tick) {
    if (!tick.any_pinned) {
        return;
    }
    for (Entity& entity : tick.world.entities) {
        if (entity.pinned && !entity.has(role::platform)) {
            follow(tick, entity, 0);
        }
    }
}

} // namespace afterglow
