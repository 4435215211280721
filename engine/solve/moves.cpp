#include "engine/solve/moves.h"

#include "engine/world/handle.h"

namespace afterglow {
namespace {

/// In pixels: how near a thing must be for a blow, a shot or a hand to be worth trying.
constexpr int striking_reach = 20;
constexpr int shooting_reach = 10 * tile_size;
constexpr int handling_reach = 6;
/// What the hero has loosed is told apart by its age in steps of this many ticks.
constexpr int ticks_per_age = 8;

int situation_among_tiles(const Content& content, const World& world) {
    const Room& room = content[world.room];
    const Body& body = world.hero.body;
    int situation = 0;
    for_each_point(body.box.grown(tile_size / 2).tiles(), [&](Point cell) {
        const Traits& traits = traits_at(content, room, world.holes, body.plane, cell);
        situation |= traits.water || traits.grip != Grip::none ? apt::can_climb : 0;
        situation |= traits.breaks == Breaks::weapon ? apt::can_strike : 0;
        situation |= traits.breaks != Breaks::never && body.contacts.floor ? apt::can_toss : 0;
    });
    return situation;
}

int situation_among_roles(const Lore& lore, const World& world) {
    const Box& box = world.hero.body.box;
    const Id<Gear> weapon = world.gear.in(Hand::weapon);
    const int reach =
        weapon && lore.content[weapon].weapon->attack.shot ? shooting_reach : striking_reach;
    int situation = 0;
    for (const Lore::RoomLore::Role& role : lore[world.room].roles) {
        const Entity* entity = (role.parts & (part::usable | part::strikable)) != 0
                                   ? resolve(world, {role.guid})
                                   : nullptr;
        if (entity == nullptr) {
            continue;
        }
        const bool is_used =
            (role.parts & part::usable) != 0 && meet(entity->body, world.hero.body);
        const bool is_struck = (role.parts & part::strikable) != 0 && !is_used;
        situation |= is_used ? apt::can_use : 0;
        situation |= is_struck && box.grown(reach).overlaps(entity->body.box) ? apt::can_strike : 0;
        situation |=
            is_struck && box.grown(shooting_reach).overlaps(entity->body.box) ? apt::can_toss : 0;
    }
    return situation;
}

int situation_among_things(const Content& content, const World& world) {
    const Hero& hero = world.hero;
    int situation = hero.labour == Labour::carry ? apt::can_use : 0;
    for (const Entity& entity : world.entities) {
        if (entity.has(role::magnet) && hero.lock != 0) {
            const Charge charge = content[entity.parts].magnet->charge;
            situation |= (charge != Charge::negative ? apt::can_pull : 0) |
                         (charge != Charge::positive ? apt::can_push : 0);
        }
        if (entity.has(role::rigid) && hero.body.contacts.floor && !entity.source &&
            hero.body.box.grown(handling_reach).overlaps(entity.body.box)) {
            const RigidPart& rigid = *content[entity.parts].rigid;
            situation |= rigid.lifts ? apt::can_use : rigid.solid ? apt::can_haul : 0;
        }
    }
    return situation;
}

} // namespace

int situation_of(const Lore& lore, const World& world) {
    const Room& room = lore.content[world.room];
    const Hero& hero = world.hero;
    int situation = room.is_top_down() ? apt::top_down : apt::side_on;
    if (!room.is_top_down() && hero.body.contacts.floor && !hero.holds(Button::jump)) {
        situation |= apt::can_drop;
    }
    situation |= room.has_traits ? situation_among_tiles(lore.content, world) : 0;
    situation |= situation_among_roles(lore, world) | situation_among_things(lore.content, world);
    const auto is_ready = [&](Hand hand) {
        return world.gear.in(hand) && hero.attack_ticks == 0 && hero.hand == Hand::none;
    };
    return situation & ~(is_ready(Hand::weapon) ? 0 : apt::can_strike) &
           ~(is_ready(Hand::sub_weapon) ? 0 : apt::can_toss);
}

void add_toys(Hash& key, const Lore& lore, const World& world) {
    const Hero& hero = world.hero;
    const auto state = static_cast<int>(hero.body.grip) + 8 * static_cast<int>(hero.body.plane) +
                       16 * static_cast<int>(hero.force) + (hero.regrip_ticks > 0 ? 64 : 0) +
                       128 * static_cast<int>(hero.hand) + 512 * static_cast<int>(hero.labour) +
                       (hero.holds(Button::use) ? 2048 : 0);
    if (state != 0 || lore.content[world.room].has_traits) {
        key.add(state + 4096 * (world.holes.size() + 64 * world.cracks.size()));
        key.add(hero.force == Force::none ? 0 : hero.lock);
    }
    for (const Entity& entity : world.entities) {
        if (entity.source) {
            key.add(entity.age / ticks_per_age + 1024 * tile_of(entity.body.box.x));
        } else if (entity.has(role::rigid)) {
            key.add(entity.body.box.x / (tile_size / 4)).add(entity.body.box.y / (tile_size / 2));
        }
    }
}

} // namespace afterglow
