#pragma once

#include "engine/physics/solids.h"
#include "engine/rules/step.h"

/// \file
/// The systems that `step` calls, and what they share for the length of one tick.

namespace afterglow {

/// A moving platform in this tick.
struct Mover {
    Entity* entity;
    const Placement* placement;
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
        : content{all}, tuning{all.tuning}, room{all[state.room]}, world{state}, events{log} {}

    const Content& content;
    const Tuning& tuning;
    const Room& room; ///< The one that was active when the tick began.
    World& world;
    Events& events;

    PlatformSpace<Block> block_space;
    PlatformSpace<Mover> mover_space;
    /// Side by side.
    std::span<Block> blocks;
    std::span<Mover> movers;
    bool any_destroyed = false;

    [[nodiscard]] Solids solids() const { return {room.shapes, blocks}; }
    void announce(Cue cue, Point at, Side side = Side::none) { events.push_back({cue, at, side}); }

    /// The entity stays in the list, and must be passed over, until `remove_destroyed`.
    void destroy(Entity& entity) {
        entity.guid = 0;
        any_destroyed = true;
    }
};

// hero_control.cpp
void note_presses(Tick& tick, Input input);
void steer_hero(Tick& tick, Input input);
void move_hero(Tick& tick);

// actors.cpp
void run_patrols(Tick& tick);
void move_bodies(Tick& tick);
void remove_destroyed(Tick& tick);

// platforms.cpp
void gather_platforms(Tick& tick);
void move_platforms(Tick& tick);

// touches.cpp
/// Acts on whatever the hero has touched on the way from `before`.
void resolve_touches(Tick& tick, const Box& before);

// mortality.cpp
void kill_hero(Tick& tick);
void sit_out_pause(Tick& tick);
/// Frees a hero who is inside a wall or outside the room. False if that took a return to the
/// checkpoint, which ends the tick.
[[nodiscard]] bool keep_hero_in_bounds(Tick& tick);

// room_edges.cpp
void cross_room_edges(Tick& tick);

} // namespace afterglow
