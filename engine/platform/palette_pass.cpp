#include "engine/platform/palette_pass.h"

#include "shader_sources.h"

namespace afterglow {
namespace {

/// Tables are folded into rows of this length.
constexpr int row_length = 256;

void upload_colours(Texture& texture, const ColourTable& colours) {
    const int rows = static_cast<int>(colours.size()) / row_length;
    const int rest = static_cast<int>(colours.size()) % row_length;
    texture.upload({0, 0, row_length, rows}, colours.data());
    if (rest > 0) {
        texture.upload({0, rows, rest, 1}, &colours[colours.size() - rest]);
    }
}

} // namespace

PalettePass::PalettePass(Point size)
    : opaque_{size, Texel::index}, veils_{{size.x, size.y * Canvas::most_veils},
                                          Texel::index_and_alpha},
      colours_{{row_length, most_colours / row_length}, Texel::colour},
      to_linear_{{row_length, 1}, Texel::index}, to_srgb_{{row_length, Gamma::levels / row_length},
                                                          Texel::byte},
      plain_{shader_sources::palette}, veiled_{shader_sources::palette, "VEILS"}, picture_{size} {
    to_linear_.upload({0, 0, row_length, 1}, gamma_tables().to_linear.data());
    to_srgb_.upload({0, 0, row_length, Gamma::levels / row_length}, gamma_tables().to_srgb.data());
}

const Target& PalettePass::develop(const Canvas& canvas, const ColourTable& colours) {
    const Box& area = canvas.opaque().area();
    opaque_.upload(area, canvas.opaque().cells().data());
    upload_colours(colours_, colours);
    int planes = 0;
    for (const Grid<Veil>& plane : canvas.veils()) {
        veils_.upload(area.moved({0, area.height * planes++}), plane.cells().data());
    }
    Shader& shader = planes == 0 ? plain_ : veiled_;
    shader.use().set("opaque", opaque_).set("colours", colours_);
    if (planes > 0) {
        shader.set("veils", veils_).set("planes", planes);
        shader.set("to_linear", to_linear_).set("to_srgb", to_srgb_);
    }
    shader.draw(picture_);
    return picture_;
}

} // namespace afterglow
