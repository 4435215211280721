#include "engine/base/hash.h"
#include "engine/content/loading.h"

#include <fmt/core.h>

namespace afterglow {
namespace {

constexpr std::size_t deepest_inheritance = 32;

/// Reads `own` on top of `parts`, and lets go of it.
void read_own_parts(Loading& loading, XmlElement& own, Parts& parts) {
    if (own.children.empty()) {
        return;
    }
    read_fields(own, parts, loading.faults, Reading::on_top);
    if (parts.patrol && !parts.weight) {
        loading.faults.error(own.place, "<patrol> needs a <weight> beside it");
    }
    if (parts.platform && parts.weight) {
        loading.faults.error(own.place, "a <platform> keeps to its path, so it takes no <weight>");
    }
    own = {};
}

void assemble_types(Loading& loading) {
    Catalog<EntityType>& types = loading.content.all<EntityType>();
    std::vector<bool> assembled(types.size());
    for (const EntityType& type : types) {
        std::vector<Id<EntityType>> line; // from `type` up to its first assembled ancestor
        for (auto id = types.id_of(type); id && !assembled[id.index];
             id = types.find(types[id].extends.name)) {
            if (line.size() == deepest_inheritance) {
                loading.faults.error(type.place,
                                     fmt::format("type {} extends itself, or more than {} others",
                                                 quote(type.id), deepest_inheritance - 1));
                break;
            }
            line.push_back(id);
        }
        std::ranges::reverse(line);
        for (const Id<EntityType> id : line) {
            EntityType& heir = types[id];
            if (const auto parent = types.find(heir.extends.name)) {
                heir.parts = types[parent].parts;
            }
            read_own_parts(loading, heir.own_parts, heir.parts);
            assembled[id.index] = true;
        }
    }
}

Guid guid_of(const Room& room, const Placement& placement) {
    Hash hash;
    hash.add(room.id).add(placement.id);
    if (placement.id.empty()) {
        const Point at = placement.spot.feet(tile_size);
        hash.add(placement.type.name).add(at.x).add(at.y);
    }
    return hash.value();
}

void report_clash(Loading& loading, const Placement& first, const Placement& second) {
    const std::string what =
        second.id.empty() ? fmt::format("a {} with no id at this spot", quote(second.type.name))
                          : fmt::format("an entity with the id {}", quote(second.id));
    loading.faults.error(second.place,
                         fmt::format("line {} already places {}; give each an id of its own",
                                     first.place.line, what));
}

void assemble_room(Loading& loading, Room& room) {
    const Catalog<EntityType>& types = loading.content.all<EntityType>();
    int platforms = 0;
    int spawns = 0;
    for (Placement& placement : room.placements) {
        if (const auto type = types.find(placement.type.name)) {
            placement.parts = types[type].parts;
            read_own_parts(loading, placement.own_parts, placement.parts);
        }
        placement.guid = guid_of(room, placement);
        const auto count = [&](int& so_far, int most, std::string_view what) {
            if (++so_far == most + 1) {
                loading.faults.error(placement.place,
                                     fmt::format("the room passes the limit of {} {}", most, what));
            }
        };
        if (placement.parts.platform) {
            count(platforms, PlatformPart::most_in_room, "moving platforms");
        }
        if (placement.parts.checkpoint || placement.parts.start) {
            count(spawns, most_spawns_in_room, "checkpoints");
        }
    }
    std::ranges::stable_sort(room.placements, {}, &Placement::guid);
    for (std::size_t i = 1; i < room.placements.size(); ++i) {
        if (room.placements[i].guid == room.placements[i - 1].guid) {
            report_clash(loading, room.placements[i - 1], room.placements[i]);
        }
    }
}

} // namespace

void assemble_entities(Loading& loading) {
    assemble_types(loading);
    for (Room& room : loading.content.all<Room>()) {
        assemble_room(loading, room);
    }
}

} // namespace afterglow
