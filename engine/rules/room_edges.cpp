#include "engine/rules/systems.h"
#include "engine/world/building.h"
#include "engine/world/handle.h"
#include "engine/world/rooms.h"

namespace afterglow {
namespace {

/// What the hero carries comes too, as a thing of the new room.
void change_room(Tick& tick, Id<Room> id) {
    World& world = tick.world;
    Hero& hero = world.hero;
    std::optional<Entity> load;
    if (const Entity* carried = carried_load(world)) {
        load =
            build_spawned(tick.content, carried->type, hero.body.box.feet(), carried->body.facing);
        load->guid = ++world.last_spawned;
        load->age = carried->age;
        load->handling = Handling::carried;
        std::erase_if(world.entities,
                      [&](const Entity& entity) { return entity.guid == hero.load; });
    }
    activate_room(tick.content, world, id);
    free_kept_things(tick.content, world);
    hero.body.plane = tick.content[id].has_front() ? hero.body.plane : Plane::back;
    hero.body.heading = tick.content[id].is_top_down() ? hero.body.heading : Heading::level;
    hero.load = load ? load->guid : 0;
    if (load) {
        world.entities.push_back(*load);
        put_in_order(world.entities);
        bring_load(tick);
    }
    tick.announce(Cue::enter_room, hero.body.box.feet());
    if (id == world.exit) {
        hero.fate = Fate::goal;
        tick.announce(Cue::goal, hero.body.box.centre());
    }
}

void enter(Tick& tick, Id<Room> id) {
    World& world = tick.world;
    Hero& hero = world.hero;
    const Room& next = tick.content[id];
    const Point shift = tick.room.origin - next.origin;
    if (next.bounds_on_map().bottom() <= tick.room.origin.y && hero.body.velocity.y < 0 &&
        !next.is_top_down() && hero.body.grip == Grip::none && !hero.swims) {
        hero.body.velocity.y = std::min(hero.body.velocity.y, -tick.tuning.jump.entry_speed);
        hero.hold_speed = std::min(hero.hold_speed, hero.body.velocity.y);
    }
    hero.body.box = hero.body.box.moved(shift);
    for (Event& event : tick.events) {
        event.at = event.at + shift;
    }
    TileChanges crumbled = world.holes; // the hero may be passing through one
    change_room(tick, id);
    for (TileChange& hole : crumbled) {
        hole.cell = hole.cell + tile_of(shift);
    }
    crumbled.insert(crumbled.end(), world.holes.begin(), world.holes.end());
    world.holes = fit_changes(tick.content, next, crumbled);
    world.pause_ticks = tick.tuning.pause.room_ticks;
}

void warp(Tick& tick, const LinkPart& link) {
    World& world = tick.world;
    Hero& hero = world.hero;
    const Placement& arrival = *find_placement(tick.content[link.room], link.guid);
    hero.body = {.box = Box::standing_at(arrival.feet(), hero.body.box.size()),
                 .velocity = {},
                 .remainder = {},
                 .contacts = {.floor = link.room != world.room},
                 .facing = arrival.spot.facing,
                 .heading = tick.content[link.room].is_top_down() ? Heading::down : Heading::level,
                 .plane = arrival.plane};
    hero.hold_ticks = hero.grace_ticks = hero.kick_ticks = hero.lent_ticks = hero.hop_ticks = 0;
    hero.drift = 0;
    hero.hugged_wall = Side::none;
    hero.force = Force::none;
    tick.events.clear(); // they belong to the place that has been left
    if (link.room != world.room) {
        change_room(tick, link.room);
    }
    bring_load(tick);
    world.pause_ticks = tick.tuning.pause.room_ticks;
    tick.announce(Cue::warp, hero.body.box.centre());
}

} // namespace

void cross_room_edges(Tick& tick) {
    const Hero& hero = tick.world.hero;
    const Point centre = hero.body.box.centre();
    if (hero.fate == Fate::running && tick.warp != nullptr) {
        warp(tick, *tick.warp);
        return;
    }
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
