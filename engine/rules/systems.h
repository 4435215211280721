#pragma once

#include "engine/ai/thinker.h"
#include "engine/physics/solids.h"
#include "engine/rules/step.h"

/// \file
/// The systems that `step` calls, and what they share for the length of one tick.

namespace afterglow {

/// No shot or launch is faster, in pixels a tick.
constexpr Fixed top_speed = any_speed.max;

/// A moving platform in this tick.
struct Mover {
    Entity* entity;
    const PlatformPart* part;
    Box start;
};

/// Room on the stack for a room's platforms, left unset until it is filled, so that a tick
/// neither allocates nor pays for platforms that are not there.
template <class Item>
union PlatformSpace {
    PlatformSpace() {} // NOLINT(modernize-use-equals-default): that would set the items
    std::array<Item, PlatformPart::most_in_room> items;
};

struct Tick {
    Tick(const Content& all, World& state, Events& log)
        : content{all}, tuning{state.gear.tuning()}, room{all[state.room]}, world{state},
          events{log} {}

    const Content& content;
    const Tuning& tuning; ///< With the changes that the hero's gear makes.
    const Room& room;     ///< The one that was active when the tick began.
    World& world;
    Events& events;

    PlatformSpace<Block> block_space;
    PlatformSpace<Mover> mover_space;
    /// Side by side.
    std::span<Block> blocks;
    std::span<Mover> movers;
    /// They join the room at the end of the tick, so that references to entities hold until then.
    std::vector<Entity> births;
    bool any_destroyed = false;
    bool any_pinned = false;
    bool any_from_hero = false;

    [[nodiscard]] Solids solids() const { return {room.shapes, blocks}; }
    void announce(Cue cue, Point at, Side side = Side::none) { events.push_back({cue, at, side}); }

    /// The entity stays in the list, and must be passed over, until `settle_entities`.
    void destroy(Entity& entity) {
        entity.gone = true;
        any_destroyed = true;
    }
};

inline void count_down(int& ticks) {
    ticks = std::max(ticks - 1, 0);
}

// orders.cpp
/// Takes in the presses and the command, even while play stands still. False if that took a return
/// to the checkpoint, which ends the tick.
[[nodiscard]] bool take_orders(Tick& tick, Input input);

// hero_control.cpp
void steer_hero(Tick& tick, Input input);
void move_hero(Tick& tick);

// weapons.cpp
void wield_weapons(Tick& tick, Input input);

// senses.cpp
[[nodiscard]] bool holds(Tick& tick, Entity& self, const Condition& condition);
void perform(Tick& tick, Entity& self, const Consequence& consequence);
[[nodiscard]] bool faces_ledge(const Tick& tick, const Entity& entity, Side side);

// behaviours.cpp
void run_behaviours(Tick& tick);

// actions.cpp
/// One tick of any action but a walk.
[[nodiscard]] Status act(Tick& tick, Entity& self, const Node& action);
/// What is left of `speed` after poison.
[[nodiscard]] inline Fixed pace_of(const Tick& tick, const Entity& entity, Fixed speed) {
    return entity.vitals.poison_ticks > 0 ? speed * tick.tuning.combat.poisoned_pace : speed;
}

// bodies.cpp
void move_bodies(Tick& tick);
/// Moves a pinned entity as far as its pin has moved.
void follow_pin(Tick& tick, Entity& entity);
/// The same for all but platforms, which move with the others of their kind.
void follow_owners(Tick& tick);

// births.cpp
/// A new entity with its middle at `centre`, not yet in the room.
[[nodiscard]] Entity centred_on(const Content& content, Id<EntityType> type, Point centre,
                                Side facing);
/// False if the room is full, or if it has weight and is inside a wall.
bool give_birth(Tick& tick, Entity entity);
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
/// Lets an enemy's hit boxes hit the hero.
void strike_hero(Tick& tick, Entity& attacker);
[[nodiscard]] bool is_shielded(const Content& content, const Entity& entity);

// platforms.cpp
void gather_platforms(Tick& tick);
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
