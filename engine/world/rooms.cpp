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

/// A neighbour collides with the tiles in its rim, so what is broken there must stay so.
bool lasts(const Content& content, const Room& room, const TileChange& hole) {
    const Traits& traits = traits_at(content, room, {}, hole.plane, hole.cell);
    const auto sees_it = [&](Id<Room> id) {
        return content[id].bounds_on_map().tiles().grown(rim_tiles).contains(hole.cell +
                                                                             tile_of(room.origin));
    };
    return hole.ticks == 0 && traits.breaks != Breaks::never &&
           (traits.lasting || std::ranges::any_of(room.neighbours, sees_it));
}

DormantRooms with_active_room(const Content& content, const World& world) {
    DormantRooms table = world.dormant ? *world.dormant : DormantRooms{};
    if (!world.room) {
        return table;
    }
    const Room& room = content[world.room];
    DormantRooms::Kept kept{world.room, {}};
    std::ranges::copy_if(world.entities, std::back_inserter(kept.entities),
                         [&](const Entity& entity) { return is_kept(content, entity); });
    for (const Placement& placement : room.placements) {
        if (is_buried(placement, world.holes) && content[placement.parts].persists() &&
            is_due(content, world, world.room, placement)) {
            kept.entities.push_back(build_placed(content, placement));
        }
    }
    std::ranges::sort(kept.entities, {}, &Entity::guid);
    std::ranges::copy_if(world.holes, std::back_inserter(kept.holes),
                         [&](const TileChange& hole) { return lasts(content, room, hole); });
    table.put(content, std::move(kept));
    return table;
}

void wake(const Content& content, World& world, DormantRooms table, Id<Room> room) {
    world.dormant = std::make_shared<const DormantRooms>(std::move(table));
    world.entities = build_entities(content, world, room);
    world.holes = lasting_holes(content, world, room);
    world.cracks.clear();
    world.blows.clear();
    world.impulses.clear();
    world.outline.reset();
    world.room = room;
    world.room_tick = 0;
}

/// Buried or not.
std::vector<Entity> all_entities(const Content& content, const World& world, Id<Room> room) {
    const DormantRooms::Kept* kept = world.dormant ? world.dormant->find(room) : nullptr;
    std::vector<Entity> entities;
    entities.reserve(content[room].placements.size());
    for (const Placement& placement : content[room].placements) {
        const Parts& parts = content[placement.parts];
        const Entity* left = kept != nullptr && parts.persists() && !parts.health
                                 ? find_by_guid(kept->entities, placement.guid)
                                 : nullptr;
        if (is_due(content, world, room, placement)) {
            entities.push_back(left != nullptr ? *left : build_placed(content, placement));
        }
    }
    if (kept != nullptr) {
        std::ranges::copy_if(kept->entities, std::back_inserter(entities), &Entity::spawned);
    }
    return entities;
}

} // namespace

Vec2 platform_offset(const PlatformPart& platform, int room_tick) {
    const Fixed progress = progress_of(platform, room_tick);
    return {platform.to.x * tile_size * progress, platform.to.y * tile_size * progress};
}

bool is_due(const Content& content, const World& world, Id<Room> room, const Placement& placement) {
    const DormantRooms::Kept* kept = world.dormant ? world.dormant->find(room) : nullptr;
    return kept == nullptr || !content[placement.parts].persists() ||
           find_by_guid(kept->entities, placement.guid) != nullptr;
}

TileChanges lasting_holes(const Content& content, const World& world, Id<Room> room) {
    TileChanges holes;
    const auto take_from = [&](Id<Room> id) {
        const DormantRooms::Kept* kept = world.dormant ? world.dormant->find(id) : nullptr;
        for (std::size_t i = 0; kept != nullptr && i < kept->holes.size(); ++i) {
            const Point shift = tile_of(content[id].origin - content[room].origin);
            holes.push_back({kept->holes[i].plane, kept->holes[i].cell + shift});
        }
    };
    take_from(room);
    std::ranges::for_each(content[room].neighbours, take_from);
    return fit_changes(content, content[room], holes);
}

std::vector<Entity> build_entities(const Content& content, const World& world, Id<Room> room) {
    std::vector<Entity> entities = all_entities(content, world, room);
    if (content[room].has_buried) {
        std::erase_if(entities, [&, holes =
                                        lasting_holes(content, world, room)](const Entity& entity) {
            return !entity.spawned && is_buried(*find_placement(content[room], entity.guid), holes);
        });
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
    DormantRooms::Kept kept{home, all_entities(content, world, home),
                            lasting_holes(content, world, home)};
    put_in_order(kept.entities);
    *find_by_guid(kept.entities, entity.guid) = entity;
    std::erase_if(kept.entities, [&](const Entity& each) { return !is_kept(content, each); });
    DormantRooms table = *world.dormant;
    table.put(content, std::move(kept));
    world.dormant = std::make_shared<const DormantRooms>(std::move(table));
}

std::vector<Id<Room>> rooms_joined_to(const Content& content, Id<Room> room) {
    std::vector<Id<Room>> rooms;
    std::vector<bool> seen(content.all<Room>().size());
    const auto add_map_of = [&](Id<Room> id) {
        if (seen[id.index]) {
            return;
        }
        if (!content[id].map) {
            rooms.push_back(id);
        }
        for (std::size_t i = 0; content[id].map && i < content[content[id].map].slots.size(); ++i) {
            if (const Id<Room> each = content[content[id].map].slots[i].room) {
                rooms.push_back(each);
                seen[each.index] = true;
            }
        }
        seen[id.index] = true;
    };
    add_map_of(room);
    for (std::size_t done = 0; done < rooms.size();) { // the list grows meanwhile
        std::ranges::for_each(content[rooms[done++]].warps_to, add_map_of);
    }
    return rooms;
}

} // namespace afterglow
