#include "engine/world/rooms.h"

#include "engine/data/field_hasher.h"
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

Entity build(const Placement& placement, int index) {
    Entity entity{.guid = placement.guid, .body = {}, .placement = index};
    entity.body.box = placement.box();
    entity.body.facing = placement.spot.facing;
    entity.last_floor = entity.body.box.bottom();
    if (placement.parts.platform) {
        const Vec2 offset = platform_offset(*placement.parts.platform, 0);
        entity.body.box = entity.body.box.moved({offset.x.rounded(), offset.y.rounded()});
    }
    return entity;
}

std::uint64_t hash_of(const Content& content, const DormantRooms::Kept& kept) {
    FieldHasher hasher{content};
    hasher.add(kept.room);
    hasher.child("entity", kept.entities, "");
    return hasher.value();
}

void put_to_sleep(const Content& content, World& world) {
    DormantRooms::Kept kept{world.room, {}};
    for (const Entity& entity : world.entities) {
        if (parts_of(content[world.room], entity).persists()) {
            kept.entities.push_back(entity);
        }
    }
    DormantRooms table = world.dormant ? *world.dormant : DormantRooms{};
    if (const DormantRooms::Kept* before = table.find(world.room)) {
        table.hash -= hash_of(content, *before);
        table.rooms.erase(table.rooms.begin() + (before - table.rooms.data()));
    }
    table.hash += hash_of(content, kept);
    table.rooms.push_back(std::move(kept));
    world.dormant = std::make_shared<const DormantRooms>(std::move(table));
}

} // namespace

Vec2 platform_offset(const PlatformPart& platform, int room_tick) {
    const Fixed progress = progress_of(platform, room_tick);
    return {platform.to.x * tile_size * progress, platform.to.y * tile_size * progress};
}

std::vector<Entity> build_entities(const Content& content, const World& world, Id<Room> room) {
    const DormantRooms::Kept* kept = world.dormant ? world.dormant->find(room) : nullptr;
    const std::vector<Placement>& placements = content[room].placements;
    std::vector<Entity> entities;
    entities.reserve(placements.size());
    int index = 0;
    for (const Placement& placement : placements) {
        if (kept == nullptr || !placement.parts.persists()) {
            entities.push_back(build(placement, index));
        } else if (const Entity* entity = find_by_guid(kept->entities, placement.guid)) {
            entities.push_back(*entity);
        }
        ++index;
    }
    return entities;
}

void activate_room(const Content& content, World& world, Id<Room> room) {
    if (world.room) {
        put_to_sleep(content, world);
    }
    world.entities = build_entities(content, world, room);
    world.room = room;
    world.room_tick = 0;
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
