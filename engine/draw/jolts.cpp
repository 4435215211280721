#include "engine/draw/jolts.h"

namespace afterglow {
namespace {

/// A shake dies down by a pixel in this many ticks.
constexpr int ticks_per_shake_pixel = 4;
constexpr int glare_ticks = 5;

} // namespace

void Jolts::start_wash(Wash wash, int ticks) {
    if (wash.strength > 0 && wash_age_ >= ticks_between_washes) {
        wash_ = wash;
        wash_ticks_ = ticks;
        wash_age_ = 0;
    }
}

void Jolts::start_glare() {
    glare_age_ = glare_age_ >= ticks_between_washes ? 0 : glare_age_;
}

bool Jolts::glares() const {
    return comfort_.flashes && glare_age_ < glare_ticks;
}

void Jolts::start_shake(int pixels) {
    shake_ticks_ = std::max(shake_ticks_, pixels * ticks_per_shake_pixel);
}

void Jolts::tick() {
    wash_age_ = std::min(wash_age_ + 1, std::max(wash_ticks_, ticks_between_washes));
    glare_age_ = std::min(glare_age_ + 1, ticks_between_washes);
    shake_ticks_ = std::max(shake_ticks_ - 1, 0);
}

Wash Jolts::wash() const {
    if (!comfort_.flashes || wash_age_ >= wash_ticks_) {
        return {};
    }
    const float left = 1 - static_cast<float>(wash_age_) / static_cast<float>(wash_ticks_);
    return {wash_.colour, wash_.strength * left};
}

Point Jolts::shake() const {
    constexpr std::array<Point, 4> ways{{{0, 1}, {-1, 0}, {0, -1}, {1, 0}}};
    const int pixels = (shake_ticks_ + ticks_per_shake_pixel - 1) / ticks_per_shake_pixel;
    return comfort_.shakes ? ways.at(shake_ticks_ / 2 % ways.size()) * pixels : Point{};
}

} // namespace afterglow
