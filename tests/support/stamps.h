#pragma once

#include "engine/base/random.h"
#include "engine/draw/light.h"

namespace afterglow::testing {

/// A palette of 256 different colours that uses every level of each channel.
[[nodiscard]] inline ColourTable full_palette() {
    ColourTable colours;
    for (int i = 0; i < palette_size; ++i) {
        colours.push_back({static_cast<std::uint8_t>(i), static_cast<std::uint8_t>(7 * i + 3),
                           static_cast<std::uint8_t>(255 - 13 * i)});
    }
    return colours;
}

/// Random stamps from a sheet that has clear, shifted, anchored, free and translucent pixels.
struct RandomArt {
    ColourTable colours = full_palette();
    Sheet sheet;
    DrawList list;

    RandomArt(Random& random, Point canvas) {
        const auto byte = [&] { return static_cast<std::uint8_t>(random.next()); };
        Picture picture{{0, 0, 80, 40}};
        for_each_point(picture.area(), [&](Point at) {
            const int kind = random.between(0, 9);
            picture[at] = kind == 0 ? Colour{byte(), byte(), byte()} : colours[byte()];
            picture[at].alpha = kind == 1 ? 0 : (kind < 5 && at.y >= 30 ? byte() : 255);
        });
        std::vector<Colour> free;
        sheet = index_picture(picture, {colours, random.next(), &free}).value();
        colours.insert(colours.end(), free.begin(), free.end());
        for (int i = 0; i < 60; ++i) {
            if (i % 20 == 0) {
                list.begin_layer(Depth::actors, {random.between(-9, 9), random.between(-9, 9)});
            }
            const Box source{random.between(0, 40), random.between(0, 20), random.between(1, 40),
                             random.between(1, 20)};
            const Point at{random.between(-30, canvas.x), random.between(-15, canvas.y)};
            const Ink ink{byte(), i % 5 == 0 ? byte() : Ink{}.shades,
                          i % 7 == 6 ? byte() : Ink{}.alpha};
            list.add({&sheet, source, at, ink, i % 2 == 0});
        }
    }
};

} // namespace afterglow::testing
