#pragma once

#include "engine/world/world.h"

namespace afterglow {

/// Where a moving platform is at a tick of its room, from where it was placed, in pixels.
[[nodiscard]] Vec2 platform_offset(const PlatformPart& platform, int room_tick);

/// The entities that a room has on being entered now: what persists or was spawned there as it
/// was left, and the rest as placed.
[[nodiscard]] std::vector<Entity> build_entities(const Content& content, const World& world,
                                                 Id<Room> room);

/// False for a placement that persists, and was gone when its room was last left.
[[nodiscard]] bool is_due(const Content& content, const World& world, Id<Room> room,
                          const Placement& placement);

/// The tiles that are gone from a room on its being entered now.
[[nodiscard]] TileChanges lasting_holes(const Content& content, const World& world, Id<Room> room);

/// Puts the active room, if there is one, to sleep and makes `room` active; it may be the same
/// one. The hero is not moved.
void activate_room(const Content& content, World& world, Id<Room> room);

/// The same, after a death: every room loses what was spawned in it, except what persists
/// and is no enemy.
void renew_rooms(const Content& content, World& world, Id<Room> room);

/// A placed entity of another room as it would be built now, or nothing if it would not be.
[[nodiscard]] std::optional<Entity> dormant_entity(const Content& content, const World& world,
                                                   Id<Room> home, Guid guid);

/// Puts back a changed `dormant_entity`. Only what persists keeps the change.
void keep_dormant(const Content& content, World& world, Id<Room> home, const Entity& entity);

/// `room` and every room that the hero could pass to from it: its map in order, and then
/// whatever warps lead to.
[[nodiscard]] std::vector<Id<Room>> rooms_joined_to(const Content& content, Id<Room> room);

} // namespace afterglow
