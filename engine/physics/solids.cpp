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

/// A bit for each Shape.
using Shapes = std::uint32_t;

constexpr Shapes bit(Shape shape) {
    return 1U << static_cast<unsigned>(shape);
}

constexpr Shapes walls = bit(Shape::solid) | bit(Shape::edge);
constexpr Shapes slopes = bit(Shape::spikes_up) - bit(Shape::floor_rise);

/// The shapes in one row of `cells`. Most questions are settled by these alone.
inline Shapes shapes_in_row(const TileView& tiles, const Box& cells, int y) {
    Shapes shapes = bit(tiles.at({cells.x, y})) | bit(tiles.at({cells.right() - 1, y}));
    for (int x = cells.x + 1; x < cells.right() - 1; ++x) {
        shapes |= bit(tiles.at({x, y}));
    }
    return shapes;
}

inline Shapes shapes_in(const TileView& tiles, const Box& cells) {
    Shapes shapes = shapes_in_row(tiles, cells, cells.y);
    for (int y = cells.y + 1; y < cells.bottom(); ++y) {
        shapes |= shapes_in_row(tiles, cells, y);
    }
    return shapes;
}

/// Calls `visit` with the solid span, within `box`'s columns, of each tile of `cells` that has one.
template <class Visit>
void for_each_span(const TileView& tiles, const Box& cells, const Box& box, Visit&& visit) {
    for_each_point(cells, [&](Point cell) {
        if (const Span span = span_of(tiles.at(cell), cell, box); !span.empty()) {
            visit(span);
        }
    });
}

bool covers_tile(const TileView& tiles, const Box& box) {
    bool covers = false;
    for_each_span(tiles, box.tiles(), box,
                  [&](Span span) { covers |= span.top < box.bottom() && box.y < span.bottom; });
    return covers;
}

/// The highest solid pixel in one row of tiles that is under the box's feet, or `floor`.
int highest_in_row(const TileView& tiles, const Box& row, const Box& box, int floor) {
    for_each_span(tiles, row, box, [&](Span span) {
        floor = span.bottom > box.bottom() ? std::min(floor, span.top) : floor;
    });
    return floor;
}

} // namespace

Obstacle obstacle_at(const Solids& solids, const Box& box) {
    const Shapes shapes = shapes_in(solids.tiles, box.tiles());
    if ((shapes & walls) != 0) {
        return (shapes & bit(Shape::solid)) != 0 ? Obstacle::wall : Obstacle::edge;
    }
    for (const Block& block : solids.blocks) {
        if (block.solid && block.box.overlaps(box)) {
            return Obstacle::wall;
        }
    }
    return (shapes & slopes) != 0 && covers_tile(solids.tiles, box) ? Obstacle::slope
                                                                    : Obstacle::none;
}

int clearance_below(const Solids& solids, const Box& box, int limit) {
    const int feet = box.bottom();
    const Box cells = Box{box.x, feet, box.width, limit}.tiles();
    int floor = feet + limit;
    for (int y = cells.y; y * tile_size < floor; ++y) {
        const Shapes shapes = shapes_in_row(solids.tiles, cells, y);
        if ((shapes & walls) != 0 ||
            ((shapes & bit(Shape::one_way)) != 0 && y * tile_size >= feet)) {
            floor = y * tile_size;
        } else if ((shapes & slopes) != 0) {
            floor = highest_in_row(solids.tiles, {cells.x, y, cells.width, 1}, box, floor);
        }
    }
    for (const Block& block : solids.blocks) {
        if (block.box.shares_columns(box) && block.top_under(box) >= feet) {
            floor = std::min(floor, block.top_under(box));
        }
    }
    return std::max(floor - feet, 0);
}

int clearance_above(const Solids& solids, const Box& box, int limit) {
    int ceiling = box.y - limit;
    if (const Box cells = Box{box.x, ceiling, box.width, limit}.tiles();
        (shapes_in(solids.tiles, cells) & (walls | slopes)) != 0) {
        for_each_span(solids.tiles, cells, box, [&](Span span) {
            ceiling = span.top < box.y ? std::max(ceiling, span.bottom) : ceiling;
        });
    }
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
        if (const Obstacle obstacle = obstacle_at(solids, probe); obstacle != Obstacle::none) {
            return obstacle != Obstacle::edge && is_blocked(solids, probe.moved({0, -1})) &&
                   is_blocked(solids, probe.moved({0, 1}));
        }
    }
    return false;
}

std::optional<Box> nearest_opening(const Solids& solids, const Box& box, int reach) {
    for (int distance = 0; distance <= 2 * reach; ++distance) {
        for (int y = -std::min(distance, reach); y <= std::min(distance, reach); ++y) {
            const int x = distance - std::abs(y);
            for (const Box& place : {box.moved({-x, y}), box.moved({x, y})}) {
                if (x <= reach && !is_blocked(solids, place)) {
                    return place;
                }
            }
        }
    }
    return std::nullopt;
}

Box open_part(const Room& room, const TileView& tiles, const Box& box) {
    const Box base = Box::standing_at(box.feet(), {box.width, std::min(box.height, tile_size)});
    const int rise =
        room.is_top_down() ? 0 : clearance_above({tiles}, base, box.height - base.height);
    return {base.x, base.y - rise, base.width, base.height + rise};
}

Point drawn_feet(const Room& room, std::span<const TileChange> holes, const Body& body) {
    const Box& box = body.box;
    const Point feet = box.feet();
    const Solids ground{tiles_of(room, body.plane, holes)};
    const int reach = box.width / 2 + 1;
    const int gap = clearance_below(ground, {feet.x, feet.y - 1, 1, 1}, reach + 1);
    return gap <= reach && !room.is_top_down() && is_supported(ground, box) ? feet + Point{0, gap}
                                                                            : feet;
}

} // namespace afterglow
