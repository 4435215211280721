#include "engine/rules/step.h"
#include "engine/rules/systems.h"
#include "engine/world/stage.h"

namespace afterglow {
namespace {

bool free_from_wall(Tick& tick) {
    Box& box = tick.world.hero.body.box;
    for (int distance = 1; distance <= rescue_reach; ++distance) {
        for (const Point way : {Point{0, -1}, Point{-1, 0}, Point{1, 0}, Point{0, 1}}) {
            const Box place = box.moved(way * distance);
            if (!is_blocked(tick.round_hero(), place) && !is_stung(tick, place, place)) {
                box = place;
                return true;
            }
        }
    }
    return false;
}

} // namespace

void respawn_hero(Tick& tick) {
    return_to_checkpoint(tick.content, tick.world);
    free_kept_things(tick.content, tick.world);
    tick.announce(Cue::respawn, tick.world.hero.body.box.centre());
}

void kill_hero(Tick& tick) {
    World& world = tick.world;
    if (world.hero.fate != Fate::running) {
        return;
    }
    world.hero.fate = Fate::dead;
    world.hero.vitals = {};
    world.pause_ticks = tick.tuning.pause.death_ticks;
    ++world.deaths;
    const Point centre = world.hero.body.box.centre();
    tick.announce(Cue::death, {centre.x, std::min(centre.y, tick.room.bounds().bottom())});
}

void sit_out_pause(Tick& tick) {
    World& world = tick.world;
    world.pause_ticks = std::max(world.pause_ticks - 1, 0);
    if (world.pause_ticks > 0) {
        return;
    }
    if (world.hero.fate == Fate::dead) {
        respawn_hero(tick);
    } else {
        tick.announce(Cue::resume, world.hero.body.box.feet());
    }
}

bool keep_hero_in_bounds(Tick& tick) {
    const Box& box = tick.world.hero.body.box;
    const Box allowed = tick.room.bounds().grown(overhang);
    const bool lost = !box.shares_columns(allowed) || box.y >= allowed.bottom();
    if (!lost && !is_blocked(tick.round_hero(), box)) {
        return true;
    }
    const bool freed = !lost && free_from_wall(tick);
    if (!freed) {
        respawn_hero(tick);
    }
    tick.announce(Cue::rescue, box.centre());
    return freed;
}

} // namespace afterglow
