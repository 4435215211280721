#pragma once

#include "engine/base/geometry.h"

namespace afterglow {

constexpr int full_turn = 360;
constexpr int quarter_turn = 90;

/// The sine and cosine of 45 degrees.
constexpr Fixed slant = Fixed{707} / 1000;

/// Of `part` out of `period`, which is a full turn. Bhaskara's approximation, within 0.002.
constexpr Fixed sine(int part, int period = full_turn) {
    const int halves = wrap(part, period) * 2;
    const Fixed share = Fixed{halves % period} / period;
    const Fixed arch = share * (1 - share);
    const Fixed height =
        Fixed::from_raw(std::int64_t{16} * arch.raw * Fixed::one / (5 - 4 * arch).raw);
    return halves < period ? height : -height;
}

constexpr Fixed cosine(int degrees) {
    return sine(degrees + quarter_turn);
}

/// Clockwise, as the screen shows it.
constexpr Vec2 turned(Vec2 way, int degrees) {
    return {way.x * cosine(degrees) - way.y * sine(degrees),
            way.y * cosine(degrees) + way.x * sine(degrees)};
}

/// By a number of quarter turns, clockwise.
constexpr Point quarter_turned(Point way, int quarters) {
    for (int left = wrap(quarters, 4); left > 0; --left) {
        way = {-way.y, way.x};
    }
    return way;
}

} // namespace afterglow
