#pragma once

#include "engine/world/world.h"

/// \file
/// Making entities from their types and placements.

namespace afterglow {

[[nodiscard]] Entity build_placed(const Content& content, const Placement& placement);

/// It has no GUID yet.
[[nodiscard]] Entity build_spawned(const Content& content, Id<EntityType> type, Point feet,
                                   Side facing);

/// Gives an entity its components, and all else that follows from the content and is not saved.
void fit_out(const Content& content, Entity& entity, Id<Parts> parts);

/// Builds what is attached to the entities from `first` on, at the end of the list.
void add_attachments(const Content& content, std::vector<Entity>& entities, std::size_t first);

/// All that would be attached to these entities if they were built now.
[[nodiscard]] std::vector<Entity> attachments_of(const Content& content,
                                                 const std::vector<Entity>& entities);

/// Sorts a room's entities by GUID, and counts the young of each.
void put_in_order(std::vector<Entity>& entities);

/// Whether it counts among its owner's young.
[[nodiscard]] inline bool is_young(const Entity& entity) {
    return entity.owner.guid != 0 && !entity.pinned;
}

} // namespace afterglow
