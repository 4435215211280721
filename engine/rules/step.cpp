#include "engine/rules/step.h"

#include "engine/rules/systems.h"

namespace afterglow {

void step(const Content& content, World& world, Input input, Events& events) {
    events.clear();
    if (world.hero.fate == Fate::goal) {
        return;
    }
    ++world.tick;
    Tick tick{content, world, events};
    if (!take_orders(tick, input)) {
        return;
    }
    if (world.pause_ticks > 0 || world.hero.fate == Fate::dead) {
        sit_out_pause(tick);
        return;
    }
    gather_movers(tick);
    if (!keep_hero_in_bounds(tick)) {
        return;
    }
    const Box hero_before = world.hero.body.box;
    world.gear.tick_boosts(content);
    suffer_hero(tick);
    handle_loads(tick, input);
    wield_weapons(tick, input);
    work_magnet(tick, input);
    steer_hero(tick, input);
    run_behaviours(tick);
    move_platforms(tick);
    move_hero(tick);
    move_bodies(tick);
    follow_owners(tick);
    work_devices(tick);
    bring_load(tick);
    deal_blows(tick);
    resolve_touches(tick, hero_before);
    change_tiles(tick);
    settle_entities(tick);
    ++world.room_tick;
    cross_room_edges(tick);
}

} // namespace afterglow
