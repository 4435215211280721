#include "engine/world/rooms.h"

#include "engine/world/building.h"
#include "engine/world/handle.h"

namespace afterglow {
namespace {

/// How far along its way a platform is, from 0 to 1.
Fixed progress_of(const PlatformPart& platform, int room_tick) {
    const int period = platform.period();
    const int out = (room_tick % period + platform.phase) % period - platform.wait_ticks;
    const int back = out - platform.ticks - platform.wait_ticks;
    const Fixed share = back > 0 ? 1 - Fixed{back} / platform.return_ticks()
                                 : Fixed{std::clamp(out, 0, platform.ticks)} / platform.ticks;
    if (platform.eases) {
        return share * share * (3 - 2 * share);
    }
    return back > 0 ? share : share * share;
}

bool is_kept(const Content& content, const Entity& entity) {
    const Parts& parts = content[entity.parts];
    return !entity.pinned && (entity.spawned ? !parts.transient : parts.persists());
}

DormantRooms with_active_room(const Content& content, const World& world) {
    DormantRooms table = world.dormant ? *world.dormant : DormantRooms{};
    if (!world.room) {
        return table;
    }
    DormantRooms::Kept kept{world.room, {}};
    std::ranges::copy_if(world.entities, std::back_inserter(kept.entities),
                         [&](const Entity& entity) { return is_kept(content, entity); });
    table.put(content, std::move(kept));
    return table;
}

void wake(const Content& content, World& world, DormantRooms table, Id<Room> room) {
    world.dormant = std::make_shared<const DormantRooms>(std::move(table));
    world.entities = build_entities(content, world, room);
    world.blows.clear();
    world.room = room;
    world.room_tick = 0;
}

} // namespace

Vec2 platform_offset(const PlatformPart& platform, int room_tick) {
    const Fixed progress = progress_of(platform, room_tick);
    return {platform.to.x * tile_size * progress, platform.to.y * tile_size * progress};
}

std::vector<Entity> build_entities(const Content& content, const World& world, Id<Room> room) {
    const DormantRooms::Kept* kept = world.dormant ? world.dormant->find(room) : nullptr;
    std::vector<Entity> entities;
    entities.reserve(content[room].placements.size());
    for (const Placement& placement : content[room].placements) {
        const Parts& parts = content[placement.parts];
        const bool remembered = kept != nullptr && parts.persists();
        const Entity* left = remembered ? find_by_guid(kept->entities, placement.guid) : nullptr;
        if (!remembered || left != nullptr) {
            entities.push_back(left != nullptr && !parts.health ? *left
                                                                : build_placed(content, placement));
        }
    }
    if (kept != nullptr) {
        std::ranges::copy_if(kept->entities, std::back_inserter(entities), &Entity::spawned);
    }
    add_attachments(content, entities, 0);
    put_in_order(entities);
    return entities;
}

void activate_room(const Content& content, World& world, Id<Room> room) {
    wake(content, world, with_active_room(content, world), room);
}

void renew_rooms(const Content& content, World& world, Id<Room> room) {
    const auto is_passing = [&](const Entity& entity) {
        return entity.spawned &&
               (!content[entity.parts].persists() || content[entity.parts].health);
    };
    DormantRooms table = with_active_room(content, world);
    for (const DormantRooms::Kept& kept : table.rooms) {
        if (std::ranges::any_of(kept.entities, is_passing)) {
            DormantRooms::Kept cleared = kept;
            std::erase_if(cleared.entities, is_passing);
            table.put(content, std::move(cleared));
        }
    }
    wake(content, world, std::move(table), room);
}

std::optional<Entity> dormant_entity(const Content& content, const World& world, Id<Room> home,
                                     Guid guid) {
    const Placement* placement = find_placement(content[home], guid);
    if (placement == nullptr || presence_of(content, world, home, guid) != Presence::dormant) {
        return std::nullopt;
    }
    const Entity* kept = find_kept(world, home, guid);
    return kept != nullptr && !content[placement->parts].health ? *kept
                                                                : build_placed(content, *placement);
}

void keep_dormant(const Content& content, World& world, Id<Room> home, const Entity& entity) {
    DormantRooms::Kept kept{home, build_entities(content, world, home)};
    *find_by_guid(kept.entities, entity.guid) = entity;
    std::erase_if(kept.entities, [&](const Entity& each) { return !is_kept(content, each); });
    DormantRooms table = *world.dormant;
    table.put(content, std::move(kept));
    world.dormant = std::make_shared<const DormantRooms>(std::move(table));
}

std::vector<Id<Room>> rooms_joined_to(const Content& content, Id<Room> room) {
    if (!content[room].map) {
        return {room};
    }
    std::vector<Id<Room>> rooms;
    for (const MapSlot& slot : content[content[room].map].slots) {
        rooms.push_back(slot.room);
    }
    return rooms;
}

} // namespace afterglow
