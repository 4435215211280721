#pragma once

#include "engine/data/values.h"

namespace afterglow {

enum class CrtPreset : std::uint8_t { off, clean, monitor, tv };

constexpr auto spellings(CrtPreset /*tag*/) {
    return std::to_array<Spelling<CrtPreset>>({{"off", CrtPreset::off},
                                               {"clean", CrtPreset::clean},
                                               {"monitor", CrtPreset::monitor},
                                               {"tv", CrtPreset::tv}});
}

constexpr CrtPreset default_crt = CrtPreset::monitor;

/// The strength of each effect. The defaults change nothing.
struct CrtLook {
    /// If false there is no tube at all: square pixels at a whole scale.
    bool simulated = true;
    float pixel_ratio = 1;
    float sharpness = 0;
    /// The share of red, green and blue light that is left after one tick.
    std::array<float, 3> persistence{};
    float bleed = 0;
    float artefacts = 0;
    float saturation = 1;
    float bloom = 0;
    /// Negative bulges outward.
    float barrel = 0;
    /// From 0, square-edged pixels, to 1, where the beam blends neighbours in a line.
    float softness = 0;
    float scanlines = 0;
    float mask = 0;
    /// Its width in picture pixels.
    float bezel = 0;
    float reflection = 0;

    /// What each unit of radius squared adds to the scale.
    [[nodiscard]] float bulge() const { return -barrel / 4; }
};

[[nodiscard]] CrtLook look_of(CrtPreset preset);

/// The part of a surface of this many pixels that the picture, with its bezel, fills.
[[nodiscard]] Box viewport_of(const CrtLook& look, Point picture, Point surface);

/// The pixel of the picture that is seen at `at` on that surface, through the curve of the glass.
[[nodiscard]] Point picture_point_at(const CrtLook& look, Point picture, Point surface, Point at);

} // namespace afterglow
