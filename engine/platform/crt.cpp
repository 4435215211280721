#include "engine/platform/crt.h"

#include "shader_sources.h"

#include <cmath>

namespace afterglow {
namespace {

/// Picture pixels round the face for the bezel, with room for the curve.
constexpr int margin = 24;
constexpr int haze_shrink = 4;
/// The mask is one screen pixel a stripe up to this many lines, and grows with each as many more.
constexpr int lines_per_mask_pixel = 1080;

float real(int whole) {
    return static_cast<float>(whole);
}

/// The radius of the glass's corners, in picture pixels.
float corner_of(const CrtLook& look) {
    return std::max(look.bezel, 1.F);
}

} // namespace

Crt::Crt(Point picture_size)
    : size_{picture_size}, signal_shader_{shader_sources::signal},
      blur_shader_{shader_sources::blur}, face_shader_{shader_sources::face},
      tube_shader_{shader_sources::tube}, signals_{Target{size_, Filter::linear},
                                                   Target{size_, Filter::linear}},
      shrunk_{size_ / haze_shrink, Filter::linear}, haze_{size_ / haze_shrink, Filter::linear},
      face_{size_ + Point{2 * margin, 2 * margin}, Filter::linear} {}

void Crt::show(const Target& picture, const CrtLook& look, int ticks, const Surface& surface,
               const Box& viewport) {
    if (viewport.size() != surface.size) {
        clear(surface);
    }
    if (look.simulated) {
        paint_face(receive(picture, look, ticks), look);
        scan(look, surface, viewport);
    } else {
        copy_upright(picture, surface, viewport);
    }
}

const Target& Crt::receive(const Target& picture, const CrtLook& look, int ticks) {
    const Target& last = signals_.at(newest_);
    newest_ = 1 - newest_;
    const auto left = [&](int channel) {
        return std::pow(look.persistence.at(channel), real(ticks));
    };
    signal_shader_.use()
        .set("picture", picture.texture())
        .set("last_signal", last.texture())
        .set("sharpness", {look.sharpness})
        .set("bleed", {look.bleed})
        .set("artefacts", {look.artefacts})
        .set("saturation", {look.saturation})
        .set("persistence", {left(0), left(1), left(2)})
        .draw(signals_.at(newest_));
    return signals_.at(newest_);
}

void Crt::paint_face(const Target& signal, const CrtLook& look) {
    const Point haze_size = haze_.texture().size();
    const auto blur = [&](const Target& source, const Target& target) {
        blur_shader_.use()
            .set("source", source.texture())
            .set("target_size", {real(haze_size.x), real(haze_size.y)})
            .set("reach", {&target == &shrunk_ ? 1.F : 0.75F})
            .draw(target);
    };
    blur(signal, shrunk_);
    blur(shrunk_, haze_);
    face_shader_.use()
        .set("signal", signal.texture())
        .set("haze", haze_.texture())
        .set("margin", {real(margin)})
        .set("corner", {corner_of(look)})
        .set("bloom", {look.bloom})
        .set("bezel", {look.bezel})
        .set("reflection", {look.reflection})
        .draw(face_);
}

void Crt::scan(const CrtLook& look, const Surface& surface, const Box& viewport) {
    const float half_width = real(size_.x) / 2 + look.bezel;
    const float half_height = real(size_.y) / 2 + look.bezel;
    const float zoom_x = real(viewport.width) / (2 * half_width);
    const float zoom_y = real(viewport.height) / (2 * half_height);
    const float bulge = look.bulge();
    // Too few screen pixels to a line can show neither lines nor stripes, only their moire.
    const float detail = std::clamp((zoom_y - 2.2F) / 0.6F, 0.F, 1.F);
    const int stripe =
        std::max((viewport.height + lines_per_mask_pixel / 3) / lines_per_mask_pixel, 1);
    const Point face = face_.texture().size();
    tube_shader_.use()
        .set("face", face_.texture())
        .set("face_size", {real(face.x), real(face.y)})
        .set("half_picture", {real(size_.x) / 2, real(size_.y) / 2})
        .set("half_view", {half_width, half_height})
        .set("bend", {1 / (1 + bulge), bulge / (1 + bulge)})
        .set("crispness",
             {1 / std::clamp(look.softness, std::min(1 / zoom_x, 1.F), 1.F), std::max(zoom_y, 1.F)})
        .set("zoom", {zoom_y})
        .set("corner", {corner_of(look)})
        .set("scanlines", {look.scanlines * detail})
        .set("mask", {look.mask * detail})
        .set("mask_pitch", {1 / real(3 * stripe)})
        .draw(surface, viewport);
}

} // namespace afterglow
