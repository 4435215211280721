#pragma once

#include "engine/solve/search.h"
#include "engine/world/stage.h"

namespace afterglow {

/// Whether the shortest line to the goal may be a poor guide: the course is no speedrun, and so
/// may have gates and loops, or there is an enemy whose defeat lasts.
[[nodiscard]] bool needs_a_tour(const Content& content, const Stage& stage);

/// Goes through the map's rooms in their order, and fights each enemy whose defeat lasts.
[[nodiscard]] Findings tour(const Content& content, const Stage& stage, std::int64_t steps);

} // namespace afterglow
