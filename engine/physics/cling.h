#pragma once

#include "engine/physics/solids.h"

/// \file
/// Following a surface with one hand on it. To what clings, planks and all platforms are solid on
/// every side, unless it is already inside them.

namespace afterglow {

/// What is newly built finds a wall or a ceiling this many pixels away.
constexpr int first_foothold_reach = 6;

/// Whether that side of `box` is against a surface, or at its very corner.
[[nodiscard]] bool has_foothold(const Solids& solids, const Box& box, Face foothold);

/// Moves `box` against a surface that is at most `reach` pixels away, trying the floor first, and
/// gives the side that touches it. `none` if there is no such surface.
[[nodiscard]] Face find_foothold(const Solids& solids, Box& box, int reach);

/// One pixel along the surface, clockwise round it if `way` is right. False, with nothing changed,
/// if that would leave `bounds` or there is no room to move.
[[nodiscard]] bool creep(const Solids& solids, const Box& bounds, Box& box, Face& foothold,
                         Side way);

/// How what clings here stands, in degrees clockwise from upright: a multiple of 45.
[[nodiscard]] int stance_of(const Solids& solids, const Box& box, Face foothold);

} // namespace afterglow
