#pragma once

#include "engine/base/geometry.h"

#include <chrono>

namespace afterglow {

/// Turns real time into ticks, so that the game's speed is the same at any refresh rate.
class Pacer {
public:
    using Duration = std::chrono::nanoseconds;

    /// After a stall the game catches up by no more than this many ticks, and drops the rest.
    static constexpr int most_ticks = 6;

    /// How many ticks to play, now that `elapsed` more has passed.
    [[nodiscard]] int advance(Duration elapsed) {
        owed_ = std::min(owed_ + elapsed, most_ticks * tick);
        // On a 60 Hz screen, jitter must not turn one tick a frame into none and then two.
        const bool in_step = abs(elapsed - tick) < tick / 4 && abs(owed_ - tick) < tick * 3 / 2;
        const int ticks = in_step ? 1 : static_cast<int>(std::max(owed_, Duration{}) / tick);
        owed_ -= ticks * tick;
        return ticks;
    }

    [[nodiscard]] Duration until_next_tick() const { return tick - owed_; }

private:
    static constexpr Duration tick = Duration{std::chrono::seconds{1}} / ticks_per_second;

    Duration owed_{};
};

} // namespace afterglow
