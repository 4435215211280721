#include "engine/bound/patch.h"

namespace afterglow {
namespace {

Row beside(Row row) {
    return row << 1U | row >> 1U;
}

/// The bits from `first` up to `last`.
Row bits_between(int first, int last) {
    first = std::max(first, 0);
    last = std::min(last, Patch::width);
    return first >= last ? 0 : ~Row{} >> (Patch::width - (last - first)) << first;
}

Row row_of(const Bitmap& mask, const Patch& patch, int y) {
    return mask.row(patch.corner + Point{0, y});
}

void slip_into_mouths(const Layout& layout, int slip, Patch& places) {
    const int first = places.first;
    const int last = places.last;
    for (int y = first - slip - 1; y < last + slip + 1; ++y) {
        if (const Row mouth = row_of(layout.mouth, places, y); mouth != 0) {
            Row near = 0;
            for (int from = std::max(y - slip, first); from < std::min(y + slip + 1, last);
                 ++from) {
                near |= places.rows[from] & ~row_of(layout.mouth, places, from);
            }
            near |= beside(near);
            places.add(y, (near | beside(near)) & mouth);
        }
    }
}

/// One pixel to either side and, on a slope, one up or down with it.
void step_across(const Layout& layout, Patch& places) {
    Row from_above = 0;
    const int last = places.last;
    for (int y = places.first; y <= last; ++y) {
        const Row aside = beside(places.rows[y]);
        const Row sloped = aside & row_of(layout.slope, places, y);
        if (sloped != 0) {
            places.add(y - 1, sloped & row_of(layout.passable, places, y - 1));
        }
        places.add(y, (aside | from_above) & row_of(layout.passable, places, y));
        from_above = sloped;
    }
}

/// Moves each place one pixel up or down. One that is in the way of a wall is lost.
void step_vertically(const Layout& layout, int way, Patch& places) {
    const int first = std::exchange(places.first, Patch::height);
    const int last = std::exchange(places.last, 0);
    for (int y = way < 0 ? first : last - 1; y >= first && y < last; y -= way) {
        places.add(y + way,
                   std::exchange(places.rows[y], 0) & row_of(layout.passable, places, y + way));
    }
}

void slip_past_corners(const Layout& layout, int slip, Patch& places) {
    for (int y = places.first; y < places.last; ++y) {
        if (const Row corner = row_of(layout.corner, places, y); corner != 0) {
            Row near = places.rows[y];
            for (int gone = 0; gone < slip; ++gone) {
                near |= beside(near) & row_of(layout.passable, places, y);
            }
            places.rows[y] |= near & corner;
        }
    }
}

} // namespace

void Patch::add(const Patch& other) {
    for (int y = other.first; y < other.last; ++y) {
        rows[y] |= other.rows[y];
    }
    first = std::min(first, other.first);
    last = std::max(last, other.last);
}

Patch Patch::within(const Bitmap& mask) const {
    Patch part{corner};
    for (int y = first; y < last; ++y) {
        part.add(y, rows[y] & row_of(mask, *this, y));
    }
    return part;
}

Patch Patch::within(const Box& area) const {
    Patch part{corner};
    const Row columns = bits_between(area.x - corner.x, area.right() - corner.x);
    for (int y = std::max(first, area.y - corner.y); y < std::min(last, area.bottom() - corner.y);
         ++y) {
        part.add(y, rows[y] & columns);
    }
    return part;
}

Patch Patch::without(const Box& area) const {
    Patch part{corner};
    const Patch inside = within(area);
    for (int y = first; y < last; ++y) {
        part.add(y, rows[y] & ~inside.rows[y]);
    }
    return part;
}

Patch Patch::real(const Layout& layout) const {
    Patch part{corner};
    for (int y = first; y < std::min(last + 1, height); ++y) {
        const Row near = rows[y] | (y > 0 ? rows[y - 1] : 0);
        part.add(y, (near | beside(near)) & row_of(layout.open, *this, y));
    }
    return part;
}

bool has_room_for(const Patch& places, Stride stride, int slip) {
    const int aside = stride.across + 2 * slip + 3;
    const int slack = stride.across + slip + 3;
    Row all = 0;
    for (int y = places.first; y < places.last; ++y) {
        all |= places.rows[y];
    }
    return (all & ~bits_between(aside, Patch::width - aside)) == 0 &&
           places.first + std::min(stride.top, 0) >= slack &&
           places.last + std::max(stride.bottom, 0) <= Patch::height - slack;
}

void advance(const Layout& layout, Stride stride, int slip, Patch& places, Patch& trail) {
    slip_into_mouths(layout, slip, places);
    for (int gone = 0; gone < stride.across; ++gone) {
        step_across(layout, places);
    }
    trail.add(places);
    Patch ends{places.corner};
    if (stride.top <= 0 && stride.bottom >= 0) {
        ends.add(places);
    }
    const auto travel = [&](Patch moving, int way, int pixels) {
        for (int gone = 1; gone <= pixels && !moving.empty(); ++gone) {
            if (way < 0) {
                slip_past_corners(layout, slip, moving);
                trail.add(moving);
            }
            step_vertically(layout, way, moving);
            trail.add(moving);
            if (gone * way >= stride.top && gone * way <= stride.bottom) {
                ends.add(moving);
            }
        }
    };
    travel(places, -1, -stride.top);
    travel(places, 1, stride.bottom);
    places = ends.within(layout.alive);
}

void flood(const Layout& layout, Patch& places) {
    for (bool grew = true; std::exchange(grew, false);) {
        for (int turn = 0; turn < 2 * Patch::height; ++turn) {
            const int y = turn < Patch::height ? turn : 2 * Patch::height - 1 - turn;
            const Row alive = row_of(layout.alive, places, y);
            Row row = places.rows[y] | (y > 0 ? places.rows[y - 1] : 0) |
                      (y + 1 < Patch::height ? places.rows[y + 1] : 0);
            row = (row | (beside(row) & row_of(layout.slope, places, y))) & alive;
            for (Row before = 0; row != before;) {
                before = std::exchange(row, row | (beside(row) & alive));
            }
            grew |= (row & ~places.rows[y]) != 0;
            places.add(y, row);
        }
    }
}

} // namespace afterglow
