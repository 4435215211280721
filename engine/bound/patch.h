#pragma once

#include "engine/bound/flight.h"
#include "engine/bound/layout.h"

namespace afterglow {

/// Places of the hero in one chunk of a Layout and the margin round it.
struct Patch {
    static constexpr int width = Layout::chunk + 2 * Layout::margin.x;
    static constexpr int height = Layout::chunk + 2 * Layout::margin.y;

    Point corner;
    /// The rows outside these are empty.
    int first = height;
    int last = 0;
    std::array<Row, height> rows{};

    [[nodiscard]] bool empty() const { return first >= last; }
    [[nodiscard]] Box box() const { return {corner.x, corner.y + first, width, last - first}; }

    void add(int y, Row row) {
        if (row != 0) {
            rows[y] |= row;
            first = std::min(first, y);
            last = std::max(last, y + 1);
        }
    }
    void add(const Patch& other);

    [[nodiscard]] Patch within(const Bitmap& mask) const;
    [[nodiscard]] Patch within(const Box& area) const;
    [[nodiscard]] Patch without(const Box& area) const;

    /// The places of the real hero that these stand for.
    [[nodiscard]] Patch real(const Layout& layout) const;
};

/// Whether the stride, with any slips, keeps each of these places inside the patch.
[[nodiscard]] bool has_room_for(const Patch& places, Stride stride, int slip);

/// Moves each place by one tick, and adds all that they pass through to `trail`.
void advance(const Layout& layout, Stride stride, int slip, Patch& places, Patch& trail);

/// Adds whatever can be flown to from these places without leaving the patch.
void flood(const Layout& layout, Patch& places);

} // namespace afterglow
