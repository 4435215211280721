#include "engine/solve/footing.h"

#include "engine/physics/profile.h"
#include "engine/physics/shove.h"
#include "engine/physics/sweep.h"
#include "engine/rules/step.h"
#include "engine/world/handle.h"

namespace afterglow {
namespace {

/// How long a hero who has come into a room is given to land.
constexpr int landing_ticks = 120;
/// One who can land this much higher by carrying on has come in by another gate.
constexpr int step_up = 3 * tile_size;
/// One who does not land is known by a square of this many pixels.
constexpr int gate_pixels = 4 * tile_size;

enum class Sort : std::uint8_t { floor, tile, platform, air };

Perch name(Sort sort, Plane plane, Point at) {
    return Hash{}.add(static_cast<int>(sort) * 2 + static_cast<int>(plane))
                   .add(at.x)
                   .add(at.y)
                   .value()
               << 2U |
           (sort == Sort::tile ? tile_perch_bit : 1U);
}

/// An enemy's count is only how its fight stands.
void add_machine(Hash& hash, const Entity& entity, bool is_enemy) {
    hash.add(entity.guid + (entity.lit ? 1 : 0)).add(is_enemy ? 0 : entity.count);
    if (entity.has(role::platform)) {
        hash.add(name(Sort::tile, {}, tile_of(entity.body.box.centre())));
    }
}

} // namespace

std::span<const Block> Footing::fixtures_of(Id<Room> room) {
    const auto [entry, is_new] = fixtures_.try_emplace(room.index);
    for (const Placement& placement :
         is_new ? content_[room].placements : std::span<const Placement>{}) {
        const auto& platform = content_[placement.parts].platform;
        if (platform && platform->solid && platform->to == Vec2{}) {
            entry->second.push_back({placement.box(), true});
        }
    }
    return entry->second;
}

bool Footing::is_plain_floor(Id<Room> room, const Solids& solids, const Box& box) const {
    bool is_plain =
        !content_[room].is_top_down() &&
        content_[room].bounds().contains({box.centre().x, std::max(box.centre().y, 0)}) &&
        !is_blocked(solids, box) && is_supported({solids.tiles}, box);
    for_each_point(box.grown(1).tiles(), [&](Point cell) {
        const Traits& traits = traits_at(content_, content_[room], {}, solids.tiles.plane, cell);
        const Box sting = profile_of(solids.tiles.at(cell)).sting.moved(cell * tile_size);
        const bool is_beneath = cell.y * tile_size >= box.bottom();
        is_plain &= (sting.empty() || !sting.overlaps(box)) && traits.kills_from == Face::none &&
                    !(is_beneath && (traits.can_vanish() || traits.carry != Vec2{})) &&
                    !(traits.water && !is_beneath);
    });
    return is_plain;
}

Perch Footing::perch_at(Id<Room> room, Plane plane, const Box& box) {
    const auto key_of = [&](const Box& each) {
        return name(Sort::floor, plane, each.corner()) + scramble(room.index);
    };
    if (const auto known = floors_.find(key_of(box)); known != floors_.end()) {
        return known->second;
    }
    const Solids solids{tiles_of(content_[room], plane), fixtures_of(room)};
    if (!is_plain_floor(room, solids, box)) {
        return floors_[key_of(box)] = name(Sort::tile, plane, tile_of(box.centre()));
    }
    std::vector<Box> floor{box};
    for (const int way : {1, -1}) {
        for (Box next = box;
             sweep(solids, next, {way, 0}, {.hugs_floor = true}).wall == Side::none &&
             is_plain_floor(room, solids, next);) {
            floor.push_back(next);
        }
    }
    const Perch perch = name(Sort::floor, plane, std::ranges::min(floor, {}, &Box::x).corner());
    for (const Box& each : floor) {
        floors_[key_of(each)] = perch;
    }
    return perch;
}

Perch Footing::perch_of(const World& world) {
    if (!is_steady(world)) {
        return 0;
    }
    const Body& body = world.hero.body;
    if (!body.contacts.floor || body.grip != Grip::none) {
        return name(Sort::tile, body.plane, tile_of(body.box.centre()));
    }
    for (const Entity& entity : world.entities) {
        if (entity.has(role::platform) && stands_on(body.box, {entity.body.box}) &&
            !content_[world.room].is_top_down() &&
            !is_supported({tiles_of(content_[world.room], body.plane, world.holes)}, body.box)) {
            return name(Sort::platform, body.plane, entity.home);
        }
    }
    return perch_at(world.room, body.plane, body.box);
}

std::pair<Perch, int> Footing::landing_of(World world, Input input, std::int64_t& steps) {
    const Id<Room> room = world.room;
    Events events;
    for (int tick = 0;
         tick < landing_ticks && world.room == room && world.hero.fate == Fate::running; ++tick) {
        if (is_steady(world) && world.room_tick > 0) {
            return {perch_of(world), world.hero.body.box.y};
        }
        step(content_, world, input, events);
        ++steps;
    }
    return {};
}

Perch Footing::gate_of(const World& world, std::int64_t& steps) {
    Input carrying_on;
    carrying_on.buttons = static_cast<std::uint16_t>(world.hero.held);
    carrying_on.clear(Button::use);
    const auto [below, depth] = landing_of(world, {}, steps);
    const auto [ahead, height] = landing_of(world, carrying_on, steps);
    if (below != 0 || ahead != 0) {
        return below == 0 || (ahead != 0 && height < depth - step_up) ? ahead : below;
    }
    for (const Button way : {Button::left, Button::right}) {
        if (const Perch perch = landing_of(world, {way, Button::jump}, steps).first; perch != 0) {
            return perch;
        }
    }
    return name(Sort::air, world.hero.body.plane, world.hero.body.box.centre() / gate_pixels);
}

std::uint64_t circumstances_of(const Lore& lore, const World& world) {
    const Lore::RoomLore& room = lore[world.room];
    Hash hash;
    for (const Lore::RoomLore::Role& role : room.roles) {
        if (const Entity* entity =
                (role.parts & part::machinery) != 0 ? resolve(world, {role.guid}) : nullptr) {
            add_machine(hash, *entity, (role.parts & part::quarry) != 0);
        }
    }
    for (const Entity& entity :
         room.has_loose_things ? world.entities : std::span<const Entity>{}) {
        if (entity.has(role::rigid) && !entity.source && lore.content[entity.parts].rigid->solid) {
            hash.add(entity.handling == Handling::none
                         ? name(Sort::tile, {}, tile_of(entity.body.box.centre()))
                         : entity.guid);
        }
    }
    for (const Inventory::Item& item : world.gear.items()) {
        if (item.ticks > 0) {
            hash.add(lore.content[item.gear].id);
        }
    }
    for (const TileChange& hole : world.holes) {
        if (hole.ticks == 0) {
            hash.add(hole.cell.x).add(hole.cell.y);
        }
    }
    return hash.value();
}

} // namespace afterglow
