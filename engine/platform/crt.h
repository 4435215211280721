#pragma once

#include "engine/platform/crt_look.h"
#include "engine/platform/gl_objects.h"

namespace afterglow {

/// A picture tube. Everything but curvature, scanlines and mask is done at the picture's size.
class Crt {
public:
    explicit Crt(Point picture_size = screen_box.size());

    /// Draws `picture` into `viewport`, bottom row first. `ticks` have passed since the last
    /// picture, which is how long its afterglow has had to fade.
    void show(const Target& picture, const CrtLook& look, int ticks, const Surface& surface,
              const Box& viewport);

private:
    const Target& receive(const Target& picture, const CrtLook& look, int ticks);
    void paint_face(const Target& signal, const CrtLook& look);
    void scan(const CrtLook& look, const Surface& surface, const Box& viewport);

    Point size_;
    Shader signal_shader_;
    Shader blur_shader_;
    Shader face_shader_;
    Shader tube_shader_;
    /// This frame's signal and the last one's, in turn.
    std::array<Target, 2> signals_;
    std::size_t newest_ = 0;
    Target shrunk_;
    Target haze_;
    Target face_;
};

} // namespace afterglow
