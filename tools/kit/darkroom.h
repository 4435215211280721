#pragma once

#include "engine/draw/grade.h"
#include "engine/platform/crt.h"
#include "engine/platform/window.h"

namespace afterglow::kit {

/// A draw list in colour, on a canvas of this size.
[[nodiscard]] Picture expose(const Content& content, const DrawList& list, const Grade& grade,
                             Point size);

/// Enlarges pictures, with OpenGL only if there is a tube to simulate.
class Darkroom {
public:
    /// With no `size`, pictures keep the size of `source`, or with a tube are enlarged enough to
    /// show its lines. Throws a Refusal if the tube cannot be had.
    Darkroom(Point source, CrtPreset preset, std::optional<Point> size);

    /// `ticks` have passed since the last picture.
    [[nodiscard]] Picture print(const Picture& picture, int ticks);

    [[nodiscard]] Point size() const { return size_; }

private:
    struct Tube {
        std::unique_ptr<Window> window;
        Target picture;
        Target screen;
        Crt crt;
    };

    CrtLook look_;
    Point size_;
    std::unique_ptr<Tube> tube_;
};

} // namespace afterglow::kit
