#include "engine/rules/systems.h"
#include "engine/world/building.h"
#include "engine/world/handle.h"

#include <utility>

namespace afterglow {
namespace {

/// What would be born in a wall is moved out by up to this many pixels.
constexpr int birth_reach = 4;

void scatter(Tick& tick, Entity& from, const Loot& loot, const Drop& drop) {
    bool dropped = !drop.type;
    for (int i = 0; drop.type && i < drop.count; ++i) {
        const Body& body = from.body;
        Entity entity = build_spawned(tick.content, drop.type, body.box.feet(), body.facing);
        if (tick.content[entity.parts].weight) {
            const int sideways = loot.toss.raw / 3;
            entity = centred_on(tick.content, drop.type, body.box.centre(), body.facing);
            entity.body.box.y =
                std::min(entity.body.box.y, body.box.bottom() - entity.body.box.height);
            entity.body.velocity = {Fixed::from_raw(tick.world.random.between(-sideways, sideways)),
                                    -loot.toss / (tick.top_down ? 3 : 1)};
        }
        dropped |= give_birth(tick, entity, body.plane);
    }
    if (dropped) {
        perform(tick, from, drop.then);
    }
}

/// What is gone does not stand in the way of its own loot.
void vacate(Tick& tick, const Entity& entity) {
    for (std::size_t i = 0; entity.gone && i < tick.movers.size(); ++i) {
        if (tick.movers[i].entity == &entity) {
            tick.blocks[i].solid = false;
        }
    }
}

bool has_lost_owner(const World& world, const Entity& entity) {
    return entity.pinned && entity.owner.guid != hero_guid &&
           resolve(world, entity.owner) == nullptr;
}

void destroy_orphans(Tick& tick) {
    for (bool again = true; std::exchange(again, false);) {
        for (Entity& entity : tick.world.entities) {
            if (!entity.gone && has_lost_owner(tick.world, entity)) {
                tick.destroy(entity);
                again = true;
            }
        }
    }
}

} // namespace

Entity centred_on(const Content& content, Id<EntityType> type, Point centre, Side facing) {
    const int height = content.parts_of(type).body.size.y;
    return build_spawned(content, type, centre + Point{0, height - height / 2}, facing);
}

bool give_birth(Tick& tick, Entity entity, Plane plane) {
    const auto count_loose = [](const std::vector<Entity>& entities) {
        return std::ranges::count_if(entities,
                                     [](const Entity& each) { return each.has(role::rigid); });
    };
    const bool is_loose = entity.has(role::rigid);
    if (tick.world.entities.size() + tick.births.size() >= most_entities_in_room ||
        (is_loose &&
         count_loose(tick.world.entities) + count_loose(tick.births) >= RigidPart::most_in_room)) {
        return false;
    }
    if (is_loose || tick.content[entity.parts].weight) {
        const auto opening = nearest_opening(tick.solids(plane), entity.body.box, birth_reach);
        if (!opening) {
            return false;
        }
        entity.body.box = *opening;
    }
    entity.body.plane = plane;
    entity.guid = ++tick.world.last_spawned;
    tick.births.push_back(entity);
    add_attachments(tick.content, tick.births, tick.births.size() - 1);
    return true;
}

void drop_loot(Tick& tick, Entity& from, const Loot& loot) {
    vacate(tick, from);
    const Drop* drawn = nullptr;
    int total = 0;
    for (const Drop& drop : loot.drops) {
        if (!holds(tick, from, drop.only_if)) {
            continue;
        }
        if (drop.always) {
            scatter(tick, from, loot, drop);
        } else if (drop.weight > 0) {
            total += drop.weight;
            drawn = tick.world.random.between(1, total) <= drop.weight ? &drop : drawn;
        }
    }
    if (drawn != nullptr) {
        scatter(tick, from, loot, *drawn);
    }
}

void end_entity(Tick& tick, Entity& entity) {
    tick.destroy(entity);
    const auto& end = tick.content[entity.parts].end;
    const Body& body = entity.body;
    if (end && end->effect) {
        tick.events.push_back({.cue = Cue::custom,
                               .at = body.box.centre(),
                               .side = body.facing,
                               .effect = end->effect});
    }
    if (end && end->leaves) {
        Entity remains = centred_on(tick.content, end->leaves, body.box.centre(), body.facing);
        remains.source = entity.source;
        remains.owner = entity.pinned ? Handle{} : entity.owner;
        give_birth(tick, remains, body.plane);
    }
}

void settle_entities(Tick& tick) {
    if (!tick.any_destroyed && tick.births.empty()) {
        return;
    }
    std::vector<Entity>& entities = tick.world.entities;
    std::ranges::sort(tick.births, {}, &Entity::guid);
    const auto first_born = entities.insert(entities.end(), tick.births.begin(), tick.births.end());
    std::ranges::inplace_merge(entities, first_born, {}, &Entity::guid);
    destroy_orphans(tick);
    std::erase_if(entities, [](const Entity& entity) { return entity.gone; });
    put_in_order(entities);
    tick.any_pinned = true;
    follow_owners(tick);
}

} // namespace afterglow
