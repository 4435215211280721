#pragma once

#include "engine/ai/thinker.h"
#include "engine/rules/tick.h"

/// \file
/// The systems that `step` calls.

namespace afterglow {

// orders.cpp
/// Takes in the presses and the command, even while play stands still. False if that took a return
/// to the checkpoint, which ends the tick.
[[nodiscard]] bool take_orders(Tick& tick, Input input);

// hero_control.cpp
void steer_hero(Tick& tick, Input input);
void move_hero(Tick& tick);
/// Gives the hero a velocity, which steering wears off only slowly.
void launch_hero(Tick& tick, Vec2 velocity);
/// A jump in the next few ticks takes this speed along.
void lend_speed(Tick& tick, Vec2 velocity);

// climbing.cpp
/// Steers and moves a hero who holds a ladder, a pole or a bar. False if the hero does not.
[[nodiscard]] bool climb(Tick& tick, Input input);
[[nodiscard]] Point held_point(const Body& hero);

// currents.cpp
[[nodiscard]] bool is_in_water(const Tick& tick, const Body& body);
/// That of the conveyor that it stands on, or of the water that it is in.
[[nodiscard]] Vec2 current_at(const Tick& tick, const Body& body);
/// Moves it by one tick of that current, and gives the current.
Vec2 drift_with_current(Tick& tick, Body& body);
/// Notes whether the hero is in water.
void wet_hero(Tick& tick);
/// Steers a hero who is in water. False if the hero is not, or is jumping out.
[[nodiscard]] bool swim(Tick& tick, Input input);

// roaming.cpp
/// Steers the hero in a top-down room.
void roam(Tick& tick, Input input);

// magnets.cpp
/// Moves the lock, turns the force on or off, and drags what is loose.
void work_magnet(Tick& tick, Input input);
/// Steers a hero who flies on a magnet. False if the hero does not.
[[nodiscard]] bool swing(Tick& tick, Input input);
/// Adds the force of a fixed magnet to the hero's velocity.
void feel_magnet(Tick& tick, Input input);
/// Brings a body's speed along `way` up toward `speed`, by at most `most`.
void hasten(Body& body, Vec2 way, Fixed speed, Fixed most);

// hauling.cpp
/// Null if the hero carries nothing.
[[nodiscard]] Entity* carried_load(World& world);
void handle_loads(Tick& tick, Input input);
/// Puts what the hero carries over the hero's head.
void bring_load(Tick& tick);

// loose_things.cpp
void move_loose_things(Tick& tick);
/// For a platform or a rigid entity.
[[nodiscard]] Block block_of(const Content& content, const Entity& entity);
/// Ends it as a defeat would.
void smash(Tick& tick, Entity& entity);

// creeping.cpp
/// Each is false, having moved nothing, if the entity has nothing to hold and so must fall.
[[nodiscard]] bool move_clinger(Tick& tick, Entity& entity);
[[nodiscard]] bool move_rider(Tick& tick, Entity& entity);
[[nodiscard]] bool faces_end_of_rail(const Tick& tick, const Body& body, Side way);

// devices.cpp
void work_devices(Tick& tick);
/// False if the hero is on none.
[[nodiscard]] bool drop_from_balcony(Tick& tick);
/// Whether the hero, an enemy or a loose thing is in its box.
[[nodiscard]] bool is_weighed(const Tick& tick, const Entity& entity);

// tile_changes.cpp
void change_tiles(Tick& tick);
/// For a room that has just been built: moves what was left in a hole out of the tile that is back.
void free_kept_things(const Content& content, World& world);

// tile_blows.cpp
/// Lets its hit boxes break tiles, or knock on them.
void strike_tiles(Tick& tick, const Entity& attacker);
/// The same for a shot that could not go to `where`.
void strike_wall(Tick& tick, const Entity& shot, const Box& where);
[[nodiscard]] bool is_in_secret(const Tick& tick, const Body& body);
/// Whether a tile kills a hero who has come to `box` from `from`.
[[nodiscard]] bool is_stung(const Tick& tick, const Box& from, const Box& box);

// weapons.cpp
void wield_weapons(Tick& tick, Input input);

// senses.cpp
[[nodiscard]] bool holds(Tick& tick, Entity& self, const Condition& condition);
void perform(Tick& tick, Entity& self, const Consequence& consequence);
[[nodiscard]] bool faces_ledge(const Tick& tick, const Entity& entity, Side side);

// behaviours.cpp
void run_behaviours(Tick& tick);

// actions.cpp
/// One tick of any action but a walk seen from the side.
[[nodiscard]] Status act(Tick& tick, Entity& self, const Node& action);
/// What is left of `speed` after poison.
[[nodiscard]] inline Fixed pace_of(const Tick& tick, const Entity& entity, Fixed speed) {
    return entity.vitals.poison_ticks > 0 ? speed * tick.tuning.combat.poisoned_pace : speed;
}

// bodies.cpp
void move_bodies(Tick& tick);
/// Doorways are for the hero alone.
void keep_inside(const Tick& tick, Body& body);
/// Moves a pinned entity as far as its pin has moved.
void follow_pin(Tick& tick, Entity& entity);
/// The same for all but platforms, which move with the others of their kind.
void follow_owners(Tick& tick);

// births.cpp
/// A new entity with its middle at `centre`, not yet in the room.
[[nodiscard]] Entity centred_on(const Content& content, Id<EntityType> type, Point centre,
                                Side facing);
/// False if the room is full, or if it collides and is inside a wall.
bool give_birth(Tick& tick, Entity entity, Plane plane);
void drop_loot(Tick& tick, Entity& from, const Loot& loot);
/// Destroys it, and plays out its `<end>`.
void end_entity(Tick& tick, Entity& entity);
/// Removes what was destroyed, with what was attached to it, and adds what was born.
void settle_entities(Tick& tick);

// wounds.cpp
/// Whose health a wound to it takes: its own or, for a weak point, that of its owner or link.
[[nodiscard]] Entity& bearer_of(Tick& tick, Entity& entity);
/// Destroys what has fallen out of the room or been crushed. That counts as its defeat, and a
/// lasting enemy, which will not be met again, leaves its loot where it began.
void lose(Tick& tick, Entity& entity);
/// Takes health from its bearer, and defeats one that has none left.
void wound(Tick& tick, Entity& entity, int damage);
void wound_hero(Tick& tick, int damage);
void heal_hero(Tick& tick, int health);
/// One tick of knockback, stun, poison and burning.
void suffer(Tick& tick, Entity& entity);
void suffer_hero(Tick& tick);

// blows.cpp
/// Lets the hero's swings and shots hit enemies.
void deal_blows(Tick& tick);
/// False if the dealer has hit that victim too recently.
bool remember(World& world, const Blow& blow);
/// Lets an enemy's hit boxes hit the hero.
void strike_hero(Tick& tick, Entity& attacker);
[[nodiscard]] bool is_shielded(const Content& content, const Entity& entity);

// platforms.cpp
/// Finds the platforms, crates and seesaws that stop actors now.
void gather_movers(Tick& tick);
/// Moves them and all loose things, and with them their riders.
void move_platforms(Tick& tick);

// touches.cpp
/// Acts on whatever the hero has touched on the way from `before`.
void resolve_touches(Tick& tick, const Box& before);
/// Adds to the inventory, or takes from it, and announces what is gained.
void give_gear(Tick& tick, Id<Gear> gear, int count);

// mortality.cpp
void respawn_hero(Tick& tick);
void kill_hero(Tick& tick);
void sit_out_pause(Tick& tick);
/// Frees a hero who is inside a wall or outside the room. False if that took a return to the
/// checkpoint, which ends the tick.
[[nodiscard]] bool keep_hero_in_bounds(Tick& tick);

// room_edges.cpp
void cross_room_edges(Tick& tick);

} // namespace afterglow
