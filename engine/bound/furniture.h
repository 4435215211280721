#pragma once

#include "engine/bound/powers.h"
#include "engine/world/terrain.h"

namespace afterglow {

/// Something that may give the hero more speed than a plain jump does.
struct Launcher {
    enum class Kind : std::uint8_t {
        lends,  ///< To a jump from any foothold in its area.
        throws, ///< Whoever is in its area.
        knocks, ///< The same, but not again while the hero's mercy lasts.
    };

    Kind kind = Kind::throws;
    Box area;
    Fixed rise;
    Fixed pace;

    friend bool operator==(const Launcher&, const Launcher&) = default;
};

/// All that a room's entities may ever do to the hero's movement, in its pixels.
struct Furniture {
    /// What is always solid, and what is always a floor.
    std::vector<Box> walls;
    std::vector<Box> ledges;
    /// Where something may or may not be in the way. The hero can go anywhere in it, and jump.
    std::vector<Box> zones;
    std::vector<Launcher> launchers;
    /// Where the hero may die.
    std::vector<Box> perils;
    /// The toughest tiles that may be broken.
    Breaks breaks = Breaks::never;
    /// It holds something that cannot be bounded, so only walls stop the hero.
    bool is_free = false;

    friend bool operator==(const Furniture&, const Furniture&) = default;
};

} // namespace afterglow
