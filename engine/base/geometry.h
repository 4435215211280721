#pragma once

#include "engine/base/fixed.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace afterglow {

constexpr int ticks_per_second = 60;
constexpr int tile_size = 16;
constexpr int screen_width = 256;
constexpr int screen_height = 224;

/// The column or row of the tile that holds a pixel, for negative pixels too.
constexpr int tile_of(int pixel) {
    return pixel >> 4;
}

/// The remainder of `value / period`, from 0 to `period - 1` for negative values too.
constexpr int wrap(int value, int period) {
    return (value % period + period) % period;
}

enum class Side : std::int8_t { left = -1, none = 0, right = 1 };

constexpr int sign(Side side) {
    return static_cast<int>(side);
}

constexpr Side opposite(Side side) {
    return static_cast<Side>(-sign(side));
}

template <class Number>
constexpr Side side_of(Number value) {
    return static_cast<Side>(static_cast<int>(value > 0) - static_cast<int>(value < 0));
}

/// Whole pixels, or whole tiles. y grows downward.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, int scale) { return {a.x * scale, a.y * scale}; }
    friend constexpr Point operator/(Point a, int scale) { return {a.x / scale, a.y / scale}; }
};

constexpr Point tile_of(Point pixel) {
    return {tile_of(pixel.x), tile_of(pixel.y)};
}

/// From a pixel to the middle of its tile.
constexpr Point way_to_middle(Point pixel) {
    return tile_of(pixel) * tile_size + Point{tile_size / 2, tile_size / 2} - pixel;
}

/// In whole pixels, rounded down. IEEE 754 fixes a square root to the last bit.
inline int length_of(Point way) {
    return static_cast<int>(
        std::sqrt(static_cast<double>(std::int64_t{way.x} * way.x + std::int64_t{way.y} * way.y)));
}

/// A velocity in pixels a tick, or a fraction of a pixel.
struct Vec2 {
    Fixed x;
    Fixed y;

    [[nodiscard]] constexpr Point rounded() const { return {x.rounded(), y.rounded()}; }

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(Vec2 a, Fixed scale) { return {a.x * scale, a.y * scale}; }
};

constexpr Vec2 exact(Point point) {
    return {point.x, point.y};
}

constexpr Fixed dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

constexpr Vec2 approach(Vec2 value, Vec2 target, Fixed amount) {
    return {approach(value.x, target.x, amount), approach(value.y, target.y, amount)};
}

/// `way` with a length of about 1, or of 0 if it has none.
inline Vec2 direction_of(Point way) {
    constexpr int fineness = 16;
    const std::int64_t length = std::max(length_of(way * fineness), 1);
    const auto share = [&](int part) {
        return Fixed::from_raw(std::int64_t{part} * fineness * Fixed::one / length);
    };
    return {share(way.x), share(way.y)};
}

/// A rectangle that includes its left and top edges, and excludes its right and bottom ones.
struct Box {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    /// The box of this size whose bottom middle is `feet`.
    static constexpr Box standing_at(Point feet, Point size) {
        return {feet.x - size.x / 2, feet.y - size.y, size.x, size.y};
    }

    [[nodiscard]] constexpr int right() const { return x + width; }
    [[nodiscard]] constexpr int bottom() const { return y + height; }
    [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }
    [[nodiscard]] constexpr Point corner() const { return {x, y}; }
    [[nodiscard]] constexpr Point size() const { return {width, height}; }
    [[nodiscard]] constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] constexpr Point feet() const { return {x + width / 2, bottom()}; }

    [[nodiscard]] constexpr Box moved(Point by) const {
        return {x + by.x, y + by.y, width, height};
    }
    [[nodiscard]] constexpr Box grown(int by) const {
        return {x - by, y - by, width + 2 * by, height + 2 * by};
    }
    [[nodiscard]] constexpr Box scaled(int by) const {
        return {x * by, y * by, width * by, height * by};
    }
    [[nodiscard]] constexpr bool contains(Point point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
    [[nodiscard]] constexpr bool shares_columns(const Box& other) const {
        return x < other.right() && other.x < right();
    }
    [[nodiscard]] constexpr bool overlaps(const Box& other) const {
        return shares_columns(other) && y < other.bottom() && other.y < bottom();
    }

    /// What both boxes cover; `empty()` if that is nothing.
    [[nodiscard]] constexpr Box clipped(const Box& other) const {
        const int left = std::max(x, other.x);
        const int top = std::max(y, other.y);
        return {left, top, std::min(right(), other.right()) - left,
                std::min(bottom(), other.bottom()) - top};
    }

    /// The smallest box that covers both.
    [[nodiscard]] constexpr Box joined(const Box& other) const {
        if (empty()) {
            return other;
        }
        const int left = std::min(x, other.x);
        const int top = std::min(y, other.y);
        return {left, top, std::max(right(), other.right()) - left,
                std::max(bottom(), other.bottom()) - top};
    }

    /// The tiles that this box of pixels touches.
    [[nodiscard]] constexpr Box tiles() const {
        return {tile_of(x), tile_of(y), tile_of(right() - 1) - tile_of(x) + 1,
                tile_of(bottom() - 1) - tile_of(y) + 1};
    }

    friend constexpr bool operator==(const Box&, const Box&) = default;
};

constexpr Box screen_box{0, 0, screen_width, screen_height};

} // namespace afterglow
