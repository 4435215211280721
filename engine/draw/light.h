#pragma once

#include "engine/draw/canvas.h"

namespace afterglow {

/// Translucency is blended in linear light, in whole numbers and through these two tables, so
/// that the shader, which is given the same tables, agrees with `develop` to the last bit.
struct Gamma {
    static constexpr int levels = 1 << 14;
    std::array<std::uint16_t, 256> to_linear{};
    std::array<std::uint8_t, levels> to_srgb{};
};

[[nodiscard]] const Gamma& gamma_tables();

/// A colour for each ColourIndex in use; at least `palette_size` of them.
using ColourTable = std::vector<Colour>;

/// The canvas in colour, with no OpenGL.
[[nodiscard]] Picture develop(const Canvas& canvas, const ColourTable& colours);

} // namespace afterglow
