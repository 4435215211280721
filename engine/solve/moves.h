#pragma once

#include "engine/base/hash.h"
#include "engine/solve/lore.h"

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
constexpr int can_use = 64;
constexpr int can_haul = 128;
constexpr int can_strike = 256;
constexpr int can_toss = 512;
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
    {{Button::use}, apt::can_use},
    {{Button::use, Button::right}, apt::can_haul},
    {{Button::use, Button::left}, apt::can_haul},
    {{Button::attack}, apt::can_strike},
    {{Button::attack, Button::down}, apt::can_strike},
    {{Button::attack, Button::up}, apt::can_strike},
    {{Button::toss}, apt::can_toss},
});

/// The bits of `apt` that hold.
[[nodiscard]] int situation_of(const Lore& lore, const World& world);

/// Adds what the hero holds and has loosed, and roughly where loose things are.
void add_toys(Hash& key, const Lore& lore, const World& world);

} // namespace afterglow
