#include "engine/rules/systems.h"
#include "engine/world/rooms.h"

namespace afterglow {
namespace {

void enter(Tick& tick, Id<Room> id) {
    World& world = tick.world;
    Hero& hero = world.hero;
    const Room& next = tick.content[id];
    const Point shift = tick.room.origin - next.origin;
    if (next.bounds_on_map().bottom() <= tick.room.origin.y && hero.body.velocity.y < 0) {
        hero.body.velocity.y = std::min(hero.body.velocity.y, -tick.tuning.jump.entry_speed);
        hero.hold_speed = std::min(hero.hold_speed, hero.body.velocity.y);
    }
    hero.body.box = hero.body.box.moved(shift);
    for (Event& event : tick.events) {
        event.at = event.at + shift;
    }
    activate_room(tick.content, world, id);
    world.pause_ticks = tick.tuning.pause.room_ticks;
    tick.announce(Cue::enter_room, hero.body.box.feet());
    if (id == world.exit) {
        hero.fate = Fate::goal;
        tick.announce(Cue::goal, hero.body.box.centre());
    }
}

} // namespace

void cross_room_edges(Tick& tick) {
    const Hero& hero = tick.world.hero;
    const Point centre = hero.body.box.centre();
    if (hero.fate != Fate::running || tick.room.bounds().contains(centre)) {
        return;
    }
    for (const Id<Room> id : tick.room.neighbours) {
        if (tick.content[id].bounds_on_map().contains(centre + tick.room.origin)) {
            enter(tick, id);
            return;
        }
    }
    if (hero.body.box.y >= tick.room.bounds().bottom()) {
        kill_hero(tick);
    }
}

} // namespace afterglow
