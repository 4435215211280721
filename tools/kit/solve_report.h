#pragma once

#include "engine/solve/solve.h"

namespace afterglow::kit {

/// Such as `room=quay x=3 y=9`, in tiles.
[[nodiscard]] std::string where(const Content& content, Id<Room> room, std::optional<Point> pixel);

/// A line for each way into each room, and one that sums them up.
[[nodiscard]] std::string coverage_lines(const Content& content, const Verdict& verdict);

/// Where the tightest press is, and the par time, as far as there are such.
[[nodiscard]] std::string timing_lines(const Content& content, const Verdict& verdict);

/// With no line end.
[[nodiscard]] std::string verdict_line(const Content& content, const Verdict& verdict);

} // namespace afterglow::kit
