#include "engine/solve/distance_field.h"

#include "engine/physics/solids.h"
#include "engine/world/handle.h"
#include "engine/world/rooms.h"

#include <deque>

namespace afterglow {
namespace {

constexpr std::array<Point, 4> sides{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

/// For each warp within the room, the cell that it leads to and then its own.
std::vector<std::pair<Point, Point>> warps_in(const Content& content, const Room& room) {
    std::vector<std::pair<Point, Point>> warps;
    for (const Placement& placement : room.warps_to.empty() ? std::span<const Placement>{} : room.placements) {
        const Parts& parts = content[placement.parts];
        if (const Placement* end = end_of_warp(content, parts); end != nullptr && &content[parts.link->room] == &room) {
            warps.emplace_back(end->spot.cell, placement.spot.cell);
        }
    }
    return warps;
}

} // namespace

bool may_be_open(const Content& content, const Room& room, Point cell) {
    const auto is_open = [&](const Ground& ground) {
        return ground.shapes[cell] != Shape::solid && ground.shapes[cell] != Shape::edge;
    };
    return is_open(room.back) || is_open(room.ground(Plane::front)) ||
           traits_at(content, room, {}, Plane::back, cell).can_vanish();
}

DistanceField::DistanceField(const Content& content, const Room& room, std::span<const Box> targets,
                             int reach) {
    Box area;
    for (const Box& target : targets) {
        area = area.joined(target.grown(reach).tiles());
    }
    area = area.clipped(room.tiles.area().grown(1));
    cells_ = Grid<int>{area.empty() ? Box{0, 0, 1, 1} : area, cut_off};
    std::deque<Point> queue;
    const auto visit = [&](Point cell, int distance) {
        if (area.contains(cell) && cells_[cell] == cut_off && may_be_open(content, room, cell)) {
            cells_[cell] = distance;
            queue.push_back(cell);
        }
    };
    for (const Box& target : targets) {
        for_each_point(target.tiles().clipped(area), [&](Point cell) { visit(cell, 0); });
    }
    const auto warps = warps_in(content, room);
    for (; !queue.empty(); queue.pop_front()) {
        const Point cell = queue.front();
        const int distance = cells_[cell] + tile_size;
        for (const auto& [end, start] : warps) {
            if (end == cell) {
                visit(start, distance);
            }
        }
        for (const Point side : sides) {
            const bool is_pit = (cell + side).y >= room.tiles.area().height;
            visit(is_pit ? cell : cell + side, distance);
        }
    }
}

int DistanceField::distance(Point pixel) const {
    const Point cell = tile_of(pixel);
    const Point within = pixel - cell * tile_size - Point{tile_size / 2, tile_size / 2};
    const int here = cells_.nearest(cell);
    // Nearer for each pixel gone toward a nearer cell, on each axis.
    const auto lean = [&](Point side, int gone) {
        if (cells_.nearest(cell + side) < here) {
            return -gone;
        }
        return cells_.nearest(cell - side) < here ? gone : 0;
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
    return stage.exit || std::ranges::any_of(rooms_joined_to(content, stage.room), [&](Id<Room> room) {
               return !goals_in(content, content[room]).empty();
           });
}

} // namespace afterglow
