#include "engine/draw/tiling.h"

#include "engine/base/hash.h"
#include "engine/physics/profile.h"

namespace afterglow {
namespace {

constexpr int half_tile = tile_size / 2;
/// One in this many enclosed cells shows each of a blob's two rare centres.
constexpr int rare_centre_odds = 48;
constexpr Point inner_corners{3, 0};
constexpr Point centre{1, 1};
constexpr int unveiled_opacity = 25;
constexpr std::array<Point, 4> shivers{{{-1, 0}, {0, 1}, {1, 0}, {0, 0}}};

/// Whether a slope is solid along most of the side that lies toward `toward`.
bool is_closed(Shape shape, Point toward) {
    if (toward.y != 0) {
        return toward.x != 0 || is_floor_slope(shape) == (toward.y > 0);
    }
    const Profile& profile = profile_of(shape);
    const int column = toward.x > 0 ? tile_size - 1 : 0;
    return profile.bottom.at(column) - profile.top.at(column) > half_tile + 1;
}

/// One cell that is being drawn.
class Cell {
public:
    Cell(std::span<const Tile> tiles, const Grid<TileIndex>& grid, Point at, const TilePass& pass)
        : tiles_{tiles}, grid_{grid}, at_{at}, tile_{tiles[grid[at]]}, corner_{at * tile_size},
          ink_{pass.shadow.value_or(Ink::shifted(tile_.offset))} {
        const int opacity =
            tile_.traits.secret && pass.unveiled.contains(at) ? unveiled_opacity : tile_.opacity;
        ink_.alpha = static_cast<std::uint8_t>(ink_.alpha * opacity / 100);
        if (std::ranges::count(pass.shaking, at) > 0) {
            corner_ = corner_ + shivers.at(wrap(pass.clock / 2 + at.x, shivers.size()));
        }
        if (tile_.variants.size() > 1 || tile_.tiling == Tiling::blob) {
            luck_ = Hash{}.add(at.x).add(at.y).value();
        }
        base_ = tile_.variants[(luck_ >> 32U) % tile_.variants.size()];
        if (tile_.frames > 1) {
            base_.x += pass.clock / tile_.ticks % tile_.frames * cells_of(tile_.tiling).x;
        }
    }

    void draw(DrawList& list) const {
        if (tile_.tiling == Tiling::blob) {
            draw_blob(list);
            return;
        }
        int column = 0;
        if (tile_.tiling == Tiling::strip) {
            column = joins({-1, 0}) || joins({1, 0}) ? third({-1, 0}) : 3;
        }
        list.add(piece({&tile_, base_ + Point{column, 0}}, {0, 0, tile_size, tile_size}));
    }

private:
    struct Source {
        const Tile* tile;
        Point cell;

        friend bool operator==(const Source&, const Source&) = default;
    };

    [[nodiscard]] const Tile& neighbour(Point way) const {
        return tiles_[grid_.nearest(at_ + way)];
    }

    [[nodiscard]] bool joins(Point way) const {
        const Tile& other = neighbour(way);
        if (other.letter.empty() ||
            (other.letter != tile_.letter && tile_.joins.find(other.letter) == std::string::npos)) {
            return false;
        }
        const bool slope = is_floor_slope(other.shape) || is_ceiling_slope(other.shape);
        return !slope || is_closed(other.shape, Point{} - way);
    }

    /// The third of a nine-patch, on one axis, for the half of this cell that lies toward `near`.
    [[nodiscard]] int third(Point near) const {
        const int direction = near.x + near.y;
        if (!joins(near)) {
            return 1 + direction;
        }
        return joins(Point{} - near) ? 1 : 1 - direction;
    }

    [[nodiscard]] Source quarter_source(Point corner) const {
        const Point patch{third({corner.x, 0}), third({0, corner.y})};
        if (patch.x == 1 + corner.x || patch.y == 1 + corner.y) {
            return {&tile_, base_ + patch};
        }
        for (const Point way : {Point{0, corner.y}, Point{0, -corner.y}}) {
            if (const Tile& slope = neighbour(way); !slope.backing.empty() && joins(way)) {
                return {&slope, slope.backing.front()};
            }
        }
        return {&tile_, base_ + (joins(corner) ? patch : inner_corners)};
    }

    void draw_blob(DrawList& list) const {
        constexpr std::array<Point, 4> corners{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
        std::array<Source, 4> sources{};
        std::ranges::transform(corners, sources.begin(),
                               [&](Point at) { return quarter_source(at); });
        if (std::ranges::count(sources, sources[0]) == 4) {
            const int rare = static_cast<int>(luck_ % rare_centre_odds);
            if (sources[0] == Source{&tile_, base_ + centre} && rare < 2) {
                sources[0].cell = base_ + inner_corners + Point{0, 1 + rare};
            }
            list.add(piece(sources[0], {0, 0, tile_size, tile_size}));
            return;
        }
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Point within = (corners[i] + Point{1, 1}) * (half_tile / 2);
            list.add(piece(sources[i], {within.x, within.y, half_tile, half_tile}));
        }
    }

    [[nodiscard]] Stamp piece(const Source& source, const Box& part) const {
        return {source.tile->sheet.get(), part.moved(source.cell * tile_size),
                corner_ + part.corner(), ink_};
    }

    std::span<const Tile> tiles_;
    const Grid<TileIndex>& grid_;
    Point at_;
    const Tile& tile_;
    Point corner_;
    Ink ink_;
    std::uint64_t luck_ = 0;
    Point base_;
};

} // namespace

void draw_tiles(DrawList& list, std::span<const Tile> tiles, const Grid<TileIndex>& grid,
                const TilePass& pass) {
    for_each_point(pass.cells.clipped(grid.area()), [&](Point at) {
        if (const Tile& tile = tiles[grid[at]];
            !tile.variants.empty() && tile.front == pass.front) {
            Cell{tiles, grid, at, pass}.draw(list);
        }
    });
}

} // namespace afterglow
