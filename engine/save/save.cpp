#include "engine/content/naming.h"
#include "engine/data/field_reader.h"
#include "engine/data/field_writer.h"
#include "engine/save/saved_game.h"
#include "engine/world/building.h"
#include "engine/world/handle.h"

#include <fmt/core.h>

namespace afterglow {
namespace {

constexpr std::string_view root_name = "save";

/// Of what the element holds, however it is laid out and in whatever order its attributes stand.
std::uint64_t check_of(const XmlElement& element) {
    Hash hash;
    for (const XmlElement& child : element.children) {
        std::uint64_t sum = 0;
        for (const XmlAttribute& attribute : child.attributes) {
            sum += Hash{}.add(attribute.name).add(trimmed(attribute.value)).value();
        }
        hash.add(child.name).add(sum).add(check_of(child));
    }
    return hash.value();
}

/// Of a room that has been left, only what persists can stay gone. Only the active room gives
/// its `holes`.
std::vector<Destroyed> destroyed_in(const Content& content, Id<Room> room,
                                    const std::vector<Entity>& entities, const TileChanges* holes) {
    const bool active = holes != nullptr;
    std::vector<Destroyed> destroyed;
    for (const Placement& placement : content[room].placements) {
        if ((active ? !is_buried(placement, *holes) : content[placement.parts].persists()) &&
            find_by_guid(entities, placement.guid) == nullptr) {
            destroyed.push_back({placement.guid});
        }
    }
    for (const Entity& part : active ? attachments_of(content, entities) : std::vector<Entity>{}) {
        if (find_by_guid(entities, part.guid) == nullptr) {
            destroyed.push_back({part.guid});
        }
    }
    return destroyed;
}

bool is_newer(const XmlElement& root, Diagnostics& faults) {
    const XmlAttribute* attribute = root.find("version");
    int version = 0;
    if (attribute == nullptr || !parse_value(attribute->value, version, any_count) ||
        version <= save_format) {
        return false;
    }
    faults.error(
        root.place,
        fmt::format(
            "the save is in format {}, from a newer Afterglow; this one reads up to format {}",
            version, save_format));
    return true;
}

} // namespace

std::string print_save(const Content& content, const World& world) {
    SavedGame saved{.world = world,
                    .destroyed = destroyed_in(content, world.room, world.entities, &world.holes),
                    .rooms = {}};
    for (const DormantRooms::Kept& kept : world.dormant->rooms) {
        saved.rooms.push_back({kept.room, kept.entities,
                               destroyed_in(content, kept.room, kept.entities, nullptr),
                               kept.holes});
    }
    const ContentNaming naming{content};
    XmlElement root = write_fields(root_name, saved, &naming);
    root.attributes.push_back({"check", spell(check_of(root))});
    return print_xml(root);
}

tl::expected<World, Unreadable> parse_save(const Content& content, const Stage& stage,
                                           std::string_view bytes, const Place& file,
                                           Diagnostics& faults) {
    const int faults_before = faults.count();
    const auto damaged = [&](const Place& place, std::string_view why) {
        faults.error(place, fmt::format("the save is damaged: {}", why));
        return tl::make_unexpected(Unreadable::damaged);
    };
    const auto root = parse_xml(bytes, file, faults);
    if (!root || root->name != root_name) {
        return damaged(file, "it is not a whole <save>");
    }
    if (is_newer(*root, faults)) {
        return tl::make_unexpected(Unreadable::newer);
    }
    SavedGame saved;
    const ContentNaming naming{content};
    Diagnostics in_fields;
    read_fields(*root, saved, in_fields, Reading::fresh, &naming);
    if (!in_fields.ok() || faults.count() > faults_before) {
        read_fields(*root, saved, faults, Reading::fresh, &naming);
        return damaged(file, "part of it cannot be read");
    }
    if (root->find("check") != nullptr && saved.check != check_of(*root)) {
        return damaged(root->place, "what it holds does not match its check; if you edited it, "
                                    "remove the attribute \"check\"");
    }
    return restore(content, stage, std::move(saved));
}

tl::expected<World, Unreadable> read_save(const Content& content, const Stage& stage,
                                          const Path& path, Diagnostics& faults) {
    const Place file = Place::in(path.string());
    const auto bytes = read_file(path);
    if (!bytes) {
        faults.error(file, bytes.error());
        std::error_code error;
        return tl::make_unexpected(std::filesystem::exists(path, error) ? Unreadable::damaged
                                                                        : Unreadable::missing);
    }
    return parse_save(content, stage, *bytes, file, faults);
}

} // namespace afterglow
