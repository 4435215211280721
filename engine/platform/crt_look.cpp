#include "engine/platform/crt_look.h"

#include <cmath>

namespace afterglow {
namespace {

constexpr float wide_pixels = 8.F / 7;

constexpr CrtLook clean{.pixel_ratio = wide_pixels, .scanlines = 0.14F};

constexpr CrtLook monitor{
    .pixel_ratio = wide_pixels,
    .sharpness = 0.25F,
    .persistence = {0.16F, 0.16F, 0.18F},
    .bleed = 0.1F,
    .saturation = 1.08F,
    .bloom = 0.4F,
    .barrel = -0.06F,
    .softness = 0.35F,
    .scanlines = 0.26F,
    .mask = 0.14F,
    .bezel = 8,
    .reflection = 0.4F,
};

constexpr CrtLook tv{
    .pixel_ratio = wide_pixels,
    .sharpness = 0.8F,
    .persistence = {0.7F, 0.525F, 0.42F},
    .bleed = 0.5F,
    .artefacts = 0.5F,
    .saturation = 1.35F,
    .bloom = 0.8F,
    .barrel = -0.115F,
    .softness = 0.7F,
    .scanlines = 0.34F,
    .mask = 0.26F,
    .bezel = 12,
    .reflection = 0.55F,
};

} // namespace

CrtLook look_of(CrtPreset preset) {
    return std::array{CrtLook{.simulated = false}, clean, monitor, tv}.at(static_cast<int>(preset));
}

Box viewport_of(const CrtLook& look, Point picture, Point surface) {
    const float width = (static_cast<float>(picture.x) + 2 * look.bezel) * look.pixel_ratio;
    const float height = static_cast<float>(picture.y) + 2 * look.bezel;
    float scale =
        std::min(static_cast<float>(surface.x) / width, static_cast<float>(surface.y) / height);
    if (!look.simulated && scale > 1) {
        scale = std::floor(scale);
    }
    const Point size{static_cast<int>(std::lround(width * scale)),
                     static_cast<int>(std::lround(height * scale))};
    return {(surface.x - size.x) / 2, (surface.y - size.y) / 2, size.x, size.y};
}

Point picture_point_at(const CrtLook& look, Point picture, Point surface, Point at) {
    const Box viewport = viewport_of(look, picture, surface);
    const auto across = [](int pixels, int length) {
        return 2 * (static_cast<float>(pixels) + 0.5F) / static_cast<float>(std::max(length, 1)) -
               1;
    };
    const float x = across(at.x - viewport.x, viewport.width);
    const float y = across(at.y - viewport.y, viewport.height);
    const float bend = (1 + look.bulge() * (x * x + y * y)) / (1 + look.bulge());
    const auto pixel = [&](float share, int length) {
        const float half = static_cast<float>(length) / 2;
        return static_cast<int>(
            std::floor(half + std::clamp(share * bend, -8.F, 8.F) * (half + look.bezel)));
    };
    return {pixel(x, picture.x), pixel(y, picture.y)};
}

} // namespace afterglow
