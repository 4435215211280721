#pragma once

#include "engine/world/world.h"

namespace afterglow {

/// The live entity, or null. The pointer holds until the next step.
[[nodiscard]] Entity* resolve(World& world, Handle& handle);
[[nodiscard]] const Entity* resolve(const World& world, Handle handle);

/// The entity as it was left in `home`, which is not the active room, or null.
[[nodiscard]] const Entity* find_kept(const World& world, Id<Room> home, Guid guid);

enum class Presence : std::uint8_t { live, dormant, destroyed };

/// Where an entity that `home` places is now. One that has not been built yet is dormant.
[[nodiscard]] Presence presence_of(const Content& content, const World& world, Id<Room> home,
                                   Guid guid);

/// Null if `room` places no such entity.
[[nodiscard]] const Placement* find_placement(const Room& room, Guid guid);

/// Where these parts warp to, in the room of their link. Null if they do not.
[[nodiscard]] const Placement* end_of_warp(const Content& content, const Parts& parts);

/// The item with this GUID in a list that is in order of GUID, or null.
template <class List>
[[nodiscard]] auto* find_by_guid(List& list, Guid guid) {
    const auto found = std::ranges::lower_bound(list, guid, {}, &List::value_type::guid);
    return found != list.end() && found->guid == guid ? &*found : nullptr;
}

} // namespace afterglow
