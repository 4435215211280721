#include "engine/bound/crates.h"

namespace afterglow {
namespace {

/// One that is pushed no faster than this drifts under a tile in falling its first tile.
constexpr Fixed fastest_haul = Fixed{3} / 2;
constexpr Fixed least_gravity = Fixed{29} / 100;
/// Tiles by which it may overhang an edge, and drift as it starts to fall.
constexpr int overhang_tiles = 2;
/// Box2D may leave it this many pixels out of true.
constexpr int slop = 2;

bool is_plain_crate(const Parts& parts, const Actor& actor) {
    const RigidPart& rigid = *parts.rigid;
    return rigid.solid && !rigid.lifts && rigid.bounce == 0 && rigid.gravity >= least_gravity &&
           !parts.compiled && actor.guid != 0 && !actor.is_buried &&
           actor.body.velocity.rounded() == Point{} &&
           parts.body.size == Point{tile_size, tile_size};
}

bool has_plain_ground(const Room& room) {
    return !room.has_traits && !room.has_front() &&
           std::ranges::none_of(room.back.shapes.cells(), [](Shape shape) {
               return is_floor_slope(shape) || is_ceiling_slope(shape);
           });
}

/// `credit` holds, for each column of row `y`, how many more tiles a crate there may go along with
/// nothing beneath it; below 0 none can be there. Each other crate may bridge a tile, or raise the
/// floor by one.
void spread_along(const Room& room, int y, int others, std::vector<int>& credit) {
    const int width = static_cast<int>(credit.size());
    const auto is_held_up = [&](int x) {
        bool is_held = false;
        for_each_point({x, y + 1, 1, 1 + others}, [&](Point cell) {
            const Shape shape = room.back.shapes.nearest(cell);
            is_held |= shape == Shape::solid || shape == Shape::one_way;
        });
        return is_held;
    };
    for (int turn = 0; turn < 2 * width; ++turn) {
        const int x = turn < width ? turn : 2 * width - 1 - turn;
        const int from = std::clamp(x + (turn < width ? -1 : 1), 0, width - 1);
        credit[x] =
            room.back.shapes[{x, y}] == Shape::solid ? -1 : std::max(credit[x], credit[from] - 1);
        credit[x] = credit[x] >= 0 && is_held_up(x) ? overhang_tiles + others : credit[x];
    }
}

/// Row by row, as none ever goes up.
std::vector<Box> spread(const Room& room, const std::vector<Box>& crates) {
    const Box area = room.tiles.area();
    const int others = static_cast<int>(crates.size()) - 1;
    std::vector<Box> haunts;
    std::vector<int> credit(area.width, -1);
    for (int y = 0; y < area.bottom(); ++y) {
        for (int x = 0; x < area.width; ++x) {
            const auto is_here = [&](const Box& crate) {
                return crate.grown(-slop).tiles().contains({x, y});
            };
            credit[x] = credit[x] >= 0 || std::ranges::any_of(crates, is_here) ? 1 + others : -1;
        }
        spread_along(room, y, others, credit);
        for (int x = 0; x < area.width; ++x) {
            if (credit[x] >= 0) {
                haunts.push_back(Box{x, y, 1, 1}.scaled(tile_size).grown(slop));
            }
        }
    }
    return haunts;
}

} // namespace

std::optional<std::vector<Box>> haunts_of_crates(const Prospects& prospects, const Powers& powers,
                                                 Id<Room> room) {
    const Content& content = *prospects.content;
    std::vector<Box> crates;
    bool is_plain = powers.haul <= fastest_haul && prospects.breaks != Breaks::blast &&
                    has_plain_ground(content[room]);
    bool any_bears = false;
    for (const int index : prospects.cast.at(room.index)) {
        const Actor& actor = prospects.actors[index];
        const Parts& parts = content[actor.parts];
        is_plain &= !parts.platform && !parts.spring && !(parts.magnet && powers.magnet_range > 0);
        if (parts.rigid) {
            const Box& box = actor.body.box;
            any_bears |= parts.rigid->bears();
            is_plain &= is_plain_crate(parts, actor) &&
                        content[room].bounds().contains(box.corner()) &&
                        std::ranges::none_of(crates, [&](const Box& other) {
                            return other.grown(-slop).overlaps(box);
                        });
            crates.push_back(box);
        }
    }
    if (!any_bears) {
        return std::vector<Box>{};
    }
    return is_plain ? std::optional{spread(content[room], crates)} : std::nullopt;
}

} // namespace afterglow
