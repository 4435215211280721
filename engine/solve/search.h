#pragma once

#include "engine/replay/input_script.h"
#include "engine/solve/distance_field.h"

#include <functional>

namespace afterglow {

/// A search stops when the states that it holds would take more than this.
constexpr std::size_t search_memory_bytes = std::size_t{1} << 30U;

struct Search {
    const DistanceField& field;
    /// Where the search ends, besides the goal.
    std::function<bool(const World&)> arrived{};
    /// Ticks for which each input is held; also the pixels within which states count as one.
    int grain = 4;
    std::int64_t steps = 0;
};

struct Findings {
    /// Inputs that arrive without dying.
    std::optional<Inputs> route;
    std::int64_t steps = 0;
    /// The place nearest to the target that it came to.
    Area nearest;
};

/// A best-first search with the real `step`. The same call gives the same answer.
[[nodiscard]] Findings search(const Content& content, const World& start, const Search& how);

} // namespace afterglow
