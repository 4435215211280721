#pragma once

#include "engine/base/grid.h"

#include <cstdint>

namespace afterglow {

/// An sRGB colour with straight alpha, laid out as picture files and OpenGL expect.
struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    /// 0xRRGGBB.
    [[nodiscard]] constexpr std::uint32_t rgb() const {
        return static_cast<std::uint32_t>(red << 16 | green << 8 | blue);
    }

    friend constexpr bool operator==(Colour, Colour) = default;
};

/// Top row first.
using Picture = Grid<Colour>;

} // namespace afterglow
