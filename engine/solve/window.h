#pragma once

#include "engine/replay/input_script.h"
#include "engine/solve/distance_field.h"

namespace afterglow {

/// Windows are not measured past this many ticks.
constexpr int widest_window = 20;

struct TightSpot {
    int window = widest_window;
    /// Where the hero takes off; no room if no jump is tighter than `widest_window`.
    Area at;
};

/// The jump of `route` that works on the fewest consecutive ticks. A press works if the hero takes
/// off and a short search can then rejoin the route alive, so the true window is no smaller.
[[nodiscard]] TightSpot tightest_jump(const Content& content, const World& start,
                                      const Inputs& route);

} // namespace afterglow
