#include "engine/content/loading.h"

namespace afterglow {
namespace {

/// A cell of a room or of its rim, in the room that holds it.
struct Cell {
    const Room* room = nullptr;
    TileIndex tile = 0;
};

Cell cell_at(const Content& content, const Room& room, Plane plane, Point cell) {
    if (room.tiles.area().contains(cell)) {
        return {&room, room.tile_at(plane, cell)};
    }
    for (const Id<Room> id : room.neighbours) {
        const Room& other = content[id];
        if (const Point there = cell + tile_of(room.origin - other.origin);
            other.tiles.area().contains(there)) {
            return {&other, other.tile_at(plane, there)};
        }
    }
    return {};
}

Shape shape_of_edge(const Content& content, const Room& room, Plane plane, Point cell) {
    if (cell.x < 0 || cell.x >= room.tiles.area().width || room.is_top_down()) {
        return Shape::edge;
    }
    const Shape top = content.tiles[room.tile_at(plane, {cell.x, 0})].shape;
    return cell.y < 0 && (top == Shape::solid || is_ceiling_slope(top)) ? Shape::edge
                                                                        : Shape::empty;
}

Ground ground_of(const Content& content, const Room& room, Plane plane) {
    const Box area = room.tiles.area().grown(rim_tiles);
    Ground ground{Grid<Shape>{area}, {}};
    const auto is_ladder = [&](Point cell) {
        return content.tiles[cell_at(content, room, plane, cell).tile].traits.grip == Grip::ladder;
    };
    for_each_point(area, [&](Point cell) {
        const auto [holder, index] = cell_at(content, room, plane, cell);
        const Tile& tile = content.tiles[index];
        Shape& shape = ground.shapes[cell];
        shape = holder != nullptr ? tile.shape : shape_of_edge(content, room, plane, cell);
        if (!tile.traits.any()) {
            return;
        }
        if (ground.special.area().empty()) {
            ground.special = Grid<TileIndex>{area};
        }
        ground.special[cell] = index;
        if (shape == Shape::empty && is_ladder(cell) && !is_ladder(cell - Point{0, 1})) {
            shape = Shape::one_way; // the top of a ladder can be stood on
        }
    });
    return ground;
}

} // namespace

void lay_ground(const Content& content, Room& room) {
    room.back = ground_of(content, room, Plane::back);
    if (room.has_front()) {
        room.front = ground_of(content, room, Plane::front);
    }
    room.has_traits = !room.back.special.area().empty() || !room.front.special.area().empty();
    for (Placement& placement : room.placements) {
        const Tile& tile =
            content.tiles[room.ground(placement.plane).special_at(placement.spot.cell)];
        placement.buried = tile.shape == Shape::solid && tile.traits.breaks != Breaks::never;
        room.has_buried |= placement.buried;
        if (const Parts& parts = content[placement.parts];
            parts.warp && parts.link && parts.link->room) {
            room.warps_to.push_back(parts.link->room);
        }
    }
}

} // namespace afterglow
