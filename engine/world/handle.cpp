#include "engine/world/handle.h"

namespace afterglow {

Entity* resolve(World& world, Handle& handle) {
    if (handle.slot < world.entities.size() && world.entities[handle.slot].guid == handle.guid) {
        return &world.entities[handle.slot];
    }
    Entity* entity = find_by_guid(world.entities, handle.guid);
    if (entity != nullptr) {
        handle.slot = entity - world.entities.data();
    }
    return entity;
}

Presence presence_of(const Content& content, const World& world, Id<Room> home, Guid guid) {
    if (home == world.room) {
        return find_by_guid(world.entities, guid) != nullptr ? Presence::live : Presence::destroyed;
    }
    const Placement* placement = find_placement(content[home], guid);
    const DormantRooms::Kept* kept = world.dormant ? world.dormant->find(home) : nullptr;
    const bool gone = placement == nullptr || (kept != nullptr && placement->parts.persists() &&
                                               find_by_guid(kept->entities, guid) == nullptr);
    return gone ? Presence::destroyed : Presence::dormant;
}

const Placement* find_placement(const Room& room, Guid guid) {
    return find_by_guid(room.placements, guid);
}

} // namespace afterglow
