#pragma once

#include "engine/bound/powers.h"

/// \file
/// The bound's hero, who in each tick may do whatever the real one could, and a little more.
///
/// The real hero moves by whole pixels and keeps a remainder. The bound's hero keeps none: its
/// steps are the differences of a running sum, rounded in its favour. So it may trail the real one
/// by a pixel to either side, or be one pixel higher, and all that it meets allows for that `lag`.
/// Each phase starts with one pixel more on each axis, which makes the lag up.

namespace afterglow {

/// From a place of the real hero to those of the bound's that stand for it.
constexpr Box lag{-1, -1, 3, 2};

enum class Phase : std::uint8_t {
    grace,   ///< Off a ledge, and still able to jump.
    hold,    ///< Going up with jump held.
    rise,    ///< Slowing to the top of the arc.
    fall,    ///< Gaining speed.
    plummet, ///< At top speed.
    flood,   ///< In a room where only walls stop the hero.
};

struct Flight {
    Phase phase = Phase::grace;
    /// Upward speed: for a hold or a rise at its start, and in grace that of the jump to come.
    Fixed rise;
    Fixed pace;
    int air_jumps = 0;
    /// No blow can land until the hero has plummeted for this long.
    int mercy_ticks = 0;
    /// Its pace may outlast a landing.
    bool drifts = false;
    /// Ticks of the phase that are gone. At the phase's length it has only to look where it is.
    int tick = 0;

    /// Any phase may end at any tick, and the next start.
    [[nodiscard]] Flight then(Phase next, Fixed speed = {}) const {
        return {next, speed, pace, air_jumps, mercy_ticks, drifts};
    }

    /// Whether it can do all that the other can from the same place.
    [[nodiscard]] bool outdoes(const Flight& other) const {
        const bool is_faster = tick == 0 ? rise >= other.rise && pace >= other.pace
                                         : rise == other.rise && pace == other.pace;
        return phase == other.phase && tick == other.tick && is_faster &&
               air_jumps >= other.air_jumps && mercy_ticks <= other.mercy_ticks &&
               (drifts || !other.drifts) && *this != other;
    }

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy misreads the comparison with 0
    friend auto operator<=>(const Flight&, const Flight&) = default;
};

/// The pixels that one tick may move the hero by: to either side, and from `top` to `bottom` down.
struct Stride {
    int across = 0;
    int top = 0;
    int bottom = 0;
};

/// One for each tick of the flight's whole phase.
[[nodiscard]] std::vector<Stride> strides_of(const Powers& powers, const Flight& flight);

} // namespace afterglow
