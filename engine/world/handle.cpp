#include "engine/world/handle.h"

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
    if (home == world.room) {
        return resolve(world, {guid}) != nullptr ? Presence::live : Presence::destroyed;
    }
    const Placement* placement = find_placement(content[home], guid);
    const bool visited = world.dormant && world.dormant->find(home) != nullptr;
    const bool is_built_anew =
        placement != nullptr && !(visited && content[placement->parts].persists());
    return is_built_anew || find_kept(world, home, guid) != nullptr ? Presence::dormant
                                                                    : Presence::destroyed;
}

const Placement* find_placement(const Room& room, Guid guid) {
    return find_by_guid(room.placements, guid);
}

} // namespace afterglow
