#pragma once

#include "engine/bound/bound.h"
#include "engine/solve/chart.h"

namespace afterglow {

/// How long the hero is made to stand still, to see what comes of it.
constexpr int patient_ticks = 60 * ticks_per_second;

/// A place that the bound cannot rule out, at which the hero could stay.
struct Haunt {
    Perch perch = 0;
    Plane plane = Plane::back;
    Box box;
};

/// One for each perch.
[[nodiscard]] std::vector<Haunt> haunts_in(const Content& content, Id<Room> room,
                                           const Bound& bound, Footing& footing);

/// Looks for a way on, or to die, from each spot of the chart and from each haunt that is not among
/// them. Puts the traps and the gap in the survey, and gives its work. One search gets `patience`
/// steps.
std::int64_t look_for_traps(const Lore& lore, const World& start, Chart& chart,
                            std::span<const Haunt> haunts, std::span<const Box> exits,
                            std::int64_t patience, std::int64_t steps, Survey& survey);

/// Lets the hero stand still until the room's machinery has come to rest, and gives the ticks that
/// took. If the hero would not stay where it is, that is none.
[[nodiscard]] int ticks_to_settle(const Lore& lore, const World& world);

/// Whether the hero is sure not to go on, and either not to die or, in a loop, to gain nothing by
/// it.
[[nodiscard]] bool is_trapped(const Content& content, const World& world, bool is_loop,
                              std::int64_t& spent);

} // namespace afterglow
