#include "engine/save/saved_game.h"
#include "engine/world/building.h"
#include "engine/world/handle.h"

#include <set>

#include <utility>

namespace afterglow {
namespace {

void fit_to(const Room& room, Body& body) {
    body.plane = room.has_front() ? body.plane : Plane::back;
    body.heading = room.is_top_down() ? body.heading : Heading::level;
}

/// False if it is no longer in the content. One that has been moved or retyped there is built
/// anew, and keeps only whether it is lit and its count.
bool refit(const Content& content, const Room& room, Entity& entity) {
    const Placement* placement = entity.spawned ? nullptr : find_placement(room, entity.guid);
    const bool lost_weapon = entity.owner.guid == hero_guid && !entity.source;
    if (lost_weapon || (entity.spawned ? !entity.type : placement == nullptr)) {
        return false;
    }
    if (placement != nullptr &&
        (placement->type != entity.type || placement->feet() != entity.home)) {
        const Entity old = std::exchange(entity, build_placed(content, *placement));
        entity.lit = old.lit;
        entity.count = old.count;
    }
    fit_out(content, entity, placement != nullptr ? placement->parts : content[entity.type].parts);
    fit_to(room, entity.body);
    if (!entity.has(role::rigid)) {
        entity.handling = Handling::none;
    }
    const auto& health = content[entity.parts].health;
    const int left = entity.vitals.health;
    entity.vitals.health = !health ? 0 : std::min(left > 0 ? left : health->points, health->points);
    return true;
}

void restore_room(const Content& content, SavedRoom& saved, bool active) {
    const Room& room = content[saved.room];
    saved.holes = fit_changes(content, room, saved.holes);
    std::vector<Entity> entities;
    std::set<Guid> known;
    for (Entity& entity : saved.entities) {
        if (refit(content, room, entity) && known.insert(entity.guid).second) {
            entities.push_back(entity);
        }
    }
    for (const Destroyed& destroyed : saved.destroyed) {
        known.insert(destroyed.guid);
    }
    for (const Placement& placement : room.placements) {
        if (!known.contains(placement.guid) && (active || content[placement.parts].persists())) {
            entities.push_back(build_placed(content, placement));
        }
    }
    std::erase_if(entities, [&](const Entity& entity) {
        return active && !entity.spawned &&
               is_buried(*find_placement(room, entity.guid), saved.holes);
    });
    std::set<Guid> wanted;
    for (const Entity& part : active ? attachments_of(content, entities) : std::vector<Entity>{}) {
        wanted.insert(part.guid);
        if (!known.contains(part.guid)) {
            entities.push_back(part);
        }
    }
    std::erase_if(entities, [&](const Entity& entity) {
        return entity.attached && !wanted.contains(entity.guid);
    });
    put_in_order(entities);
    saved.entities = std::move(entities);
}

/// A checkpoint that is gone gives way to its room's first, the active room's, or the start.
void find_checkpoint(const Content& content, const Stage& stage, World& world) {
    if (world.checkpoint_room &&
        find_placement(content[world.checkpoint_room], world.checkpoint) != nullptr) {
        return;
    }
    for (const Id<Room> room : {world.checkpoint_room, world.room, stage.room}) {
        if (const Placement* spawn = room ? spawn_of(content, room) : nullptr) {
            world.checkpoint_room = room;
            world.checkpoint = spawn->guid;
            return;
        }
    }
}

} // namespace

World restore(const Content& content, const Stage& stage, SavedGame saved) {
    World world = std::move(saved.world);
    DormantRooms table;
    for (SavedRoom& room : saved.rooms) {
        if (room.room) {
            restore_room(content, room, false);
            table.put(content, {room.room, std::move(room.entities), std::move(room.holes)});
        }
    }
    world.dormant = std::make_shared<const DormantRooms>(std::move(table));
    world.gear.refit(content);
    world.flags.tidy();
    std::ranges::sort(world.blows, {}, &Blow::key);
    find_checkpoint(content, stage, world);
    if (!world.room) {
        return_to_checkpoint(content, world);
        return world;
    }
    SavedRoom active{world.room, std::move(world.entities), std::move(saved.destroyed),
                     std::move(world.holes)};
    restore_room(content, active, true);
    world.entities = std::move(active.entities);
    world.holes = std::move(active.holes);
    world.cracks = fit_changes(content, content[world.room], world.cracks);
    std::ranges::stable_sort(world.impulses, {}, &Impulse::contact);
    fit_to(content[world.room], world.hero.body);
    Box& box = world.hero.body.box;
    box = Box::standing_at(box.feet(), content.hero().body.size);
    return world;
}

} // namespace afterglow
