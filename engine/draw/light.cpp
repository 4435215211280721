#include "engine/draw/light.h"

#include <cmath>

namespace afterglow {
namespace {

constexpr int full = 255;

Gamma make_gamma() {
    constexpr double top = Gamma::levels - 1;
    Gamma gamma;
    for (int i = 0; i <= full; ++i) {
        const double value = i / double{full};
        const double light =
            value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
        gamma.to_linear[i] = static_cast<std::uint16_t>(std::lround(light * top));
    }
    for (int i = 0; i < Gamma::levels; ++i) {
        const double light = i / top;
        const double value =
            light <= 0.0031308 ? light * 12.92 : 1.055 * std::pow(light, 1 / 2.4) - 0.055;
        gamma.to_srgb[i] = static_cast<std::uint8_t>(std::lround(value * full));
    }
    return gamma;
}

} // namespace

const Gamma& gamma_tables() {
    static const Gamma gamma = make_gamma();
    return gamma;
}

Picture develop(const Canvas& canvas, const ColourTable& colours) {
    const Gamma& gamma = gamma_tables();
    Picture picture{canvas.opaque().area()};
    for_each_point(picture.area(), [&](Point at) {
        Colour& colour = picture[at] = colours[canvas.opaque()[at]];
        for (const auto channel : {&Colour::red, &Colour::green, &Colour::blue}) {
            int light = gamma.to_linear[colour.*channel];
            for (const Grid<Veil>& plane : canvas.veils()) {
                const Veil veil = plane[at];
                if (veil.alpha == 0) {
                    break;
                }
                const int over = gamma.to_linear[colours[veil.index].*channel];
                light = (light * (full - veil.alpha) + over * veil.alpha + full / 2) / full;
            }
            colour.*channel = gamma.to_srgb[light];
        }
    });
    return picture;
}

} // namespace afterglow
