#pragma once

#include "engine/replay/input_script.h"
#include "engine/solve/distance_field.h"
#include "engine/world/events.h"

#include <functional>

namespace afterglow {

/// A search stops when the states that it holds would take more than this.
constexpr std::size_t search_memory_bytes = std::size_t{1} << 30U;

/// Coarse searches are quick and find forgiving routes; fine ones find what those pass over.
inline constexpr std::array grains{6, 4, 2, 1};

struct Search {
    const DistanceField& field;
    /// Where the search ends, besides the goal.
    std::function<bool(const World&)> arrived{};
    /// Ticks for which each input is held; also the pixels within which states count as one.
    int grain = 4;
    std::int64_t steps = 0;
    /// The hero takes no jump that starts with its middle in one of these.
    std::span<const Area> no_jumping{};
    /// Wall jumps do not count.
    int most_jumps = INT32_MAX;
    int last_tick = INT32_MAX;
};

struct Findings {
    /// Inputs that arrive without dying.
    std::optional<Inputs> route;
    std::int64_t steps = 0;
    /// The place nearest to the target that it came to.
    Area nearest;
    /// With no route: the inputs that a tour had played when it failed.
    Inputs attempt;
};

/// What a step that has led to this World takes from a budget, in steps of a plain room.
[[nodiscard]] inline std::int64_t cost_of_step(const World& world) {
    constexpr std::int64_t entities_per_step = 16;
    constexpr std::int64_t steps_per_contact = 2;
    return 1 + std::ssize(world.entities) / entities_per_step +
           std::ssize(world.impulses) * steps_per_contact;
}

[[nodiscard]] inline bool took_off(const Events& events) {
    return happened(events, Cue::jump) || happened(events, Cue::wall_jump);
}

/// A best-first search with the real `step`, which prefers running to jumping, and shuns wounds.
/// The same call gives the same answer.
[[nodiscard]] Findings search(const Content& content, const World& start, const Search& how);

} // namespace afterglow
