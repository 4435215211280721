#pragma once

#include "engine/content/content.h"

#include <span>

/// \file
/// A room's tiles as play has changed them. The changes are a sparse overlay on the content.

namespace afterglow {

/// A tile that is gone, or one that is about to go.
struct TileChange {
    Plane plane = Plane::back;
    Point cell;
    /// Until it changes again; 0 for never.
    int ticks = 0;

    [[nodiscard]] std::tuple<Plane, int, int> key() const { return {plane, cell.y, cell.x}; }

    static void describe(auto& self, auto& fields) {
        fields.attribute("plane", self.plane, "Its plane.");
        fields.attribute("x", self.cell.x, "Its column.", required);
        fields.attribute("y", self.cell.y, "Its row.", required);
        fields.attribute("ticks", self.ticks, "How long until it changes again; 0 for never.",
                         any_ticks);
    }
};

/// In order of their keys.
using TileChanges = std::vector<TileChange>;

/// Null if the list has none for that cell.
[[nodiscard]] const TileChange* find_change(std::span<const TileChange> changes, Plane plane,
                                            Point cell);

/// Adds a change, and its twin if both planes share the tile. It takes the place of any there.
void add_change(const Room& room, TileChanges& changes, TileChange change);

/// Those that `room` can have, in order. For changes that were read from a file.
[[nodiscard]] TileChanges fit_changes(const Content& content, const Room& room,
                                      const TileChanges& changes);

/// The shapes of one plane, less the tiles that are gone.
struct TileView {
    const Grid<Shape>& shapes;
    std::span<const TileChange> holes{};
    Plane plane = Plane::back;

    [[nodiscard]] Shape at(Point cell) const {
        const Shape shape = shapes.nearest(cell);
        return holes.empty() || shape == Shape::empty || find_change(holes, plane, cell) == nullptr
                   ? shape
                   : Shape::empty;
    }
};

[[nodiscard]] inline TileView tiles_of(const Room& room, Plane plane,
                                       std::span<const TileChange> holes = {}) {
    return {room.ground(plane).shapes, holes, plane};
}

/// None for a tile that is gone.
[[nodiscard]] const Traits& traits_at(const Content& content, const Room& room,
                                      std::span<const TileChange> holes, Plane plane, Point cell);

/// It is still inside the tile that hides it, and so is not built.
[[nodiscard]] inline bool is_buried(const Placement& placement, std::span<const TileChange> holes) {
    return placement.buried && find_change(holes, placement.plane, placement.spot.cell) == nullptr;
}

} // namespace afterglow
