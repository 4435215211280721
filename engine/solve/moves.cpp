#include "engine/solve/moves.h"

namespace afterglow {

int situation_of(const Content& content, const World& world) {
    const Room& room = content[world.room];
    const Hero& hero = world.hero;
    int situation = room.is_top_down() ? apt::top_down : apt::side_on;
    if (!room.is_top_down() && hero.body.contacts.floor && !hero.holds(Button::jump)) {
        situation |= apt::can_drop;
    }
    for_each_point(
        room.has_traits ? hero.body.box.grown(tile_size / 2).tiles() : Box{}, [&](Point cell) {
            const Traits& traits = traits_at(content, room, world.holes, hero.body.plane, cell);
            situation |= traits.water || traits.grip != Grip::none ? apt::can_climb : 0;
        });
    const bool has_magnet = hero.lock != 0;
    for (std::size_t i = 0; (has_magnet || !room.warps_to.empty()) && i < world.entities.size();
         ++i) {
        const Parts& parts = content[world.entities[i].parts];
        if (parts.warp && meet(world.entities[i].body, hero.body)) {
            situation |= apt::at_warp;
        }
        if (parts.magnet && has_magnet) {
            situation |= parts.magnet->charge != Charge::negative ? apt::can_pull : 0;
            situation |= parts.magnet->charge != Charge::positive ? apt::can_push : 0;
        }
    }
    return situation;
}

void add_toys(Hash& key, const Content& content, const World& world) {
    const Hero& hero = world.hero;
    const auto state = static_cast<int>(hero.body.grip) + 8 * static_cast<int>(hero.body.plane) +
                       16 * static_cast<int>(hero.force) + (hero.regrip_ticks > 0 ? 64 : 0);
    if (state != 0 || content[world.room].has_traits) {
        key.add(state + 128 * (world.holes.size() + 64 * world.cracks.size()));
    }
    for (const Entity& entity : world.entities) {
        if (entity.has(role::rigid)) {
            key.add(entity.body.box.x / (tile_size / 2)).add(entity.body.box.y / (tile_size / 2));
        } else if (entity.has(role::platform) && entity.lit) {
            key.add(entity.guid);
        }
    }
}

} // namespace afterglow
