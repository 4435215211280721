#include "engine/base/hash.h"
#include "engine/content/loading.h"

#include <fmt/core.h>

namespace afterglow {
namespace {

constexpr std::size_t deepest_inheritance = 32;

/// The visitor that takes away the components that are named.
struct Remover {
    const std::vector<Name>& names;
    std::vector<std::string_view> known{};

    template <class Part>
    void child(std::string_view name, Part& part, std::string_view /*about*/,
               const Rule& /*rule*/ = {}) {
        known.push_back(name);
        if (std::ranges::count(names, name,
                               [](const Name& each) { return std::string_view{each}; }) > 0) {
            part = {};
        }
    }
};

void remove_parts(Loading& loading, const Overrides& own, Parts& parts) {
    Remover remover{own.without};
    visit_fields(parts, remover);
    for (const std::string_view name : own.without) {
        if (std::ranges::count(remover.known, name) == 0) {
            loading.faults.error(own.components.place, fmt::format("no component {}{}", quote(name),
                                                                   suggest(name, remover.known)));
        }
    }
    // Another tree has other parameters, so it inherits no values for them.
    for (const XmlElement& child : own.components.children) {
        if (child.name == "behaviour" &&
            (child.find("tree") != nullptr || !child.children.empty())) {
            parts.behaviour.reset();
        }
    }
}

void check_parts(Loading& loading, const Parts& parts, const Place& place) {
    const auto forbid = [&](bool wrong, const char* why) {
        if (wrong) {
            loading.faults.error(place, why);
        }
    };
    forbid(parts.platform && (parts.weight || parts.shot),
           "a <platform> keeps to its path, so it takes no <weight> or <shot>");
    forbid(parts.shot && parts.weight,
           "a <shot> has a gravity of its own, so it takes no <weight>");
    forbid(parts.rigid && (parts.weight || parts.shot || parts.platform),
           "what is <rigid> moves by itself, so it takes no <weight>, <shot> or <platform>");
    forbid((parts.clings || parts.rides) && !parts.weight,
           "<clings> and <rides> need a <weight> beside them");
    forbid(parts.clings && parts.rides, "what <clings> cannot also ride; expected one of them");
    if (const auto& rigid = parts.rigid) {
        const Point size = parts.body.size;
        forbid(
            rigid->solid && (rigid->rotates() || rigid->round),
            R"(what is solid is an upright box; expected solid="false" to let it turn or be round)");
        forbid(rigid->hinge > 0 && (rigid->lifts || rigid->round),
               "a seesaw is not round, and cannot be lifted");
        forbid(rigid->mass < Fixed{1} / 20, "a <rigid> needs a mass of 0.05 or more");
        forbid(std::min(size.x, size.y) < 4 || std::max(size.x, size.y) > 256,
               "a <rigid> needs a <body> from 4 to 256 pixels each way");
    }
    forbid(parts.shield && !parts.health, "<shield> needs a <health> beside it");
    forbid(parts.lasting && parts.transient, "what is <lasting> cannot also be <transient>");
    forbid(parts.look && parts.look->sprite.name.empty(), R"(<look> needs the attribute "sprite")");
}

/// The inherited components with `own` on top, of which it lets go.
Id<Parts> override_parts(Loading& loading, Overrides& own, Id<Parts> inherited) {
    if (inherited && own.components.children.empty() && own.without.empty()) {
        return inherited;
    }
    Parts parts = inherited ? loading.content[inherited] : Parts{};
    remove_parts(loading, own, parts);
    read_fields(own.components, parts, loading.faults, Reading::on_top);
    check_parts(loading, parts, own.components.place);
    own = {};
    loading.content.parts.push_back(std::move(parts));
    return {static_cast<int>(loading.content.parts.size()) - 1};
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
            const auto parent = types.find(heir.extends.name);
            heir.parts =
                override_parts(loading, heir.own, parent ? types[parent].parts : Id<Parts>{});
            assembled[id.index] = true;
        }
    }
}

