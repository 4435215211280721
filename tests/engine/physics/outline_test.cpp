#include "engine/physics/outline.h"
#include "engine/physics/profile.h"
#include "tests/support/landscape.h"

namespace {

std::vector<Chain> chains_of(std::string_view picture) {
    const Content content = load_xml(room_xml("scene", picture));
    const Room& room = content[content.own_rooms.front()];
    Grid<Shape> shapes{room.tiles.area()};
    for_each_point(shapes.area(), [&](Point cell) { shapes[cell] = room.back.shapes[cell]; });
    return trace_chains({shapes});
}

std::vector<std::size_t> corner_counts(const std::vector<Chain>& chains) {
    std::vector<std::size_t> counts(chains.size());
    std::ranges::transform(chains, counts.begin(), &Chain::size);
    std::ranges::sort(counts);
    return counts;
}

/// How many times the chains go clockwise round a point that is given in eighths of a pixel.
int winding_at(const std::vector<Chain>& chains, Point point) {
    int winding = 0;
    for (const Chain& chain : chains) {
        for (std::size_t i = 0; i < chain.size(); ++i) {
            const Point from = chain[i] * 8 - point;
            const Point to = chain[(i + 1) % chain.size()] * 8 - point;
            const int way = sign(side_of(to.y - from.y));
            if ((from.y < 0) != (to.y < 0) && (from.x * to.y - from.y * to.x) * way > 0) {
                winding += way;
            }
        }
    }
    return winding;
}

/// By the slope's true line, in eighths of a pixel within the tile.
bool is_inside(Shape shape, Point point) {
    constexpr int whole = 8 * tile_size;
    if (!is_floor_slope(shape) && !is_ceiling_slope(shape)) {
        return shape == Shape::solid;
    }
    const std::string name = spell(shape);
    const bool thickens = mentions(name, "floor-rise") || mentions(name, "ceiling-fall");
    const int gone = thickens ? point.x : whole - point.x;
    const int thickness =
        mentions(name, "thi") ? gone / 2 + (mentions(name, "thick") ? whole / 2 : 0) : gone;
    return (is_floor_slope(shape) ? whole - point.y : point.y) < thickness;
}

} // namespace

TEST_CASE("a run of tiles has four corners, and a hole has a chain of its own") {
    CHECK(corner_counts(chains_of("...... .####. .####. ......")) == std::vector<std::size_t>{4});
    CHECK(corner_counts(chains_of("#### #..# ####")) == std::vector<std::size_t>{4, 4});
}

TEST_CASE("a slope of many tiles is one edge") {
    CHECK(corner_counts(chains_of("../\\.. ./##\\. /####\\")) == std::vector<std::size_t>{3});
    CHECK(corner_counts(chains_of("..ab ab##")) == std::vector<std::size_t>{3});
}

TEST_CASE("T and four-way junctions have only their real corners") {
    CHECK(corner_counts(chains_of("### .#. .#.")) == std::vector<std::size_t>{8});
    CHECK(corner_counts(chains_of(".#. ### .#.")) == std::vector<std::size_t>{12});
    CHECK(corner_counts(chains_of(".#. #.# .#.")) == std::vector<std::size_t>{4, 12});
}

TEST_CASE("on random terrain the chains bound exactly the solid area, with no needless vertex") {
    for_seeds(150, [](Random& random) {
        const Grid<Shape> shapes = random_shapes(
            random, {random.between(1, 9), random.between(1, 7)}, random.between(20, 95));
        const std::vector<Chain> chains = trace_chains({shapes});
        int wrong = 0;
        for_each_point(shapes.area(), [&](Point cell) {
            for_each_point({0, 0, 6, 6}, [&](Point sample) { // none of them lies on a line
                const Point within{2 + 24 * sample.x, 4 + 24 * sample.y};
                wrong += winding_at(chains, cell * (8 * tile_size) + within) !=
                                 (is_inside(shapes[cell], within) ? 1 : 0)
                             ? 1
                             : 0;
            });
        });
        CHECK(wrong == 0);
        std::set<std::array<int, 4>>
            steps; // a step walked both ways would be a seam inside a solid
        for (const Chain& chain : chains) {
            for (std::size_t i = 0; i < chain.size(); ++i) {
                const Point from = chain[i];
                const Point way = chain[(i + 1) % chain.size()] - from;
                const Point next = chain[(i + 2) % chain.size()] - from - way;
                REQUIRE(way.x * next.y != way.y * next.x);
                const int length = std::max(std::abs(way.x), std::abs(way.y)) / 8;
                for (int gone = 0; gone < length; ++gone) {
                    const Point a = from + way * gone / length;
                    const Point b = from + way * (gone + 1) / length;
                    REQUIRE((!steps.contains({b.x, b.y, a.x, a.y}) &&
                             steps.insert({a.x, a.y, b.x, b.y}).second));
                }
            }
        }
    });
}

TEST_CASE("a tile that is gone leaves the outline") {
    const Content content = load_xml(room_xml("scene", "..... .%%%. ....."));
    const Room& room = content[content.own_rooms.front()];
    const TileChanges holes{{Plane::back, {2, 1}}};
    CHECK(Outline{room, holes}.edges().size() == Outline{room, {}}.edges().size() + 4);
}
