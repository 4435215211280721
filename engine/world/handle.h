#pragma once

#include "engine/world/world.h"

namespace afterglow {

/// A reference to an entity that outlasts copies of the World and changes of room. It finds
/// nothing while its entity is dormant, not yet built or destroyed, and finds it again once it is
/// built. Only the GUID is ever stored in a file; the slot makes a repeated look-up immediate.
struct Handle {
    Guid guid = 0;
    std::size_t slot = 0;
};

/// The live entity, or null. The pointer holds until the next step.
[[nodiscard]] Entity* resolve(World& world, Handle& handle);

enum class Presence : std::uint8_t { live, dormant, destroyed };

/// Where an entity that `home` places is now. One that has not been built yet is dormant.
[[nodiscard]] Presence presence_of(const Content& content, const World& world, Id<Room> home,
                                   Guid guid);

/// Null if `room` places no such entity.
[[nodiscard]] const Placement* find_placement(const Room& room, Guid guid);

/// The item with this GUID in a list that is in order of GUID, or null.
template <class List>
[[nodiscard]] auto* find_by_guid(List& list, Guid guid) {
    const auto found = std::ranges::lower_bound(list, guid, {}, &List::value_type::guid);
    return found != list.end() && found->guid == guid ? &*found : nullptr;
}

} // namespace afterglow