Guid guid_of(const Room& room, const Placement& placement) {
    Hash hash;
    hash.add(room.former_ids.empty() ? room.id : room.former_ids.front()).add(placement.id);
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

/// Placements in a room that change their type alike share their components, which keeps a
/// crowded room in the cache.
Id<Parts> parts_for(Loading& loading, Placement& placement,
                    std::map<std::string, Id<Parts>>& alike) {
    const Id<EntityType> type = loading.content.all<EntityType>().find(placement.type.name);
    Overrides& own = placement.own;
    if (!type) {
        own = {};
    }
    const Id<Parts> inherited = type ? loading.content[type].parts : Id<Parts>{};
    if (own.components.children.empty()) {
        return override_parts(loading, own, inherited);
    }
    Id<Parts>& shared =
        alike[placement.type.name + " " + spell(own.without) + print_xml(own.components)];
    if (!shared || !loading.faults.ok()) {
        shared = override_parts(loading, own, inherited);
    }
    own = {};
    return shared;
}

void assemble_room(Loading& loading, Room& room) {
    std::map<std::string, Id<Parts>> alike;
    int platforms = 0;
    int spawns = 0;
    int loose = 0;
    for (Placement& placement : room.placements) {
        placement.parts = parts_for(loading, placement, alike);
        const Parts& parts = loading.content[placement.parts];
        placement.body = parts.body;
        placement.guid = guid_of(room, placement);
        const auto count = [&](int& so_far, int most, std::string_view what) {
            if (++so_far == most + 1) {
                loading.faults.error(placement.place,
                                     fmt::format("the room passes the limit of {} {}", most, what));
            }
        };
        if (parts.platform) {
            count(platforms, PlatformPart::most_in_room, "moving platforms");
        }
        if (parts.rigid) {
            count(loose, RigidPart::most_in_room, "loose things");
        }
        if (parts.checkpoint || parts.start) {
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

/// `home` is the room of the placement that has the link, if one does.
void find_link(Loading& loading, LinkPart& link, Id<Room> home) {
    link.room.index = link.room.name.empty() ? home.index : link.room.index;
    if (!link.room) {
        if (link.room.name.empty()) {
            loading.faults.error(link.place, R"(a type's <link> needs the attribute "room")");
        }
        return;
    }
    const Room& room = loading.content[link.room];
    Placement named;
    named.id = link.to;
    link.guid = guid_of(room, named);
    if (std::ranges::binary_search(room.placements, link.guid, {}, &Placement::guid) ||
        link.to.empty() || loading.faults.full()) {
        return;
    }
    std::vector<std::string_view> ids;
    for (const Placement& placement : room.placements) {
        if (!placement.id.empty()) {
            ids.emplace_back(placement.id);
        }
    }
    loading.faults.error(link.place,
                         fmt::format("room {} has no entity with the id {}{}", quote(room.id),
                                     quote(link.to), suggest(link.to, ids)));
}

/// How many are attached, directly or not. It stops counting at one over the limit.
int count_attached(const Content& content, const Parts& parts, int so_far) {
    for (const Attachment& attachment : parts.attachments) {
        if (attachment.type && so_far <= Parts::most_attached) {
            so_far = count_attached(content, content.parts_of(attachment.type), so_far + 1);
        }
    }
    return so_far;
}

} // namespace

void join_entities(Loading& loading) {
    Content& content = loading.content;
    for (const Room& room : content.all<Room>()) {
        for (const Placement& placement : room.placements) {
            if (auto& link = content.parts[placement.parts.index].link;
                link && placement.type && placement.parts != content[placement.type].parts) {
                find_link(loading, *link, content.all<Room>().id_of(room));
            }
        }
    }
    for (Parts& parts : content.parts) {
        if (parts.link && parts.link->guid == 0) {
            find_link(loading, *parts.link, {});
        }
        if (count_attached(content, parts, 0) > Parts::most_attached) {
            loading.faults.error(
                parts.attachments.front().place,
                fmt::format("this attaches itself, or more than {} entities in all",
                            Parts::most_attached));
        }
    }
}

void assemble_entities(Loading& loading) {
    assemble_types(loading);
    for (Room& room : loading.content.all<Room>()) {
        assemble_room(loading, room);
    }
}

} // namespace afterglow
