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
    /// What measuring it cost.
    std::int64_t steps = 0;
};

/// The jump in `inputs` that works on the fewest consecutive ticks. A press works if the hero takes
/// off and a short search can then rejoin the route alive, so the true window is no smaller.
[[nodiscard]] TightSpot tightest_jump(const Content& content, const World& start,
                                      const Inputs& inputs);

} // namespace afterglow
