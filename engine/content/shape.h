#pragma once

#include "engine/data/values.h"

#include <cstdint>

namespace afterglow {

/// What a tile does to those who meet it. Slopes rise or fall as seen from the left; a 1:2 slope
/// takes two tiles, a thin one and a thick one.
enum class Shape : std::uint8_t {
    empty,
    solid,
    edge, ///< The wall round a room with no neighbour: solid, but it gives no wall jump.
    one_way,
    floor_rise,
    floor_fall,
    floor_rise_thin,
    floor_rise_thick,
    floor_fall_thick,
    floor_fall_thin,
    ceiling_fall,
    ceiling_rise,
    ceiling_fall_thin,
    ceiling_fall_thick,
    ceiling_rise_thick,
    ceiling_rise_thin,
    spikes_up,
    spikes_down,
    spikes_right,
    spikes_left,
};

constexpr int shape_count = static_cast<int>(Shape::spikes_left) + 1;

constexpr bool is_floor_slope(Shape shape) {
    return shape >= Shape::floor_rise && shape <= Shape::floor_fall_thin;
}

constexpr bool is_ceiling_slope(Shape shape) {
    return shape >= Shape::ceiling_fall && shape <= Shape::ceiling_rise_thin;
}

constexpr bool is_spikes(Shape shape) {
    return shape >= Shape::spikes_up;
}

constexpr auto spellings(Shape /*tag*/) {
    return std::to_array<Spelling<Shape>>({
        {"empty", Shape::empty},
        {"solid", Shape::solid},
        {"one-way", Shape::one_way},
        {"floor-rise", Shape::floor_rise},
        {"floor-fall", Shape::floor_fall},
        {"floor-rise-thin", Shape::floor_rise_thin},
        {"floor-rise-thick", Shape::floor_rise_thick},
        {"floor-fall-thick", Shape::floor_fall_thick},
        {"floor-fall-thin", Shape::floor_fall_thin},
        {"ceiling-fall", Shape::ceiling_fall},
        {"ceiling-rise", Shape::ceiling_rise},
        {"ceiling-fall-thin", Shape::ceiling_fall_thin},
        {"ceiling-fall-thick", Shape::ceiling_fall_thick},
        {"ceiling-rise-thick", Shape::ceiling_rise_thick},
        {"ceiling-rise-thin", Shape::ceiling_rise_thin},
        {"spikes-up", Shape::spikes_up},
        {"spikes-down", Shape::spikes_down},
        {"spikes-right", Shape::spikes_right},
        {"spikes-left", Shape::spikes_left},
    });
}

} // namespace afterglow
