#include "engine/rules/systems.h"
#include "engine/world/building.h"
#include "engine/world/rooms.h"

/// \file
/// Tiles that crumble, break and come back.

namespace afterglow {
namespace {

Box box_of(Point cell) {
    return Box{cell.x, cell.y, 1, 1}.scaled(tile_size);
}

const Traits& traits_of(const Tick& tick, const TileChange& change) {
    return tick.traits(change.plane, change.cell * tile_size);
}

void open_hole(Tick& tick, TileChange hole, Cue cue) {
    tick.events.push_back(
        {.cue = cue, .at = box_of(hole.cell).centre(), .effect = traits_of(tick, hole).debris});
    add_change(tick.room, tick.world.holes, hole);
    tick.world.outline.reset();
}

void unearth(Tick& tick, const TileChange& hole) {
    for (const Placement& placement : tick.room.placements) {
        if (placement.buried && placement.spot.cell == hole.cell &&
            !is_buried(placement, tick.world.holes) &&
            tick.room.ground(placement.plane).special_at(hole.cell) ==
                tick.room.ground(hole.plane).special_at(hole.cell) &&
            is_due(tick.content, tick.world, tick.world.room, placement)) {
            tick.births.push_back(build_placed(tick.content, placement));
            add_attachments(tick.content, tick.births, tick.births.size() - 1);
        }
    }
}

void break_tile(Tick& tick, const TileChange& change) {
    const Traits& traits = traits_of(tick, change);
    if (traits.breaks == Breaks::never) { // it was hit twice in one tick
        return;
    }
    open_hole(tick, change, Cue::shatter);
    if (traits.loot) {
        Entity site = build_spawned(tick.content, tick.content.manifest.hero,
                                    box_of(change.cell).feet(), Side::right);
        site.body.plane = change.plane;
        drop_loot(tick, site, tick.content[traits.loot]);
    }
    if (tick.room.has_buried) {
        unearth(tick, change);
    }
}

/// What the hero stands on, holds or slides down.
Box weight_of(const Tick& tick) {
    const Hero& hero = tick.world.hero;
    const Box& box = hero.body.box;
    if (hero.body.grip != Grip::none) {
        const Point held = held_point(hero.body);
        return {held.x, held.y, 1, 1};
    }
    if (hero.hugged_wall != Side::none) {
        return box.moved({sign(hero.hugged_wall), 0});
    }
    return hero.body.contacts.floor && !tick.top_down ? Box{box.x, box.bottom(), box.width, 1}
                                                      : Box{};
}

void start_cracks(Tick& tick) {
    const Plane plane = tick.world.hero.body.plane;
    const Box weight = weight_of(tick);
    for_each_point(weight.empty() ? Box{} : weight.tiles(), [&](Point cell) {
        const int ticks = tick.traits(plane, cell * tile_size).crumble_ticks;
        if (ticks > 0 && find_change(tick.world.cracks, plane, cell) == nullptr) {
            add_change(tick.room, tick.world.cracks, {plane, cell, ticks});
            tick.announce(Cue::crack, box_of(cell).centre());
        }
    });
}

bool is_occupied(const Tick& tick, Point cell) {
    const auto is_in_it = [&](const Entity& entity) {
        const Parts& parts = tick.content[entity.parts];
        return entity.body.box.overlaps(box_of(cell)) && (parts.weight || parts.rigid);
    };
    return tick.world.hero.body.box.overlaps(box_of(cell)) ||
           std::ranges::any_of(tick.world.entities, is_in_it) ||
           std::ranges::any_of(tick.births, is_in_it);
}

/// A tile waits until nothing is in its place.
void mend_holes(Tick& tick) {
    TileChanges& holes = tick.world.holes;
    for (auto hole = holes.begin(); hole != holes.end();) {
        if (hole->ticks == 1 && !is_occupied(tick, hole->cell)) {
            tick.announce(Cue::reform, box_of(hole->cell).centre());
            tick.world.outline.reset();
            hole = holes.erase(hole);
        } else {
            hole->ticks -= hole->ticks > 1 ? 1 : 0;
            ++hole;
        }
    }
}

} // namespace

void free_kept_things(const Content& content, World& world) {
    const Room& room = content[world.room];
    for (Entity& entity : world.entities) {
        const Parts& parts = content[entity.parts];
        if (Body& body = entity.body;
            room.has_traits && (parts.weight || (parts.rigid && parts.rigid->solid))) {
            const Solids terrain{tiles_of(room, body.plane, world.holes)};
            Box place = nearest_opening(terrain, body.box, tile_size).value_or(body.box);
            while (place.y > 0 && is_blocked(terrain, place)) {
                --place.y;
            }
            body.box = place;
        }
    }
}

void change_tiles(Tick& tick) {
    if (!tick.room.has_traits) {
        return;
    }
    for (const TileChange& change : tick.broken) {
        break_tile(tick, change);
    }
    mend_holes(tick);
    for (TileChange& crack : tick.world.cracks) {
        count_down(crack.ticks);
        if (const Traits& traits = traits_of(tick, crack);
            crack.ticks == 0 && traits.crumble_ticks > 0) {
            open_hole(tick, {crack.plane, crack.cell, traits.return_ticks}, Cue::crumble);
        }
    }
    std::erase_if(tick.world.cracks, [](const TileChange& crack) { return crack.ticks == 0; });
    start_cracks(tick);
}

} // namespace afterglow
