#pragma once

#include "engine/content/tileset.h"
#include "engine/draw/draw_list.h"

namespace afterglow {

struct TilePass {
    Box cells;          ///< Those to draw. Their neighbours are looked at too.
    int clock = 0;      ///< For animated tiles.
    bool front = false; ///< Draws only the tiles that go in front of actors, or only the others.
    /// Cells that are about to crumble.
    std::span<const Point> shaking{};
    /// Secret tiles in these cells are seen through.
    Box unveiled{};
    /// If set, it is the tiles' shadow that is drawn, in this ink.
    std::optional<Ink> shadow{};
};

/// Draws a grid of tiles, choosing each one's picture from its neighbours and its variant from its
/// position. Cell (x, y) goes at pixel (16x, 16y).
void draw_tiles(DrawList& list, std::span<const Tile> tiles, const Grid<TileIndex>& grid,
                const TilePass& pass);

} // namespace afterglow
