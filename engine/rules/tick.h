#pragma once

#include "engine/physics/solids.h"
#include "engine/rules/step.h"

namespace afterglow {

/// No shot or launch is faster, in pixels a tick.
constexpr Fixed top_speed = any_speed.max;

/// A platform, crate or seesaw in this tick.
struct Mover {
    Entity* entity;
    Block start;
};

/// Room on the stack for a room's movers, left unset until it is filled, so that a tick neither
/// allocates nor pays for those that are not there.
template <class Item>
union MoverSpace {
    MoverSpace() {} // NOLINT(modernize-use-equals-default): that would set the items
    std::array<Item, PlatformPart::most_in_room + RigidPart::most_in_room> items;
};

/// What the systems share for the length of one tick.
struct Tick {
    Tick(const Content& all, World& state, Events& log)
        : content{all}, tuning{state.gear.tuning()}, room{all[state.room]}, world{state},
          events{log}, top_down{room.is_top_down()} {}

    const Content& content;
    const Tuning& tuning; ///< With the changes that the hero's gear makes.
    const Room& room;     ///< The one that was active when the tick began.
    World& world;
    Events& events;
    const bool top_down;
    /// The buttons that went down in this tick.
    Input pressed;
    MoverSpace<Block> block_space;
    MoverSpace<Mover> mover_space;
    /// Side by side, with those of the back plane first.
    std::span<Block> blocks;
    std::span<Mover> movers;
    std::size_t blocks_at_back = 0;
    /// They join the room at the end of the tick, so that references to entities hold until then.
    std::vector<Entity> births;
    /// These tiles go at the end of the tick, so that a `Solids` holds until then.
    TileChanges broken;
    /// Where a warp takes the hero at the end of the tick, if one does.
    const LinkPart* warp = nullptr;
    /// Those of all the room's entities.
    int roles = 0;
    bool any_destroyed = false;
    bool any_pinned = false;
    bool any_from_hero = false;
    bool any_door_moved = false;

    [[nodiscard]] TileView tiles(Plane plane) const { return tiles_of(room, plane, world.holes); }
    [[nodiscard]] Solids solids(Plane plane) const {
        return {tiles(plane), plane == Plane::back ? blocks.first(blocks_at_back)
                                                   : blocks.subspan(blocks_at_back)};
    }
    [[nodiscard]] Solids round_hero() const { return solids(world.hero.body.plane); }
    [[nodiscard]] const Traits& traits(Plane plane, Point pixel) const {
        return traits_at(content, room, world.holes, plane, tile_of(pixel));
    }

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

} // namespace afterglow
