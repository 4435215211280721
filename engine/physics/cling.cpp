#include "engine/physics/cling.h"

#include "engine/base/angles.h"

namespace afterglow {
namespace {

constexpr int plank_thickness = 6;
/// The lie of a surface is judged from this many pixels round the box.
constexpr int feeler_length = 3;

/// Whether `box` cannot be moved by `way`.
bool is_stopped(const Solids& solids, const Box& box, Point way) {
    const Box there = box.moved(way);
    const auto meets = [&](const Box& other) {
        return other.overlaps(there) && !other.overlaps(box);
    };
    bool stopped =
        is_blocked(solids, there) || std::ranges::any_of(solids.blocks, [&](const Block& block) {
            return !block.ramp && meets(block.box);
        });
    for_each_point(there.tiles(), [&](Point cell) {
        stopped |= solids.tiles.at(cell) == Shape::one_way &&
                   meets({cell.x * tile_size, cell.y * tile_size, tile_size, plank_thickness});
    });
    return stopped;
}

/// By quarter turns, clockwise.
Face turned(Face face, int quarters) {
    return static_cast<Face>(wrap(static_cast<int>(face) - 1 + quarters, 4) + 1);
}

} // namespace

bool has_foothold(const Solids& solids, const Box& box, Face foothold) {
    const Point down = outward(foothold);
    const Point along = quarter_turned(down, 1);
    return is_stopped(solids, box, down) || is_stopped(solids, box, down + along) ||
           is_stopped(solids, box, down - along);
}

Face find_foothold(const Solids& solids, Box& box, int reach) {
    for (const Face face : {Face::bottom, Face::top, Face::left, Face::right}) {
        for (int gap = 0; gap <= reach; ++gap) {
            const Box there = box.moved(outward(face) * gap);
            if (is_stopped(solids, there, outward(face))) {
                if (obstacle_at(solids, there.moved(outward(face))) == Obstacle::edge) {
                    break;
                }
                box = there;
                return face;
            }
        }
    }
    return Face::none;
}

bool creep(const Solids& solids, const Box& bounds, Box& box, Face& foothold, Side way) {
    Face face = foothold;
    const auto ahead = [&] { return outward(turned(face, -sign(way))); };
    if (!is_stopped(solids, box, outward(face)) &&
        is_stopped(solids, box, outward(face) - ahead())) {
        face = turned(face, sign(way)); // it has just passed an outer corner
    }
    for (int turns = 0; turns < 4; ++turns, face = turned(face, -sign(way))) {
        const Box there = box.moved(ahead());
        if (there.clipped(bounds) != there && box.clipped(bounds) == box) {
            return false;
        }
        if (!is_stopped(solids, box, ahead())) {
            box = there;
            foothold = face;
            return true;
        }
    }
    return false;
}

int stance_of(const Solids& solids, const Box& box, Face foothold) {
    Point lean;
    for_each_point({-1, -1, 3, 3}, [&](Point way) {
        lean = lean + (is_stopped(solids, box, way * feeler_length) ? way : Point{});
    });
    const Point down = outward(foothold);
    const Point side = quarter_turned(down, 1);
    const int toward = lean.x * down.x + lean.y * down.y;
    const int across = lean.x * side.x + lean.y * side.y;
    const int eighth = 2 * std::abs(across) >= toward ? sign(side_of(across)) : 0;
    const int quarter = std::abs(across) > 2 * toward ? eighth : 0;
    return wrap((static_cast<int>(foothold) - 1) * quarter_turn +
                    (eighth + quarter) * quarter_turn / 2,
                full_turn);
}

} // namespace afterglow
