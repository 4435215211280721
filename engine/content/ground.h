#pragma once

#include "engine/base/grid.h"
#include "engine/content/tileset.h"

namespace afterglow {

/// One plane of a room as play meets it, inside a rim that holds the neighbours' tiles or the
/// room's edges.
struct Ground {
    Grid<Shape> shapes;
    /// Only the tiles that have traits. Empty in a room that has none.
    Grid<TileIndex> special;

    [[nodiscard]] TileIndex special_at(Point cell) const {
        return special.area().contains(cell) ? special[cell] : 0;
    }
};

} // namespace afterglow
