#pragma once

#include "engine/content/shape.h"

#include <array>

namespace afterglow {

/// The solid pixels of a tile: in column x, the rows from `top[x]` up to but not including
/// `bottom[x]`. Both run one way only, so a range of columns is known from its two ends.
struct Profile {
    std::array<std::int8_t, tile_size> top{};
    std::array<std::int8_t, tile_size> bottom{};
    /// The part of the tile that kills.
    Box sting;
};

namespace profile_table {

/// How many pixels of column x are solid.
constexpr int thickness(Shape shape, int x) {
    constexpr int last = tile_size - 1;
    constexpr int half = tile_size / 2;
    switch (shape) {
    case Shape::solid:
    case Shape::edge:
        return tile_size;
    case Shape::floor_rise:
    case Shape::ceiling_fall:
        return x + 1;
    case Shape::floor_fall:
    case Shape::ceiling_rise:
        return last - x + 1;
    case Shape::floor_rise_thin:
    case Shape::ceiling_fall_thin:
        return x / 2 + 1;
    case Shape::floor_rise_thick:
    case Shape::ceiling_fall_thick:
        return half + x / 2 + 1;
    case Shape::floor_fall_thick:
    case Shape::ceiling_rise_thick:
        return half + (last - x) / 2 + 1;
    case Shape::floor_fall_thin:
    case Shape::ceiling_rise_thin:
        return (last - x) / 2 + 1;
    default:
        return 0;
    }
}

/// Smaller than spikes are drawn, so that a near miss is a miss.
constexpr Box sting(Shape shape) {
    constexpr int inset = 2;
    constexpr int length = 7;
    constexpr int breadth = tile_size - 2 * inset;
    switch (shape) {
    case Shape::spikes_up:
        return {inset, tile_size - length, breadth, length};
    case Shape::spikes_down:
        return {inset, 0, breadth, length};
    case Shape::spikes_right:
        return {0, inset, length, breadth};
    case Shape::spikes_left:
        return {tile_size - length, inset, length, breadth};
    default:
        return {};
    }
}

constexpr auto profiles = [] {
    std::array<Profile, shape_count> table{};
    for (int index = 0; index < shape_count; ++index) {
        const auto shape = static_cast<Shape>(index);
        table[index].sting = sting(shape);
        for (int x = 0; x < tile_size; ++x) {
            const int thick = thickness(shape, x);
            const int top = is_ceiling_slope(shape) ? 0 : tile_size - thick;
            table[index].top[x] = static_cast<std::int8_t>(top);
            table[index].bottom[x] = static_cast<std::int8_t>(top + thick);
        }
    }
    return table;
}();

} // namespace profile_table

constexpr const Profile& profile_of(Shape shape) {
    return profile_table::profiles[static_cast<int>(shape)];
}

} // namespace afterglow
