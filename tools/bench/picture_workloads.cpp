#include "engine/draw/tiling.h"
#include "engine/platform/command_line.h"
#include "engine/platform/crt.h"
#include "engine/platform/palette_pass.h"
#include "engine/platform/window.h"
#include "tools/bench/workloads.h"

#include <fmt/core.h>

namespace afterglow::bench {
namespace {

constexpr int layers = 3;
constexpr int cells = 256;

Colour rgb(int red, int green, int blue) {
    return {static_cast<std::uint8_t>(red), static_cast<std::uint8_t>(green),
            static_cast<std::uint8_t>(blue)};
}

Point corner_of(int cell) {
    return {cell % 16, cell / 16};
}

std::unique_ptr<Window> open_window() {
    return require(Window::open("bench", {screen_width, screen_height}), "display");
}

/// The art and the tile layers of the scene workload.
struct Scene {
    ColourTable colours;
    std::shared_ptr<const Sheet> sheet;
    std::vector<Tile> tiles{1};
    std::vector<Grid<TileIndex>> grids;

    Scene() {
        for (int i = 0; i < palette_size; ++i) {
            colours.push_back(rgb(i, 7 * i % 256, 13 * i % 256));
        }
        paint_cells();
        for (int layer = 0; layer < layers; ++layer) {
            lay_tiles(layer);
        }
    }

    void paint_cells() {
        Picture atlas{{0, 0, 256, 256}, {.alpha = 0}};
        for_each_point(atlas.area(), [&](Point at) {
            const int cell = at.y / 16 * 16 + at.x / 16;
            const int x = at.x % 16;
            const int y = at.y % 16;
            if (cell < 128 || (2 * x - 15) * (2 * x - 15) + (2 * y - 15) * (2 * y - 15) <= 256) {
                atlas[at] = colours[1 + (x / 2 + 3 * (y / 2) + cell) % 15];
            }
        });
        sheet = std::make_shared<const Sheet>(
            require(index_picture(atlas, {.palette = colours}), "atlas"));
    }

    void lay_tiles(int layer) {
        const int first = static_cast<int>(tiles.size());
        for (int cell = 0; cell < cells; ++cell) {
            Tile& tile = tiles.emplace_back();
            tile.variants = {corner_of(cell)};
            tile.offset = 16 * layer;
            tile.sheet = sheet;
        }
        Grid<TileIndex>& grid = grids.emplace_back(Box{0, 0, 64, 14});
        for_each_point(grid.area(), [&](Point at) {
            if (layer == 0 || (at.x + at.y + layer) % 2 == 0) {
                grid[at] = static_cast<TileIndex>(first + (5 * at.x + 11 * at.y) % 128 +
                                                  (layer > 0 ? 128 : 0));
            }
        });
    }

    void draw(DrawList& list, int sprites, int frame) const {
        list.clear();
        for (int layer = 0; layer < layers; ++layer) {
            const Point camera{frame * (layer + 1), 0};
            list.begin_layer(Depth::terrain, camera);
            draw_tiles(list, tiles, grids[layer], {screen_box.moved(camera).tiles(), frame});
        }
        list.begin_layer(Depth::actors);
        for (int i = 0; i < sprites; ++i) {
            const Point cell = corner_of(128 + i % 128);
            const Point at{(37 * i + frame * (1 + i % 3)) % 271 - 15,
                           (91 * i + frame * (1 + i % 2)) % 239 - 15};
            list.add({sheet.get(), Box{cell.x, cell.y, 1, 1}.scaled(tile_size), at,
                      Ink::shifted(16 * (i % 16))});
        }
    }
};

} // namespace

void time_scene(int sprites) {
    const auto window = open_window();
    const Scene scene;
    DrawList list;
    Canvas canvas;
    PalettePass palette;
    Surface picture;
    const double seconds = mean_seconds(20, 200, [&](int frame) {
        scene.draw(list, sprites, frame);
        canvas.compose(list);
        picture = palette.develop(canvas, scene.colours).surface();
        finish_drawing();
    });
    std::uint32_t sum = 0;
    const Picture last = read_back(picture, Rows::top_first);
    for (const Colour colour : last.cells()) {
        sum = ((sum * 31 + colour.red) * 31 + colour.green) * 31 + colour.blue;
    }
    fmt::print("{:.3f}\tchecksum={:08x}\n", seconds * 1e3, sum);
}

void time_crt(Point size) {
    const auto window = open_window();
    Picture source{screen_box};
    for_each_point(screen_box,
                   [&](Point at) { source[at] = rgb(at.x, at.y, (at.x ^ at.y) * 8 % 256); });
    Target picture{screen_box.size()};
    const Target screen{size};
    Crt crt;
    const double seconds = mean_seconds(5, 30, [&](int /*frame*/) {
        picture.texture().upload(screen_box, source.cells().data());
        crt.show(picture, look_of(CrtPreset::tv), 1, screen.surface(), {0, 0, size.x, size.y});
        finish_drawing();
    });
    double sum = 0;
    const Picture last = read_back(screen.surface(), Rows::bottom_first);
    for (const Colour colour : last.cells()) {
        sum += colour.red + colour.green + colour.blue;
    }
    fmt::print("{:.3f}\tlevel={:.0f}\n", seconds * 1e3, sum / (3.0 * size.x * size.y));
}

} // namespace afterglow::bench
