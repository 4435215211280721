#pragma once

#include "engine/base/geometry.h"

#include <cstddef>
#include <vector>

namespace afterglow {

/// A rectangle of cells, which need not start at the origin.
template <class Cell>
class Grid {
public:
    Grid() = default;
    explicit Grid(Box area, const Cell& fill = {})
        : area_{area}, cells_(static_cast<std::size_t>(area.width) * area.height, fill) {}

    /// Covers another area with blank cells, keeping its memory.
    void reset(Box area) {
        area_ = area;
        cells_.assign(static_cast<std::size_t>(area.width) * area.height, Cell{});
    }

    [[nodiscard]] const Box& area() const { return area_; }
    [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }
    [[nodiscard]] std::vector<Cell>& cells() { return cells_; }

    /// `at` must lie inside the area.
    Cell& operator[](Point at) { return cells_[index(at)]; }
    const Cell& operator[](Point at) const { return cells_[index(at)]; }

    /// The cell at `at`, with the border cells repeating for ever. The grid must not be empty.
    [[nodiscard]] const Cell& nearest(Point at) const {
        const int x = std::max(std::min(at.x - area_.x, area_.width - 1), 0);
        const int y = std::max(std::min(at.y - area_.y, area_.height - 1), 0);
        return cells_[static_cast<std::size_t>(y) * area_.width + x];
    }

private:
    [[nodiscard]] std::size_t index(Point at) const {
        return static_cast<std::size_t>(at.y - area_.y) * area_.width + (at.x - area_.x);
    }

    Box area_;
    std::vector<Cell> cells_;
};

/// Calls `visit` with each point of `area`, row by row.
template <class Visit>
constexpr void for_each_point(const Box& area, Visit&& visit) {
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            visit(Point{x, y});
        }
    }
}

} // namespace afterglow
