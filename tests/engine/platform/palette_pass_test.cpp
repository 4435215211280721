#include "engine/platform/palette_pass.h"
#include "engine/platform/window.h"
#include "tests/support/stamps.h"
#include "tests/support/testing.h"

TEST_CASE("the shader gives the right colour for every index at every offset") {
    const auto window = Window::open_offscreen().value();
    const bool under_veils = GENERATE(false, true); // the two builds of the shader
    const ColourTable palette = full_palette();
    ColourTable colours = palette;
    Picture row{{0, 0, 258, 1}};
    std::ranges::copy(palette, row.cells().begin());
    row[{256, 0}] = {1, 1, 1};
    std::vector<Colour> free;
    const Sheet shifting = index_picture(row, {palette, {}, &free}).value();
    const Sheet anchored =
        index_picture(row, {palette, std::bitset<palette_size>{}.set(), &free}).value();
    colours.insert(colours.end(), free.begin(), free.end());

    DrawList list;
    list.begin_layer(Depth::actors);
    for (int offset = 0; offset < palette_size; ++offset) {
        list.add({&shifting, {0, 0, 257, 1}, {0, offset}, Ink::shifted(offset)});
        list.add({&anchored, {0, 0, 256, 1}, {257, offset}, Ink::shifted(offset)});
    }
    list.fill({513, 0, under_veils ? 1 : 0, 1}, Ink::flat(1, 99));
    Canvas canvas{{514, 256}};
    canvas.compose(list);
    const Picture picture =
        read_back(PalettePass{{514, 256}}.develop(canvas, colours).surface(), Rows::top_first);

    int right = 0;
    for_each_point({0, 0, 256, 256}, [&](Point at) {
        right += picture[at] == palette[(at.x + at.y) % 256] &&
                         picture[at + Point{257, 0}] == palette[at.x] &&
                         picture[{256, at.y}] == Colour{1, 1, 1}
                     ? 1
                     : 0;
    });
    CHECK(right == 256 * 256);
}

TEST_CASE("the shader and the CPU agree exactly, translucency included") {
    const auto window = Window::open_offscreen().value();
    Canvas canvas{{61, 47}};
    PalettePass pass{{61, 47}};
    std::size_t deepest = 0;
    for_seeds(40, [&](Random& random) {
        RandomArt art{random, {61, 47}};
        for (int veil = random.between(0, 6); veil > 0; --veil) {
            art.list.fill({veil * 3, veil * 2, 30, 30},
                          Ink::flat(random.between(0, 255), random.between(1, 254)));
        }
        canvas.compose(art.list);
        deepest = std::max(deepest, canvas.veils().size());
        const bool same =
            read_back(pass.develop(canvas, art.colours).surface(), Rows::top_first).cells() ==
            develop(canvas, art.colours).cells();
        CHECK(same);
    });
    CHECK(deepest == Canvas::most_veils);
}
