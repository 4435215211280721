#pragma once

#include "engine/solve/search.h"
#include "engine/world/stage.h"

namespace afterglow {

/// Whether the shortest line to the goal may be a poor guide: the course is no speedrun, and so
/// may have gates and loops, or there are waypoints or an enemy whose defeat lasts.
[[nodiscard]] bool needs_a_tour(const Content& content, const Stage& stage);

[[nodiscard]] Inputs script_of(const Waypoint& waypoint, Diagnostics& faults);

/// Goes through the map's rooms in their order. In each it follows the waypoints, and fights each
/// enemy whose defeat lasts.
[[nodiscard]] Findings tour(const Content& content, const Stage& stage, std::int64_t steps);

} // namespace afterglow
