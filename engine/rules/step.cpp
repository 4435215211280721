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
    note_presses(tick, input);
    if (world.pause_ticks > 0 || world.hero.fate == Fate::dead) {
        sit_out_pause(tick);
        return;
    }
    gather_platforms(tick);
    if (!keep_hero_in_bounds(tick)) {
        return;
    }
    const Box hero_before = world.hero.body.box;
    steer_hero(tick, input);
    run_patrols(tick);
    move_platforms(tick);
    move_hero(tick);
    move_bodies(tick);
    resolve_touches(tick, hero_before);
    remove_destroyed(tick);
    ++world.room_tick;
    cross_room_edges(tick);
}

} // namespace afterglow
