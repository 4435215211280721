#include "engine/solve/distance_field.h"
#include "engine/world/handle.h"

#include "engine/physics/solids.h"
#include "engine/world/rooms.h"

#include <deque>

namespace afterglow {
namespace {

constexpr std::array<Point, 4> sides{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

struct Cell {
    Id<Room> room;
    Point at;
};

/// The same cell in the room that holds it, if any does.
std::optional<Cell> locate(const Content& content, Cell cell) {
    const Room& room = content[cell.room];
    if (room.tiles.area().contains(cell.at)) {
        return cell;
    }
    for (const Id<Room> id : room.neighbours) {
        const Point there = cell.at + tile_of(room.origin - content[id].origin);
        if (content[id].tiles.area().contains(there)) {
            return Cell{id, there};
        }
    }
    return std::nullopt;
}

/// For each warp, the cell that it leads to and then its own.
std::vector<std::pair<Cell, Cell>> warps_in(const Content& content) {
    std::vector<std::pair<Cell, Cell>> warps;
    for (const Room& room : content.all<Room>()) {
        for (std::size_t i = 0; !room.warps_to.empty() && i < room.placements.size(); ++i) {
            const Parts& parts = content[room.placements[i].parts];
            if (const Placement* end = end_of_warp(content, parts)) {
                warps.push_back({{parts.link->room, end->spot.cell},
                                 {content.all<Room>().id_of(room), room.placements[i].spot.cell}});
            }
        }
    }
    return warps;
}

} // namespace

bool may_be_open(const Content& content, const Room& room, Point cell) {
    return room.back.shapes[cell] != Shape::solid ||
           room.ground(Plane::front).shapes[cell] != Shape::solid ||
           traits_at(content, room, {}, Plane::back, cell).can_vanish();
}

DistanceField::DistanceField(const Content& content, const std::vector<Area>& targets, int reach)
    : rooms_(content.all<Room>().size()) {
    std::deque<Cell> queue;
    const auto visit = [&](Cell cell, int distance) {
        Grid<int>& grid = rooms_[cell.room.index];
        if (grid.area().empty()) {
            grid = Grid<int>{content[cell.room].tiles.area(), cut_off};
        }
        if (grid[cell.at] == cut_off && may_be_open(content, content[cell.room], cell.at)) {
            grid[cell.at] = distance;
            queue.push_back(cell);
        }
    };
    for (const Area& target : targets) {
        for_each_point(target.box.tiles().clipped(content[target.room].tiles.area()),
                       [&](Point at) {
                           visit({target.room, at}, 0);
                       });
    }
    const auto warps = warps_in(content);
    for (; !queue.empty(); queue.pop_front()) {
        const Cell cell = queue.front();
        const int distance = rooms_[cell.room.index][cell.at] + tile_size;
        for (const auto& [end, start] : warps) {
            if (end.room == cell.room && end.at == cell.at) {
                visit(start, distance);
            }
        }
        for (const Point side : sides) {
            if (const auto next = locate(content, {cell.room, cell.at + side});
                next && distance < reach) {
                visit(*next, distance);
            }
        }
    }
}

int DistanceField::distance(Id<Room> room, Point pixel) const {
    const Grid<int>& grid = rooms_[room.index];
    if (grid.area().empty()) {
        return cut_off;
    }
    const Point cell = tile_of(pixel);
    const Point within = pixel - cell * tile_size - Point{tile_size / 2, tile_size / 2};
    const int here = grid.nearest(cell);
    // Nearer for each pixel gone toward a nearer cell, on each axis.
    const auto lean = [&](Point side, int gone) {
        return grid.nearest(cell + side) < here   ? -gone
               : grid.nearest(cell - side) < here ? gone
                                                  : 0;
    };
    return here + lean({1, 0}, within.x) + lean({0, 1}, within.y);
}

std::vector<Area> goals_of(const Content& content, const World& world) {
    if (world.exit) {
        return {{world.exit, content[world.exit].bounds()}};
    }
    std::vector<Area> goals;
    for (const Id<Room> room : rooms_joined_to(content, world.room)) {
        for (const Placement& placement : content[room].placements) {
            if (content[placement.parts].goal) {
                goals.push_back(
                    {room, open_part(content[room], tiles_of(content[room], placement.plane),
                                     placement.box())});
            }
        }
    }
    return goals;
}

} // namespace afterglow
