#include "engine/solve/distance_field.h"

#include "engine/physics/solids.h"
#include "engine/world/handle.h"
#include "engine/world/rooms.h"

#include <deque>

namespace afterglow {
namespace {

constexpr std::array<Point, 4> sides{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

/// A cell on one plane.
struct Cell {
    Point at;
    Plane plane = Plane::back;

    friend bool operator==(Cell, Cell) = default;
};

/// For each warp within the room and each change of plane, where it leads to and then where from.
std::vector<std::pair<Cell, Cell>> links_in(const Content& content, const Room& room) {
    std::vector<std::pair<Cell, Cell>> links;
    for (const Placement& placement : room.placements) {
        const Parts& parts = content[placement.parts];
        if (const Placement* end = end_of_warp(content, parts);
            end != nullptr && &content[parts.link->room] == &room) {
            links.push_back({{end->spot.cell, end->plane}, {placement.spot.cell, placement.plane}});
        }
        for_each_point(
            parts.marker && room.has_front() ? placement.box().tiles() : Box{}, [&](Point at) {
                const Plane to = parts.marker->plane;
                links.push_back({{at, to}, {at, to == Plane::back ? Plane::front : Plane::back}});
            });
    }
    return links;
}

bool may_be_open(const Content& content, const Room& room, Cell cell) {
    const Shape shape = room.ground(cell.plane).shapes[cell.at];
    return (shape != Shape::solid && shape != Shape::edge) ||
           traits_at(content, room, {}, cell.plane, cell.at).can_vanish();
}

} // namespace

bool may_be_open(const Content& content, const Room& room, Point cell) {
    return may_be_open(content, room, Cell{cell, Plane::back}) ||
           may_be_open(content, room, Cell{cell, Plane::front});
}

DistanceField::DistanceField(const Content& content, const Room& room, std::span<const Box> targets,
                             int reach) {
    Box area;
    for (const Box& target : targets) {
        area = area.joined(target.grown(reach).tiles());
    }
    area = area.clipped(room.tiles.area().grown(1));
    planes_.assign(room.has_front() ? 2 : 1,
                   Grid<int>{area.empty() ? Box{0, 0, 1, 1} : area, cut_off});
    std::deque<std::pair<Cell, int>> queue;
    const auto visit = [&](Cell cell, int distance) {
        const auto plane = static_cast<std::size_t>(cell.plane);
        if (plane < planes_.size() && area.contains(cell.at) &&
            planes_[plane][cell.at] == cut_off && may_be_open(content, room, cell)) {
            planes_[plane][cell.at] = distance;
            queue.emplace_back(cell, distance + tile_size);
        }
    };
    for (const Box& target : targets) {
        for_each_point(target.tiles().clipped(area), [&](Point at) {
            visit({at, Plane::back}, 0);
            visit({at, Plane::front}, 0);
        });
    }
    const auto links = links_in(content, room);
    for (; !queue.empty(); queue.pop_front()) {
        const auto [cell, distance] = queue.front();
        for (const auto& [end, start] : links) {
            if (end == cell) {
                visit(start, distance);
            }
        }
        for (const Point side : sides) {
            if ((cell.at + side).y < room.tiles.area().height) { // no way leads under the room
                visit({cell.at + side, cell.plane}, distance);
            }
        }
    }
}

int DistanceField::distance(const Body& body) const {
    const Grid<int>& cells = body.plane == Plane::back ? planes_.front() : planes_.back();
    const Point pixel = body.box.centre();
    const Point cell = tile_of(pixel);
    const Point within = pixel - cell * tile_size - Point{tile_size / 2, tile_size / 2};
    const int here = cells.nearest(cell);
    // Nearer for each pixel gone toward a nearer cell, on each axis.
    const auto lean = [&](Point side, int gone) {
        if (cells.nearest(cell + side) < here) {
            return -gone;
        }
        return cells.nearest(cell - side) < here ? gone : 0;
    };
    return here + lean({1, 0}, within.x) + lean({0, 1}, within.y);
}

std::vector<Box> goals_in(const Content& content, const Room& room) {
    std::vector<Box> goals;
    for (const Placement& placement : room.placements) {
        if (content[placement.parts].goal) {
            goals.push_back(open_part(room, tiles_of(room, placement.plane), placement.box()));
        }
    }
    return goals;
}

bool has_goal(const Content& content, const Stage& stage) {
    return stage.exit ||
           std::ranges::any_of(rooms_joined_to(content, stage.room), [&](Id<Room> room) {
               return !goals_in(content, content[room]).empty();
           });
}

} // namespace afterglow
