#pragma once

#include "engine/draw/light.h"
#include "engine/platform/gl_objects.h"

namespace afterglow {

/// Looks a canvas's colours up on the GPU. The result equals `develop`'s exactly.
class PalettePass {
public:
    explicit PalettePass(Point size = screen_box.size());

    /// The canvas must have the size given above. The result is overwritten by the next call.
    const Target& develop(const Canvas& canvas, const ColourTable& colours);

private:
    Texture opaque_;
    Texture veils_;
    Texture colours_;
    Texture to_linear_;
    Texture to_srgb_;
    Shader plain_;
    Shader veiled_;
    Target picture_;
};

} // namespace afterglow
