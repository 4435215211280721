#include "engine/physics/outline.h"

#include "engine/physics/profile.h"

namespace afterglow {
namespace {

/// Where the solid part of a tile begins and ends, down one of its upright sides.
struct Extent {
    int top = 0;
    int bottom = 0;

    [[nodiscard]] bool covers(int y) const { return top <= y && y < bottom; }
};

/// Slopes meet a tile's sides only at its corners and half way up.
constexpr int half_tile = tile_size / 2;

Extent extent_of(Shape shape, Side side) {
    const int column = side == Side::left ? 0 : tile_size - 1;
    const Profile& profile = profile_of(shape);
    const int thickness =
        (profile.bottom.at(column) - profile.top.at(column)) / half_tile * half_tile;
    return is_ceiling_slope(shape) ? Extent{0, thickness}
                                   : Extent{tile_size - thickness, tile_size};
}

bool is_whole(Shape shape) {
    return shape == Shape::solid || shape == Shape::edge;
}

/// A piece of the boundary within one tile.
struct Piece {
    Point from;
    Point to;
    bool used = false;

    [[nodiscard]] Point way() const { return to - from; }
    [[nodiscard]] std::pair<int, int> key() const { return {from.y, from.x}; }
};

int cross(Point a, Point b) {
    return a.x * b.y - a.y * b.x;
}

class Tracer {
public:
    explicit Tracer(const TileView& tiles) : tiles_{tiles} {
        for_each_point(tiles.shapes.area(), [this](Point cell) { add_pieces(cell); });
        std::ranges::stable_sort(pieces_, {}, &Piece::key);
    }

    std::vector<Chain> chains() {
        std::vector<Chain> chains;
        for (Piece& first : pieces_) {
            Chain chain;
            for (Piece* piece = &first; !piece->used;) {
                piece->used = true;
                Piece& next = after(*piece);
                if (cross(piece->way(), next.way()) != 0) {
                    chain.push_back(piece->to);
                }
                piece = &next;
            }
            if (!chain.empty()) {
                chains.push_back(std::move(chain));
            }
        }
        return chains;
    }

private:
    [[nodiscard]] Shape at(Point cell) const {
        return tiles_.shapes.area().contains(cell) ? tiles_.at(cell) : Shape::empty;
    }

    /// Those of a tile's sides that no neighbour covers.
    void add_pieces(Point cell) {
        const Shape shape = at(cell);
        if (!is_whole(shape) && !is_floor_slope(shape) && !is_ceiling_slope(shape)) {
            return;
        }
        const auto add = [&](Point from, Point to) {
            pieces_.push_back({cell * tile_size + from, cell * tile_size + to});
        };
        const Extent left = extent_of(shape, Side::left);
        const Extent right = extent_of(shape, Side::right);
        const Shape above = at(cell - Point{0, 1});
        const Shape below = at(cell + Point{0, 1});
        if (is_floor_slope(shape) || !(is_whole(above) || is_floor_slope(above))) {
            add({0, left.top}, {tile_size, right.top});
        }
        if (is_ceiling_slope(shape) || !(is_whole(below) || is_ceiling_slope(below))) {
            add({tile_size, right.bottom}, {0, left.bottom});
        }
        const Extent to_left = extent_of(at(cell - Point{1, 0}), Side::right);
        const Extent to_right = extent_of(at(cell + Point{1, 0}), Side::left);
        for (const int y : {0, half_tile}) {
            if (left.covers(y) && !to_left.covers(y)) {
                add({0, y + half_tile}, {0, y});
            }
            if (right.covers(y) && !to_right.covers(y)) {
                add({tile_size, y}, {tile_size, y + half_tile});
            }
        }
    }

    /// Of those that start where it ends, the one that turns furthest toward the air.
    Piece& after(const Piece& piece) {
        const auto key = Piece{piece.to, {}}.key();
        const auto first = std::ranges::lower_bound(pieces_, key, {}, &Piece::key);
        const auto last = std::ranges::upper_bound(pieces_, key, {}, &Piece::key);
        const auto turns_further = [&](const Piece& a, const Piece& b) {
            const Side side_a = side_of(cross(piece.way(), a.way()));
            const Side side_b = side_of(cross(piece.way(), b.way()));
            return side_a != side_b ? side_a < side_b : cross(a.way(), b.way()) > 0;
        };
        return *std::min_element(first, last, turns_further);
    }

    const TileView& tiles_;
    std::vector<Piece> pieces_;
};

/// A square of the coarse grid is a tile of tiles.
Box squares_of(const Box& pixels) {
    return pixels.tiles().tiles();
}

} // namespace

std::vector<Chain> trace_chains(const TileView& tiles) {
    return Tracer{tiles}.chains();
}

Outline::Outline(const Room& room, std::span<const TileChange> holes)
    : squares_{squares_of(room.back.shapes.area().scaled(tile_size).grown(1))} {
    add_plane(tiles_of(room, Plane::back, holes));
    if (room.has_front()) {
        add_plane(tiles_of(room, Plane::front, holes));
    }
    for (int number = 0; number < std::ssize(edges_); ++number) {
        for_each_point(squares_of(edges_[number].bounds()),
                       [&](Point square) { squares_[square].push_back(number); });
    }
}

void Outline::add_plane(const TileView& tiles) {
    for (const Chain& chain : trace_chains(tiles)) {
        const auto corner = [&](std::size_t i) { return chain[i % chain.size()]; };
        for (std::size_t i = 0; i < chain.size(); ++i) {
            edges_.push_back({corner(i), corner(i + 1), corner(i + 2), corner(i + 3), tiles.plane});
        }
    }
    for_each_point(tiles.shapes.area(), [&](Point cell) {
        if (tiles.at(cell) != Shape::one_way) {
            return;
        }
        const Point from = cell * tile_size;
        const Point tile{tile_size, 0};
        if (edges_.empty() || !edges_.back().one_way || edges_.back().to != from ||
            edges_.back().plane != tiles.plane) {
            edges_.push_back({from - tile, from, {}, {}, tiles.plane, true});
        }
        edges_.back().to = from + tile;
        edges_.back().after = from + tile * 2;
    });
}

void Outline::find_near(const Box& box, Plane plane, std::vector<int>& found) const {
    for_each_point(squares_of(box).clipped(squares_.area()), [&](Point square) {
        std::ranges::copy_if(squares_[square], std::back_inserter(found), [&](int number) {
            return edges_[number].plane == plane && edges_[number].bounds().overlaps(box);
        });
    });
}

} // namespace afterglow
