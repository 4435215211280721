#include "engine/world/building.h"

#include "engine/world/anatomy.h"
#include "engine/world/handle.h"
#include "engine/world/rooms.h"

namespace afterglow {
namespace {

Entity build(const Content& content, Id<EntityType> type, Id<Parts> id, Point feet, Side facing) {
    const Parts& parts = content[id];
    Entity entity;
    entity.type = type;
    entity.home = feet;
    entity.last_floor = feet.y;
    entity.body.box = Box::standing_at(feet, {});
    entity.body.facing = facing;
    entity.vitals.health = parts.health ? parts.health->points : 0;
    fit_out(content, entity, id);
    return entity;
}

} // namespace

void fit_out(const Content& content, Entity& entity, Id<Parts> parts) {
    const Parts& own = content[parts];
    entity.parts = parts;
    entity.body.box = Box::standing_at(entity.body.box.feet(), own.body.size);
    entity.reach = own.look && own.look->sprite ? content[own.look->sprite].reach : 0;
    entity.roles = static_cast<std::uint8_t>(
        (own.platform ? role::platform : 0) | (own.rigid ? role::rigid : 0) |
        (own.spring ? role::spring : 0) | (own.marker ? role::marker : 0) |
        (own.clings ? role::clings : 0) | (own.rides ? role::rides : 0) |
        (own.magnet ? role::magnet : 0) | (own.target ? role::target : 0));
    entity.is_timed = own.end && own.end->ticks > 0;
}

Entity build_placed(const Content& content, const Placement& placement) {
    Entity entity =
        build(content, placement.type, placement.parts, placement.feet(), placement.spot.facing);
    entity.guid = placement.guid;
    entity.body.plane = placement.plane;
    if (const auto& platform = content[placement.parts].platform) {
        const Vec2 offset = platform_offset(*platform, 0);
        entity.body.box = entity.body.box.moved({offset.x.rounded(), offset.y.rounded()});
    }
    return entity;
}

Entity build_spawned(const Content& content, Id<EntityType> type, Point feet, Side facing) {
    Entity entity = build(content, type, content[type].parts, feet, facing);
    entity.spawned = true;
    return entity;
}

void add_attachments(const Content& content, std::vector<Entity>& entities, std::size_t first) {
    for (std::size_t i = first; i < entities.size(); ++i) {
        const std::size_t first_sibling = entities.size();
        for (const Attachment& attachment : content[entities[i].parts].attachments) {
            const Entity& owner = entities[i];
            const Point feet = point_of(content, owner, attachment.at, owner.body.box.feet());
            Entity part = build_spawned(content, attachment.type, feet, owner.body.facing);
            part.guid =
                Hash{}.add(owner.guid).add(attachment.type.name).add(attachment.at.name).value();
            while (std::ranges::count(std::span{entities}.subspan(first_sibling), part.guid,
                                      &Entity::guid) > 0) {
                part.guid = scramble(part.guid);
            }
            part.body.plane = owner.body.plane;
            part.attached = true;
            part.owner = {owner.guid};
            part.pinned = true;
            part.pin = attachment.at;
            part.source = owner.source;
            entities.push_back(part);
        }
    }
}

std::vector<Entity> attachments_of(const Content& content, const std::vector<Entity>& entities) {
    std::vector<Entity> built;
    std::ranges::copy_if(entities, std::back_inserter(built), [&](const Entity& entity) {
        return !entity.attached && !content[entity.parts].attachments.empty();
    });
    add_attachments(content, built, 0);
    std::erase_if(built, [](const Entity& entity) { return !entity.attached; });
    return built;
}

void put_in_order(std::vector<Entity>& entities) {
    if (!std::ranges::is_sorted(entities, {}, &Entity::guid)) {
        std::ranges::sort(entities, {}, &Entity::guid);
    }
    for (Entity& entity : entities) {
        entity.young = 0;
    }
    for (const Entity& entity : entities) {
        if (Entity* owner =
                is_young(entity) ? find_by_guid(entities, entity.owner.guid) : nullptr) {
            ++owner->young;
        }
    }
}

} // namespace afterglow
