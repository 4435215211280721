#include "engine/physics/solids.h"

#include "engine/physics/profile.h"

namespace afterglow {
namespace {

/// The rows of the room that are solid in one tile, within a box's columns.
struct Span {
    int top;
    int bottom;

    [[nodiscard]] bool empty() const { return top >= bottom; }
};

Span span_of(Shape shape, Point cell, const Box& box) {
    const Profile& profile = profile_of(shape);
    const int first = std::max(box.x - cell.x * tile_size, 0);
    const int last = std::min(box.right() - cell.x * tile_size, tile_size) - 1;
    const int origin = cell.y * tile_size;
    return {origin + std::min(profile.top[first], profile.top[last]),
            origin + std::max(profile.bottom[first], profile.bottom[last])};
}

/// Calls `visit(shape, cell)` for each tile that `box` touches and that is not empty.
template <class Visit>
void for_each_tile(const Grid<Shape>& tiles, const Box& box, Visit&& visit) {
    for_each_point(box.tiles(), [&](Point cell) {
        if (const Shape shape = tiles.nearest(cell); shape != Shape::empty) {
            visit(shape, cell);
        }
    });
}

/// `ignored` is a shape that does not count.
bool covers_solid(const Solids& solids, const Box& box, Shape ignored) {
    bool covers = false;
    for_each_tile(solids.tiles, box, [&](Shape shape, Point cell) {
        const Span span = span_of(shape, cell, box);
        covers |=
            shape != ignored && !span.empty() && span.top < box.bottom() && box.y < span.bottom;
    });
    for (const Block& block : solids.blocks) {
        covers |= block.solid && block.box.overlaps(box);
    }
    return covers;
}

} // namespace

bool is_blocked(const Solids& solids, const Box& box) {
    return covers_solid(solids, box, Shape::empty);
}

int clearance_below(const Solids& solids, const Box& box, int limit) {
    const int feet = box.bottom();
    int floor = feet + limit;
    for_each_tile(solids.tiles, {box.x, feet, box.width, limit}, [&](Shape shape, Point cell) {
        if (shape == Shape::one_way) {
            floor = cell.y * tile_size >= feet ? std::min(floor, cell.y * tile_size) : floor;
        } else if (const Span span = span_of(shape, cell, box);
                   !span.empty() && span.bottom > feet) {
            floor = std::min(floor, span.top);
        }
    });
    for (const Block& block : solids.blocks) {
        if (block.box.y >= feet && block.box.shares_columns(box)) {
            floor = std::min(floor, block.box.y);
        }
    }
    return std::max(floor - feet, 0);
}

int clearance_above(const Solids& solids, const Box& box, int limit) {
    int ceiling = box.y - limit;
    for_each_tile(solids.tiles, {box.x, ceiling, box.width, limit}, [&](Shape shape, Point cell) {
        if (const Span span = span_of(shape, cell, box); !span.empty() && span.top < box.y) {
            ceiling = std::max(ceiling, span.bottom);
        }
    });
    for (const Block& block : solids.blocks) {
        if (block.solid && block.box.bottom() <= box.y && block.box.shares_columns(box)) {
            ceiling = std::max(ceiling, block.box.bottom());
        }
    }
    return std::max(box.y - ceiling, 0);
}

bool has_wall(const Solids& solids, const Box& box, Side side, int gap) {
    for (int distance = 1; distance <= gap + 1; ++distance) {
        const Box probe = box.moved({sign(side) * distance, 0});
        if (covers_solid(solids, probe, Shape::edge)) {
            return is_blocked(solids, probe.moved({0, -1})) &&
                   is_blocked(solids, probe.moved({0, 1}));
        }
    }
    return false;
}

bool touches_spikes(const Grid<Shape>& tiles, const Box& box) {
    bool touches = false;
    for_each_tile(tiles, box, [&](Shape shape, Point cell) {
        touches |=
            is_spikes(shape) && profile_of(shape).sting.moved(cell * tile_size).overlaps(box);
    });
    return touches;
}

} // namespace afterglow
