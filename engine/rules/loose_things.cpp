#include "engine/base/angles.h"
#include "engine/physics/rigid.h"
#include "engine/physics/shove.h"
#include "engine/rules/systems.h"

/// \file
/// Hands the room's rigid entities to Box2D, and brings them back on to whole pixels.

namespace afterglow {
namespace {

/// The share of its speed that a thing keeps in each tick under water.
constexpr Fixed water_keeps = Fixed{88} / 100;
/// A knock this hard is heard, in pixels a tick.
constexpr Fixed least_thud = 2;
constexpr int scrape_cue_ticks = 14;

Vec2 centre_of(const Box& box, Vec2 remainder = {}) {
    return exact(box.corner()) + exact(box.size()) * (Fixed{1} / 2) + remainder;
}

/// An upright box that lies within the thing however it is turned.
Box core_of(const RigidPart& part, const Box& box) {
    if (!part.round && !part.rotates()) {
        return box;
    }
    const int half = std::min(box.width, box.height) / 3;
    return Box{box.centre().x, box.centre().y, 0, 0}.grown(half);
}

void float_in_water(Tick& tick, Body& body, const RigidPart& part) {
    int wet = 0;
    for (int y = body.box.y; y < body.box.bottom(); ++y) {
        wet += tick.traits(body.plane, {body.box.centre().x, y}).water ? 1 : 0;
    }
    if (wet == 0) {
        return;
    }
    if (body.velocity.y > least_thud && wet <= body.velocity.y.rounded()) {
        tick.announce(Cue::splash, body.box.feet() - Point{0, wet});
    }
    const Vec2 current = tick.traits(body.plane, body.box.feet() - Point{0, 1}).carry;
    body.velocity = current + (body.velocity - current) * water_keeps;
    body.velocity.y -= part.gravity * part.buoyancy * wet / body.box.height;
}

/// Seen from above, the ground is friction and a throw is a height. True if it came down.
bool slide_on_ground(const Tick& tick, Entity& entity, const RigidPart& part) {
    Tumble& tumble = entity.tumble;
    if (tumble.height == 0 && tumble.climb <= 0) {
        entity.body.velocity = approach(entity.body.velocity, current_at(tick, entity.body),
                                        part.friction * part.gravity);
        return false;
    }
    tumble.climb = std::max(tumble.climb - part.gravity, -top_rigid_speed);
    tumble.height = std::clamp(tumble.height + tumble.climb, Fixed{}, Fixed{screen_height});
    return tumble.height == 0;
}

RigidBody prepare(Tick& tick, Entity& entity) {
    const RigidPart& part = *tick.content[entity.parts].rigid;
    const Hero& hero = tick.world.hero;
    Body& body = entity.body;
    RigidBody rigid{.guid = entity.guid,
                    .part = &part,
                    .size = body.box.size(),
                    .centre = centre_of(body.box, body.remainder),
                    .angle = entity.tumble.angle,
                    .spin = entity.tumble.spin,
                    .plane = body.plane};
    if (tick.top_down) {
        rigid.touched = slide_on_ground(tick, entity, part);
    } else if (part.hinge == 0) {
        body.velocity.y += part.gravity;
        if (tick.room.has_traits) {
            float_in_water(tick, body, part);
            rigid.belt = is_in_water(tick, body) ? 0 : current_at(tick, body).x;
        }
    }
    rigid.velocity = approach({}, body.velocity, top_rigid_speed);
    const bool is_pulled = hero.labour == Labour::pull && hero.load == entity.guid;
    rigid.meets_hero = part.solid && entity.handling == Handling::none && !is_pulled &&
                       (tick.top_down || hero.body.box.bottom() > body.box.y + 2);
    if (part.bears() && !tick.top_down && hero.body.contacts.floor &&
        hero.body.plane == body.plane && stands_on(hero.body.box, block_of(tick.content, entity))) {
        rigid.load = tick.tuning.haul.mass * (part.gravity + hero.impact / 2);
        rigid.load_offset = hero.body.box.centre().x - body.box.centre().x;
    }
    return rigid;
}

/// Box2D finds a contact only after the overlap, so a fall is cut short at what lies still.
int room_to_fall(const Tick& tick, const Entity& entity, const RigidBody& rigid, int fall) {
    const Box& box = entity.body.box;
    const Box core = core_of(*rigid.part, box);
    const Box foot = rigid.part->round
                         ? Box{box.centre().x, box.y, 1, box.height}
                         : Box{core.x + 1, core.y, std::max(core.width - 2, 1), core.height};
    const auto stop_at = [&](const Box& other) {
        if (other.shares_columns(foot) && other.y >= foot.bottom()) {
            fall = std::min(fall, other.y - foot.bottom());
        }
    };
    for (const Mover& mover : tick.movers) {
        if (const Body& other = mover.entity->body;
            !mover.start.ramp && other.plane == rigid.plane && other.velocity.y < 1) {
            stop_at(other.box);
        }
    }
    if (rigid.meets_hero && tick.world.hero.body.plane == rigid.plane) {
        stop_at(tick.world.hero.body.box);
    }
    return fall > 0 ? clearance_below({tick.tiles(rigid.plane)}, foot, fall) : 0;
}

/// A crate that slides over a gap of just its own width drops into it. False if it met none.
bool drop_into_gap(const Tick& tick, Body& body, int distance) {
    const Solids solids = tick.solids(body.plane);
    const int way = sign(side_of(distance));
    for (int gone = 1; gone <= std::abs(distance) && is_supported(solids, body.box); ++gone) {
        const Box over = body.box.moved({gone * way, 0});
        if (!is_supported(solids, over) &&
            obstacle_at(solids, {over.x + way, over.bottom(), over.width, 1}) == Obstacle::wall &&
            !is_blocked({solids.tiles}, over)) {
            body.box = over;
            body.remainder = {};
            body.velocity = {0, 1};
            return true;
        }
    }
    return false;
}

/// The whole pixels nearest to `way` by which `core` can be moved and be outside the terrain.
Point nearest_way(const Solids& terrain, const Box& core, Vec2 way) {
    const Point whole = way.rounded();
    if (!is_blocked(terrain, core.moved(whole))) {
        return whole;
    }
    const auto miss = [&](Point each) { return dot(exact(each) - way, exact(each) - way); };
    const auto opening = nearest_opening(terrain, core.moved(whole), top_rigid_speed.rounded());
    Point best = opening ? opening->corner() - core.corner() : Point{};
    for_each_point(Box{whole.x, whole.y, 1, 1}.grown(1), [&](Point each) {
        best = miss(each) < miss(best) && !is_blocked(terrain, core.moved(each)) ? each : best;
    });
    return best;
}

/// Puts it on the whole pixels nearest to where Box2D left it that are outside the terrain.
void place(const Tick& tick, Entity& entity, const RigidBody& rigid) {
    Body& body = entity.body;
    Vec2 way = rigid.centre - centre_of(body.box);
    if (!tick.top_down) {
        if (rigid.part->solid && drop_into_gap(tick, body, way.x.rounded())) {
            return;
        }
        if (const int fall = way.y.rounded(); fall > 1) {
            const int room = room_to_fall(tick, entity, rigid, fall);
            way.y = room < fall ? room : way.y;
        }
    }
    const Point moved = nearest_way({tick.tiles(body.plane)}, core_of(*rigid.part, body.box), way);
    body.box = body.box.moved(moved);
    body.remainder = approach({}, way - exact(moved), 1);
}

/// A solid platform has come as far as its middle.
bool is_crushed(const Tick& tick, const Body& body) {
    return std::ranges::any_of(tick.movers, [&](const Mover& mover) {
        const Entity& platform = *mover.entity;
        return platform.has(role::platform) && mover.start.solid &&
               platform.body.plane == body.plane &&
               platform.body.box.grown(-1).contains(body.box.centre());
    });
}

void settle(Tick& tick, Entity& entity, const RigidBody& rigid) {
    const RigidPart& part = *rigid.part;
    Body& body = entity.body;
    entity.tumble.angle = rigid.angle;
    entity.tumble.spin = rigid.spin;
    if (part.hinge > 0) {
        body.velocity = {};
        return;
    }
    const Vec2 change = rigid.velocity - approach({}, body.velocity, top_rigid_speed);
    const Fixed knock = rigid.touched ? std::max(abs(change.x), abs(change.y)) : 0;
    body.velocity = rigid.velocity;
    place(tick, entity, rigid);
    body.contacts = {.floor = rigid.touched};
    keep_inside(tick, body);
    const bool lands =
        entity.handling == Handling::thrown &&
        (rigid.touched || body.contacts.wall != Side::none || is_in_water(tick, body));
    entity.handling = lands ? Handling::none : entity.handling;
    if (is_crushed(tick, body) ||
        (part.smash_speed > 0 &&
         ((lands && (tick.top_down || !is_in_water(tick, body))) || knock >= part.smash_speed))) {
        smash(tick, entity);
    } else if (knock >= least_thud) {
        tick.announce(Cue::thud, body.box.feet());
    } else if (entity.guid == tick.world.hero.load && body.velocity.rounded() != Point{} &&
               tick.world.room_tick % scrape_cue_ticks == 0) {
        tick.announce(Cue::scrape, body.box.feet(), opposite(side_of(body.velocity.x)));
    }
}

/// The platforms, which have already advanced, and the hero.
void add_obstacles(const Tick& tick, std::vector<RigidBody>& bodies) {
    for (const Mover& mover : tick.movers) {
        if (const Entity& entity = *mover.entity;
            entity.has(role::platform) && (mover.start.solid || !tick.top_down)) {
            const Body& body = entity.body;
            bodies.push_back({.guid = entity.guid,
                              .size = body.box.size(),
                              .centre = centre_of(body.box, body.remainder) - body.velocity,
                              .velocity = approach({}, body.velocity, top_rigid_speed),
                              .plane = body.plane,
                              .one_way = !mover.start.solid});
        }
    }
    const Body& hero = tick.world.hero.body;
    bodies.push_back({.guid = hero_guid,
                      .size = hero.box.size(),
                      .centre = centre_of(hero.box),
                      .plane = hero.plane});
}

} // namespace

Block block_of(const Content& content, const Entity& entity) {
    const Parts& parts = content[entity.parts];
    const Box& box = entity.body.box;
    if (parts.platform || parts.rigid->hinge == 0) {
        return {box, !parts.platform || parts.platform->solid};
    }
    constexpr int fineness = 16;
    const int angle = (entity.tumble.angle * fineness).rounded();
    const Point half =
        Vec2{sine(angle + quarter_turn * fineness, full_turn * fineness) * box.width / 2,
             sine(angle, full_turn * fineness) * box.width / 2}
            .rounded();
    return {{box.centre().x - half.x, box.y - half.y, std::max(2 * half.x, 1), box.height},
            false,
            true,
            -2 * half.y};
}

void smash(Tick& tick, Entity& entity) {
    if (tick.content[entity.parts].health) {
        wound(tick, entity, entity.vitals.health);
    } else if (!entity.gone) {
        end_entity(tick, entity);
    }
}

void move_loose_things(Tick& tick) {
    World& world = tick.world;
    if ((tick.roles & role::rigid) == 0) {
        world.impulses.clear();
        return;
    }
    std::vector<Entity*> things;
    std::vector<RigidBody> bodies;
    for (Entity& entity : world.entities) {
        if (entity.guid != world.hero.load && entity.handling == Handling::carried) {
            entity.handling = Handling::none;
        }
        if (entity.has(role::rigid) && !entity.gone && !entity.pinned &&
            entity.handling != Handling::carried) {
            things.push_back(&entity);
            bodies.push_back(prepare(tick, entity));
        }
    }
    add_obstacles(tick, bodies);
    if (!world.outline) {
        world.outline = std::make_shared<const Outline>(tick.room, world.holes);
    }
    step_rigid_bodies(*world.outline, bodies, world.impulses);
    for (std::size_t i = 0; i < things.size(); ++i) {
        settle(tick, *things[i], bodies[i]);
    }
}

} // namespace afterglow
