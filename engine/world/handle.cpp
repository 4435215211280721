#include "engine/world/handle.h"
#include "engine/world/rooms.h"

#include <utility>

namespace afterglow {

const Entity* resolve(const World& world, Handle handle) {
    const bool in_place =
        handle.slot < world.entities.size() && world.entities[handle.slot].guid == handle.guid;
    const Entity* entity =
        in_place ? &world.entities[handle.slot] : find_by_guid(world.entities, handle.guid);
    return entity != nullptr && !entity->gone ? entity : nullptr;
}

Entity* resolve(World& world, Handle& handle) {
    const Entity* entity = resolve(std::as_const(world), handle);
    if (entity == nullptr) {
        return nullptr;
    }
    handle.slot = entity - world.entities.data();
    return &world.entities[handle.slot];
}

const Entity* find_kept(const World& world, Id<Room> home, Guid guid) {
    const DormantRooms::Kept* kept = world.dormant ? world.dormant->find(home) : nullptr;
    return kept != nullptr ? find_by_guid(kept->entities, guid) : nullptr;
}

Presence presence_of(const Content& content, const World& world, Id<Room> home, Guid guid) {
    const Placement* placement = find_placement(content[home], guid);
    if (home == world.room && (placement == nullptr || !is_buried(*placement, world.holes))) {
        return resolve(world, {guid}) != nullptr ? Presence::live : Presence::destroyed;
    }
    const bool is_left = placement != nullptr ? is_due(content, world, home, *placement)
                                              : find_kept(world, home, guid) != nullptr;
    return is_left ? Presence::dormant : Presence::destroyed;
}

const Placement* end_of_warp(const Content& content, const Parts& parts) {
    return parts.warp && parts.link && parts.link->room
               ? find_placement(content[parts.link->room], parts.link->guid)
               : nullptr;
}

const Placement* find_placement(const Room& room, Guid guid) {
    return find_by_guid(room.placements, guid);
}

} // namespace afterglow
