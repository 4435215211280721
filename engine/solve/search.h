#pragma once

#include "engine/replay/input_script.h"
#include "engine/solve/distance_field.h"
#include "engine/solve/lore.h"
#include "engine/world/events.h"

#include <functional>

namespace afterglow {

/// A search stops when the states that it holds would take more than this.
constexpr std::size_t search_memory_bytes = std::size_t{160} << 20U;

/// Coarse searches are quick and find forgiving routes; fine ones find what those pass over.
inline constexpr std::array grains{6, 4, 2, 1};

/// A state that a search has come to.
struct Trial {
    const World& world;
    /// The place, among the search's starts, of the one that it came from.
    int start;
    /// The judge's own note. A state has its parent's until the judge changes it.
    std::uint64_t& note;
    /// The inputs from the start.
    const std::function<Inputs()>& route;
};

enum class Ruling : std::uint8_t { go_on, drop, arrive };

/// Sees the end of each move. A search goes on from no state that is dead, finished or elsewhere.
using Judge = std::function<Ruling(const Trial&)>;

/// A judge for whom only this is an arrival.
[[nodiscard]] Judge arriving_when(std::function<bool(const World&)> is_there);

struct Start {
    const World* world;
    std::uint64_t note = 0;
};

enum class Manner : std::uint8_t {
    careful, ///< It prefers running to jumping, and shuns wounds.
    hasty,   ///< It prefers whatever is quickest.
    curious, ///< It spreads out, and tells few states apart.
};

struct Search {
    /// With none it goes wherever it has been least.
    const DistanceField* field = nullptr;
    Judge judge{};
    /// Ticks for which each input is held; also the pixels within which states count as one.
    int grain = 4;
    std::int64_t steps = 0;
    Manner manner = Manner::careful;
    /// The hero takes no jump that starts with its middle in one of these.
    std::span<const Box> no_jumping{};
    /// Wall jumps do not count.
    int most_jumps = INT32_MAX;
    int last_tick = INT32_MAX;
};

struct Findings {
    /// Inputs that arrive.
    std::optional<Inputs> route;
    int start = 0;
    std::int64_t steps = 0;
    /// It ran out of states before it ran out of steps or memory.
    bool is_exhausted = false;
};

/// What a step that has led to this World takes from a budget, in steps of a plain room.
[[nodiscard]] inline std::int64_t cost_of_step(const World& world) {
    constexpr std::int64_t entities_per_step = 16;
    constexpr std::int64_t steps_per_contact = 2;
    constexpr std::int64_t entities_per_step_in_box2d = 2;
    return 1 +
           std::ssize(world.entities) /
               (world.outline ? entities_per_step_in_box2d : entities_per_step) +
           std::ssize(world.impulses) * steps_per_contact;
}

/// What a copy of it takes.
[[nodiscard]] std::size_t bytes_of(const World& world);

[[nodiscard]] inline bool took_off(const Events& events) {
    return happened(events, Cue::jump) || happened(events, Cue::wall_jump) ||
           happened(events, Cue::air_jump);
}

/// A best-first search with the real `step`, within the room that the starts are in. The same call
/// gives the same answer.
[[nodiscard]] Findings search(const Lore& lore, std::span<const Start> starts, const Search& how);
[[nodiscard]] Findings search(const Lore& lore, const World& start, const Search& how);

/// Plays the inputs, and gives what that takes from a budget.
std::int64_t play(const Content& content, World& world, std::span<const Input> inputs);

} // namespace afterglow
