#pragma once

#include "engine/world/terrain.h"

namespace afterglow {

/// The corners of a closed loop, in pixels. Solid ground is on its right as the screen shows it, so
/// it goes clockwise round an island and the other way round a hole.
using Chain = std::vector<Point>;

/// The boundary of all that is solid, with a corner only where it turns. Where solids meet at a
/// single point, each chain keeps to one pocket of air.
[[nodiscard]] std::vector<Chain> trace_chains(const TileView& tiles);

/// A side of a chain with the corners before and after it, or the top of a one-way platform.
struct Edge {
    Point before;
    Point from;
    Point to;
    Point after;
    Plane plane = Plane::back;
    bool one_way = false;

    /// It holds both ends.
    [[nodiscard]] Box bounds() const {
        return Box{from.x, from.y, 1, 1}.joined({to.x, to.y, 1, 1});
    }
};

/// A room's terrain as the rigid bodies meet it.
class Outline {
public:
    Outline(const Room& room, std::span<const TileChange> holes);

    /// Adds to `found` the number of each edge of that plane that may touch `box`, perhaps twice.
    void find_near(const Box& box, Plane plane, std::vector<int>& found) const;

    [[nodiscard]] const std::vector<Edge>& edges() const { return edges_; }

private:
    void add_plane(const TileView& tiles);

    std::vector<Edge> edges_;
    /// The edges that reach into each square of a coarse grid.
    Grid<std::vector<int>> squares_;
};

} // namespace afterglow
