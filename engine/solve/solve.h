#pragma once

#include "engine/replay/replay.h"
#include "engine/solve/window.h"

namespace afterglow {

/// A budget in seconds buys this many steps a second, so the answer never depends on the machine.
constexpr std::int64_t steps_per_second = 1000000;

struct Verdict {
    /// Set if the stage is beatable. It has been played again to be sure, and has no deaths.
    std::optional<Replay> solution;
    TightSpot tightest;
    std::int64_t steps = 0;
    /// With no solution: the place nearest to the goal that the search came to.
    Area nearest;
    /// With no solution: the inputs that went furthest along the waypoints, and where they ended.
    Inputs attempt;
    Area stuck;
};

/// Looks for a way from the stage's start to its goal, trying `known` first, and
/// keeps the most forgiving that it finds.
[[nodiscard]] Verdict solve(const Content& content, const Stage& stage, std::int64_t steps,
                            const Inputs& known = {});

} // namespace afterglow
