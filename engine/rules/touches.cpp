#include "engine/rules/systems.h"
#include "engine/world/handle.h"

namespace afterglow {
namespace {

/// The hero's way is looked at this often, in pixels, so no speed skips over anything.
constexpr int look_interval = 8;

/// Whether `touches` holds for the box anywhere on the straight way after `from`, up to `to`.
template <class Test>
bool along_way(const Box& from, const Box& to, Test&& touches) {
    const Point way = to.corner() - from.corner();
    const int looks = std::max(std::abs(way.x), std::abs(way.y)) / look_interval + 1;
    for (int look = 1; look < looks; ++look) {
        if (touches(from.moved(way * look / looks))) {
            return true;
        }
    }
    return touches(to);
}

/// Food waits for a hero who is hurt, and supplies for one who has room.
bool is_wanted(const Tick& tick, const PickupPart& pickup) {
    if (pickup.gems > 0 || pickup.coins > 0 || pickup.then) {
        return true;
    }
    if (pickup.gear) {
        const int most = tick.content[pickup.gear].most;
        return most == 1 || tick.world.gear.count_of(pickup.gear) < most;
    }
    return pickup.health == 0 || tick.world.hero.vitals.health < tick.tuning.combat.health;
}

void take(Tick& tick, Entity& entity, const PickupPart& pickup) {
    World& world = tick.world;
    const auto gain = [&](int& total, int more, Cue cue) {
        if (more > 0) {
            total = std::min(total + more, any_number.max);
            tick.announce(cue, entity.body.box.centre());
        }
    };
    gain(world.gems, pickup.gems, Cue::gem);
    gain(world.coins, pickup.coins, Cue::coin);
    if (pickup.gear) {
        give_gear(tick, pickup.gear, pickup.count);
    }
    heal_hero(tick, pickup.health);
    perform(tick, entity, pickup.then);
    end_entity(tick, entity);
}

void rest_at(Tick& tick, Entity& entity) {
    World& world = tick.world;
    if (!entity.spawned) { // only what is placed is sure to be there to return to
        world.checkpoint = entity.guid;
        world.checkpoint_room = world.room;
    }
    if (!entity.lit) {
        entity.lit = true;
        tick.announce(Cue::checkpoint, entity.body.box.centre());
    }
    world.gear.restock(tick.content);
    world.hero.vitals.poison_ticks = world.hero.vitals.burn_ticks = 0;
    heal_hero(tick, tick.tuning.combat.health);
    tick.announce(Cue::rest, entity.body.box.centre());
}

/// `arrives` if the hero was not touching it before.
void touch(Tick& tick, Entity& entity, bool arrives) {
    const Parts& parts = tick.content[entity.parts];
    if (parts.checkpoint && (arrives || !entity.lit || tick.world.room_tick == 0)) {
        rest_at(tick, entity);
    }
    if (parts.goal) {
        entity.lit = true;
        tick.world.hero.fate = Fate::goal;
        tick.announce(Cue::goal, entity.body.box.centre());
    }
    if (end_of_warp(tick.content, parts) != nullptr &&
        (parts.warp->asks ? tick.world.hero.uses : arrives) &&
        holds(tick, entity, parts.warp->only_if)) {
        tick.warp = &*parts.link;
    }
    if (parts.trader && tick.world.hero.uses) {
        tick.announce(Cue::trade, entity.body.box.centre());
    }
    if (parts.pickup && is_wanted(tick, *parts.pickup)) {
        take(tick, entity, *parts.pickup);
    }
}

/// Where the two planes have the same ground, what waits there is for a hero on either.
bool is_within_reach(const Tick& tick, const Entity& entity) {
    const Parts& parts = tick.content[entity.parts];
    const Point cell = tile_of(entity.body.box.feet() - Point{0, 1});
    const auto is_shared = [&](int down) {
        return tick.room.front_tiles.nearest(cell + Point{0, down}) == 0;
    };
    return entity.body.plane == tick.world.hero.body.plane ||
           (!parts.harm && !parts.hazard && tick.room.has_front() && is_shared(0) &&
            (tick.top_down || is_shared(1)));
}

} // namespace

void give_gear(Tick& tick, Id<Gear> gear, int count) {
    World& world = tick.world;
    const int kinds = world.gear.count();
    const int most_health = tick.tuning.combat.health;
    const Id<Gear> charging = world.gear.in(world.hero.hand);
    world.gear.add(tick.content, gear, count);
    if (world.gear.in(world.hero.hand) != charging) {
        world.hero.hand = Hand::none;
    }
    heal_hero(tick, tick.tuning.combat.health - most_health);
    if (count > 0) {
        tick.events.push_back({.cue = Cue::gear, .at = world.hero.body.box.centre(), .gear = gear});
    }
    if (world.gear.count() > kinds) {
        world.pause_ticks = std::max(world.pause_ticks, tick.tuning.pause.gear_ticks);
    }
}

void resolve_touches(Tick& tick, const Box& before) {
    Hero& hero = tick.world.hero;
    const Box now = hero.body.box;
    const Box swept = before.joined(now);
    bool killed =
        along_way(before, now, [&](const Box& box) { return is_stung(tick, before, box); });
    for (Entity& entity : tick.world.entities) {
        if (!swept.overlaps(entity.body.box.grown(entity.reach)) || entity.gone ||
            !is_within_reach(tick, entity) || hero.fate != Fate::running) {
            continue;
        }
        const Parts& parts = tick.content[entity.parts];
        const Box reach = parts.checkpoint || parts.goal
                              ? open_part(tick.room, tick.tiles(hero.body.plane), entity.body.box)
                              : entity.body.box;
        if (along_way(before, now, [&](const Box& box) { return box.overlaps(reach); })) {
            killed |= parts.hazard.has_value();
            touch(tick, entity, !before.overlaps(reach));
        }
        if (parts.harm && !entity.source && !(parts.rigid && parts.rigid->lifts) && !entity.gone) {
            strike_hero(tick, entity);
        }
    }
    hero.uses = false;
    if (killed) {
        kill_hero(tick);
    }
}

} // namespace afterglow
