#include "engine/world/terrain.h"

namespace afterglow {

const TileChange* find_change(std::span<const TileChange> changes, Plane plane, Point cell) {
    const auto key = TileChange{plane, cell}.key();
    const auto found = std::ranges::lower_bound(changes, key, {}, &TileChange::key);
    return found != changes.end() && found->key() == key ? &*found : nullptr;
}

void add_change(const Room& room, TileChanges& changes, TileChange change) {
    const TileIndex tile = room.ground(change.plane).special_at(change.cell);
    for (const Plane plane : {Plane::back, Plane::front}) {
        if ((plane == Plane::back ? room.back : room.front).special_at(change.cell) != tile) {
            continue;
        }
        change.plane = plane;
        const auto place = std::ranges::lower_bound(changes, change.key(), {}, &TileChange::key);
        if (place != changes.end() && place->key() == change.key()) {
            *place = change;
        } else {
            changes.insert(place, change);
        }
    }
}

TileChanges fit_changes(const Content& content, const Room& room, const TileChanges& changes) {
    TileChanges fitted;
    for (const TileChange& change : changes) {
        if (traits_at(content, room, {}, change.plane, change.cell).can_vanish()) {
            add_change(room, fitted, change);
        }
    }
    return fitted;
}

const Traits& traits_at(const Content& content, const Room& room, std::span<const TileChange> holes,
                        Plane plane, Point cell) {
    const TileIndex tile = room.ground(plane).special_at(cell);
    return content.tiles[tile != 0 && find_change(holes, plane, cell) != nullptr ? 0 : tile].traits;
}

} // namespace afterglow
