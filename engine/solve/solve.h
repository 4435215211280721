#pragma once

#include "engine/bound/bound.h"
#include "engine/replay/replay.h"
#include "engine/solve/findings.h"

namespace afterglow {

/// A budget in seconds buys this many steps a second, so the answer never depends on the machine.
constexpr std::int64_t steps_per_second = 1000000;

struct Solving {
    /// Joining what has been found into routes, and measuring them, may go past it.
    std::int64_t steps = 0;
    int threads = 1;
    /// Only the first room is looked at, unless the way to the goal leads out of it.
    bool stays = false;
    bool shortens = false;
    /// Fills in `reached` for every room.
    bool maps_reach = false;
    /// A solution that is tried first.
    const Replay* known = nullptr;
    /// Earlier work to draw on, and add to.
    Notebook* notebook = nullptr;
    std::function<void(const Headway&)> on_headway{};
};

/// How far the search for traps went, from one way into a room with one set of gear.
struct Coverage {
    Id<Room> room;
    Point cell;
    /// No room at the start; the same room after some progress in it.
    Id<Room> from;
    std::vector<Id<Gear>> gear;
    Gap gap = Gap::none;
    Point doubt;
    /// A way on was neither found nor ruled out, so there may be more entrances.
    bool misses_way = false;
};

struct Verdict {
    /// Set if the stage is beatable. It has been played again to be sure, and has no deaths.
    std::optional<Replay> solution;
    Timing timing;
    /// The same, shortened, if that was asked for.
    std::optional<Replay> par;
    /// Set if the stage is impossible.
    Proof proof = Proof::none;
    /// With no solution: the place nearest to the goal that was come to.
    Area nearest;
    FindingList findings;
    std::vector<Coverage> coverage;
    /// Every order of progress that was come to has been followed to its end.
    bool is_whole = true;
    /// By room: the tiles that the hero was seen in.
    std::map<int, Grid<std::uint8_t>> reached;
    Headway headway;
};

/// Looks for a way from the stage's start to its goal, and for all that may go wrong on the way.
/// The same call gives the same answer, on any number of threads.
[[nodiscard]] Verdict solve(const Content& content, const Stage& stage, const Solving& how);

} // namespace afterglow
