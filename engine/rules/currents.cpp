#include "engine/physics/glide.h"
#include "engine/physics/sweep.h"
#include "engine/rules/systems.h"

/// \file
/// Conveyors and water.

namespace afterglow {
namespace {

/// A floating hero's middle is this far under the surface.
constexpr int draught = 2;
/// From this near the surface, the hero can jump out.
constexpr int breaching_depth = 8;
/// Of the swimming acceleration: how much harder water slows a plunge.
constexpr int plunge_drag = 4;

/// This tick's share of a steady speed. It needs no remainder of its own.
int pixels_of(Fixed speed, int tick) {
    const auto gone = [&](std::int64_t ticks) { return ticks * speed.raw / Fixed::one; };
    return static_cast<int>(gone(std::int64_t{tick} + 1) - gone(tick));
}

/// What a body is in: by its middle or, seen from above, by its feet.
const Traits& surroundings(const Tick& tick, const Body& body) {
    return tick.traits(body.plane,
                       tick.top_down ? body.box.feet() - Point{0, 2} : body.box.centre());
}

} // namespace

bool is_in_water(const Tick& tick, const Body& body) {
    return tick.room.has_traits && surroundings(tick, body).water;
}

Vec2 current_at(const Tick& tick, const Body& body) {
    if (!tick.room.has_traits) {
        return {};
    }
    if (const Traits& round = surroundings(tick, body); tick.top_down || round.water) {
        return round.carry;
    }
    const Box& box = body.box;
    for (const int x : {box.centre().x, box.x, box.right() - 1}) {
        if (const Point under{x, box.bottom()};
            body.contacts.floor && is_supported({tick.tiles(body.plane)}, {x, under.y - 1, 1, 1})) {
            return {tick.traits(body.plane, under).carry.x, 0};
        }
    }
    return {};
}

Vec2 drift_with_current(Tick& tick, Body& body) {
    const Vec2 current = current_at(tick, body);
    if (current != Vec2{}) {
        const Point way{pixels_of(current.x, tick.world.room_tick),
                        pixels_of(current.y, tick.world.room_tick)};
        const Solids solids = tick.solids(body.plane);
        static_cast<void>(tick.top_down
                              ? glide(solids, body.box, way)
                              : sweep(solids, body.box, way, {.hugs_floor = body.contacts.floor}));
    }
    return current;
}

void wet_hero(Tick& tick) {
    Hero& hero = tick.world.hero;
    const Body& body = hero.body;
    const bool swims = is_in_water(tick, body);
    if (swims != hero.swims && (tick.top_down || abs(body.velocity.y) > tick.tuning.swim.speed)) {
        const Point centre = body.box.centre();
        const int surface = tile_of(centre.y + tile_size / 2) * tile_size;
        tick.announce(Cue::splash, {centre.x, tick.top_down ? body.box.bottom() : surface});
    }
    hero.swims = swims;
    hero.vitals.burn_ticks = swims ? 0 : hero.vitals.burn_ticks;
}

bool swim(Tick& tick, Input input) {
    const SwimTuning& tuning = tick.tuning.swim;
    Hero& hero = tick.world.hero;
    Body& body = hero.body;
    const auto is_under = [&](int depth) {
        return tick.traits(body.plane, body.box.centre() - Point{0, depth}).water;
    };
    if (!hero.swims || (hero.hold_ticks > 0 && !is_under(breaching_depth))) {
        return false;
    }
    hero.hugged_wall = Side::none;
    hero.air_jumps = hero.hold_ticks = hero.kick_ticks = 0;
    hero.drift = 0;
    const Point way = input.way();
    if (hero.buffer_ticks > 0 && !hero.vitals.is_helpless()) {
        if (!is_under(breaching_depth)) {
            hero.grace_ticks = 1;
            return false;
        }
        hero.buffer_ticks = 0;
        body.velocity.y = tuning.stroke_speed * (way.y > 0 ? 1 : -1);
        tick.announce(Cue::stroke, body.box.centre(), body.facing);
    }
    const Fixed rise = !is_under(draught) ? 0 : (way.y < 0 ? tuning.speed : tuning.rise_speed);
    const Fixed sinking = way.y > 0 ? tuning.speed : -rise;
    const bool plunges = body.velocity.y > (way.y > 0 ? tuning.stroke_speed : 0) ||
                         body.velocity.y < -tuning.stroke_speed || !is_under(draught);
    body.velocity = {
        approach(body.velocity.x, tuning.speed * way.x, tuning.acceleration),
        approach(body.velocity.y, sinking, tuning.acceleration * (plunges ? plunge_drag : 1))};
    body.facing = way.x == 0 ? body.facing : side_of(way.x);
    return true;
}

} // namespace afterglow
