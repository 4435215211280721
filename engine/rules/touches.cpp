#include "engine/rules/systems.h"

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

void take(Tick& tick, Entity& entity, const PickupPart& pickup) {
    World& world = tick.world;
    world.gems += pickup.gems;
    if (pickup.gear) {
        world.gear.add(tick.content, pickup.gear);
        world.pause_ticks = tick.tuning.pause.gear_ticks;
    }
    tick.announce(pickup.gear ? Cue::gear : Cue::gem, entity.body.box.centre());
    tick.destroy(entity);
}

void touch(Tick& tick, Entity& entity) {
    const Parts& parts = parts_of(tick.room, entity);
    World& world = tick.world;
    if (parts.checkpoint && world.checkpoint != entity.guid) {
        world.checkpoint = entity.guid;
        world.checkpoint_room = world.room;
    }
    if (parts.checkpoint && !entity.lit) {
        entity.lit = true;
        tick.announce(Cue::checkpoint, entity.body.box.centre());
    }
    if (parts.goal) {
        entity.lit = true;
        world.hero.fate = Fate::goal;
        tick.announce(Cue::goal, entity.body.box.centre());
    }
    if (parts.pickup) {
        take(tick, entity, *parts.pickup);
    }
}

} // namespace

void resolve_touches(Tick& tick, const Box& before) {
    const Hero& hero = tick.world.hero;
    if (hero.fate != Fate::running) {
        return;
    }
    const Box now = hero.body.box;
    const Box swept = before.joined(now);
    bool hurt = along_way(before, now,
                          [&](const Box& box) { return touches_spikes(tick.room.shapes, box); });
    for (Entity& entity : tick.world.entities) {
        if (!swept.overlaps(entity.body.box) || entity.guid == 0) {
            continue;
        }
        const Parts& parts = parts_of(tick.room, entity);
        const Box reach = parts.checkpoint || parts.goal
                              ? open_part(tick.room.shapes, entity.body.box)
                              : entity.body.box;
        if (along_way(before, now, [&](const Box& box) { return box.overlaps(reach); })) {
            hurt |= parts.hazard.has_value();
            touch(tick, entity);
        }
    }
    if (hurt) {
        kill_hero(tick);
    }
}

} // namespace afterglow
