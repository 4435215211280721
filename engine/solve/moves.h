#pragma once

#include "engine/base/hash.h"
#include "engine/world/world.h"

/// \file
/// What a search may try, and what makes one state differ from another beyond the hero's motion.

namespace afterglow {

/// A bit for each thing that may be true of the hero's place.
namespace apt {
constexpr int side_on = 1;
constexpr int top_down = 2;
constexpr int can_drop = 4;
constexpr int can_climb = 8;
constexpr int can_pull = 16;
constexpr int can_push = 32;
constexpr int at_warp = 64;
} // namespace apt

struct Move {
    Input input;
    /// It is tried where any of these holds.
    int apt = 0;
};

inline constexpr auto moves = std::to_array<Move>({
    {{Button::right}, apt::side_on | apt::top_down},
    {{Button::left}, apt::side_on | apt::top_down},
    {{}, apt::side_on | apt::top_down},
    {{Button::right, Button::jump}, apt::side_on},
    {{Button::left, Button::jump}, apt::side_on},
    {{Button::jump}, apt::side_on},
    {{Button::down, Button::jump}, apt::can_drop},
    {{Button::up}, apt::can_climb | apt::top_down},
    {{Button::down}, apt::can_climb | apt::top_down},
    {{Button::up, Button::right}, apt::can_climb | apt::top_down},
    {{Button::up, Button::left}, apt::can_climb | apt::top_down},
    {{Button::down, Button::right}, apt::can_climb | apt::top_down},
    {{Button::down, Button::left}, apt::can_climb | apt::top_down},
    {{Button::pull}, apt::can_pull},
    {{Button::pull, Button::right}, apt::can_pull},
    {{Button::pull, Button::left}, apt::can_pull},
    {{Button::push}, apt::can_push},
    {{Button::push, Button::right}, apt::can_push},
    {{Button::push, Button::left}, apt::can_push},
    {{Button::use}, apt::at_warp},
});

/// The bits of `apt` that hold.
[[nodiscard]] int situation_of(const Content& content, const World& world);

/// Adds what the hero holds, and roughly how the room's tiles, doors and loose things stand.
void add_toys(Hash& key, const Content& content, const World& world);

} // namespace afterglow
