#include "engine/base/angles.h"
#include "engine/physics/shove.h"
#include "engine/rules/systems.h"
#include "engine/world/handle.h"

namespace afterglow {
namespace {

// A magnet's score is the cosine of its angle from the aim, changed by these.
constexpr Fixed least_to_take_over = Fixed{3} / 10;
constexpr Fixed bonus_for_lock = Fixed{1} / 25;
/// At the end of the range, for a stick or mouse and for keys.
constexpr Fixed aimed_distance_cost = Fixed{1} / 20;
constexpr Fixed keyed_distance_cost = Fixed{1} / 2;

/// A magnet in use is kept until it is this much of the range away.
constexpr Fixed kept_range = Fixed{5} / 4;

/// A magnet beside or beneath the hero pushes as if from this many pixels lower, so that a launch
/// goes up even if it is not made from dead centre.
constexpr int launch_depth = 28;

Force force_asked_by(Input input) {
    if (input.has(Button::pull) == input.has(Button::push)) {
        return Force::none;
    }
    return input.has(Button::pull) ? Force::pull : Force::push;
}

Charge charge_of(const Tick& tick, const Entity& magnet) {
    return tick.content[magnet.parts].magnet->charge;
}

bool answers(const Tick& tick, const Entity& magnet, Force force) {
    return force == Force::none ||
           charge_of(tick, magnet) != (force == Force::pull ? Charge::negative : Charge::positive);
}

Point way_to(const Tick& tick, const Entity& magnet) {
    return magnet.body.box.centre() - tick.world.hero.body.box.centre();
}

bool is_within(const Tick& tick, const Entity& entity, Fixed share) {
    return entity.has(role::magnet) && !entity.gone &&
           entity.body.plane == tick.world.hero.body.plane &&
           length_of(way_to(tick, entity)) <= (share * tick.tuning.magnet.range).rounded();
}

/// Left or right alone aims at what would take the hero that way: ahead and above for a pull, and
/// behind and below for a push.
Vec2 aim_for(const Tick& tick, const Entity& magnet, Input input) {
    if (input.aim != 0) {
        return turned({1, 0}, -input.aim_degrees());
    }
    const Body& body = tick.world.hero.body;
    const Point way = input.way();
    if (way.y != 0 || tick.top_down) {
        return direction_of(way == Point{} ? body.ahead() : way);
    }
    const int ahead = way.x != 0 ? way.x : sign(body.facing);
    if (magnet.has(role::rigid)) {
        return exact({ahead, 0});
    }
    const bool pushes =
        charge_of(tick, magnet) == Charge::negative || force_asked_by(input) == Force::push;
    return direction_of(pushes ? Point{-way.x, 2} : Point{ahead, -1});
}

/// While a magnet is in use the keys steer, and only a stick or the mouse aims.
const Entity* choose_magnet(const Tick& tick, Input input, Force wanted) {
    const Hero& hero = tick.world.hero;
    const bool in_use = hero.force != Force::none && wanted != Force::none;
    const Entity* locked = resolve(std::as_const(tick.world), {hero.lock});
    locked =
        locked != nullptr && is_within(tick, *locked, in_use ? kept_range : 1) ? locked : nullptr;
    const bool fits = locked != nullptr && (input.aim != 0 || answers(tick, *locked, wanted));
    if (fits && input.aim == 0 && (in_use || input.way() == Point{})) {
        return locked;
    }
    const Entity* best = locked;
    Fixed best_score = -2;
    for (const Entity& entity : tick.world.entities) {
        if (!is_within(tick, entity, 1) || (input.aim == 0 && !answers(tick, entity, wanted))) {
            continue;
        }
        const Point way = way_to(tick, entity);
        const Fixed straightness = dot(direction_of(way), aim_for(tick, entity, input));
        const Fixed score = straightness + (&entity == locked ? bonus_for_lock : 0) -
                            (input.aim != 0 ? aimed_distance_cost : keyed_distance_cost) *
                                length_of(way) / tick.tuning.magnet.range;
        if (score > best_score && (!fits || straightness >= least_to_take_over)) {
            best = &entity;
            best_score = score;
        }
    }
    return best;
}

Fixed strength_of(Input input) {
    return Fixed{input.strength} / Input::full_strength;
}

void drag(const Tick& tick, Entity& thing, Input input) {
    const MagnetTuning& tuning = tick.tuning.magnet;
    const Hero& hero = tick.world.hero;
    if (!tick.top_down && stands_on(hero.body.box, {thing.body.box})) {
        return;
    }
    Point line = way_to(tick, thing) * (hero.force == Force::pull ? -1 : 1);
    if (!tick.top_down && thing.body.contacts.floor && line.y > 0) {
        line.y = 0; // it slides, and is not just pressed into its floor
    }
    const Vec2 way = direction_of(line);
    hasten(thing.body, way, tuning.haul_speed * strength_of(input),
           tuning.haul / tick.content[thing.parts].rigid->mass);
}

/// It draws the hero in, and like a rope does not let the hero out again, which makes a swing.
/// It plucks a standing hero off the floor.
Vec2 pulled(const Tick& tick, Vec2 velocity, Point way, Input input) {
    const MagnetTuning& tuning = tick.tuning.magnet;
    const int distance = length_of(way);
    if (distance <= tuning.slack) {
        return velocity;
    }
    const Vec2 inward = direction_of(way);
    const Fixed around = dot(velocity, {inward.y, -inward.x});
    const Fixed strength = strength_of(input);
    velocity = velocity + inward * (input.has(Button::down) ? 0 : tuning.pull * strength);
    const bool plucks = tick.world.hero.body.contacts.floor && !tick.top_down && way.y < -tile_size;
    const Fixed least_inward = plucks ? tuning.hold * strength : around * around / (2 * distance);
    return velocity + inward * std::clamp(least_inward - dot(velocity, inward), Fixed{},
                                          tuning.hold * strength);
}

Vec2 pushed(const Tick& tick, Vec2 velocity, Point way, Input input) {
    const MagnetTuning& tuning = tick.tuning.magnet;
    const Fixed nearness = Fixed{std::max(tuning.range - length_of(way), 0)} / tuning.range;
    const Vec2 inward =
        direction_of(way + Point{0, way.y >= -tile_size / 2 && !tick.top_down ? launch_depth : 0});
    return velocity - inward * (tuning.push * nearness * strength_of(input));
}

/// Null unless the magnet is moving the hero.
const Entity* anchor_of(const Tick& tick) {
    const Hero& hero = tick.world.hero;
    const Entity* magnet =
        hero.force == Force::none ? nullptr : resolve(std::as_const(tick.world), {hero.lock});
    return magnet != nullptr && !magnet->has(role::rigid) ? magnet : nullptr;
}

} // namespace

void hasten(Body& body, Vec2 way, Fixed speed, Fixed most) {
    body.velocity =
        body.velocity + way * std::clamp(speed - dot(body.velocity, way), Fixed{}, most);
}

void work_magnet(Tick& tick, Input input) {
    Hero& hero = tick.world.hero;
    if ((tick.roles & role::magnet) == 0 || !tick.world.gear.grants(Ability::magnet) ||
        hero.labour == Labour::carry) {
        hero.force = Force::none;
        hero.lock = 0;
        return;
    }
    const Force wanted = hero.vitals.is_helpless() ? Force::none : force_asked_by(input);
    const Entity* magnet = choose_magnet(tick, input, wanted);
    magnet = magnet != nullptr ? magnet : choose_magnet(tick, input, Force::none);
    const Force force = magnet != nullptr && answers(tick, *magnet, wanted) ? wanted : Force::none;
    if (magnet != nullptr) {
        const Point at = magnet->body.box.centre();
        if (force != Force::none && (force != hero.force || magnet->guid != hero.lock)) {
            tick.announce(force == Force::pull ? Cue::pull : Cue::push, at);
        } else if (force != wanted && force_asked_by(tick.pressed) != Force::none) {
            tick.announce(Cue::refuse, at);
        } else if (magnet->guid != hero.lock) {
            tick.announce(Cue::lock_on, at);
        }
    }
    hero.lock = magnet != nullptr ? magnet->guid : 0;
    hero.force = force;
    Handle handle{hero.lock};
    if (Entity* thing = resolve(tick.world, handle);
        thing != nullptr && force != Force::none && thing->has(role::rigid)) {
        drag(tick, *thing, input);
    }
}

bool swing(Tick& tick, Input input) {
    Hero& hero = tick.world.hero;
    Body& body = hero.body;
    if (body.contacts.floor || anchor_of(tick) == nullptr ||
        (hero.buffer_ticks > 0 && hero.grace_ticks > 0)) {
        return false;
    }
    const MagnetTuning& tuning = tick.tuning.magnet;
    body.velocity =
        (body.velocity + Vec2{tuning.steer * sign(input.steering()), tick.tuning.fall.gravity}) *
        (1 - tuning.drag);
    body.facing = input.steering() == Side::none ? body.facing : input.steering();
    hero.hugged_wall = Side::none;
    hero.hold_ticks = hero.kick_ticks = hero.air_jumps = 0;
    return true;
}

void feel_magnet(Tick& tick, Input input) {
    const Entity* magnet = anchor_of(tick);
    if (magnet == nullptr) {
        return;
    }
    Hero& hero = tick.world.hero;
    const Vec2 velocity = (hero.force == Force::pull ? pulled : pushed)(
        tick, hero.body.velocity, way_to(tick, *magnet), input);
    launch_hero(tick, approach({}, velocity, tick.tuning.magnet.speed));
}

} // namespace afterglow
