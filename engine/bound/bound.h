#pragma once

#include "engine/bound/reach.h"
#include "engine/world/world.h"

/// \file
/// A generous bound on all that may follow from a World, whatever the player does. What lies
/// outside it cannot happen; what lies inside it may or may not.

namespace afterglow {

/// How far play is followed.
struct Horizon {
    /// Through deaths and returns to the checkpoint.
    bool returns = false;
    /// Only until the hero leaves the room.
    bool stays = false;
    /// Only until gear, a flag or a lasting enemy changes.
    bool is_frozen = false;
    /// It stops at the first way to the goal or, unless it `returns`, to death or out of the room.
    bool is_brief = false;
};

struct Bound {
    Reach reach;
    /// It ran out of steps, and so rules nothing out.
    bool is_cut_short = false;
    bool may_finish = false;
    bool may_die = false;
    bool may_leave = false;
    /// Of the entities that the hero may touch.
    std::vector<Guid> met{};
    /// Of those that may change for good or, under a frozen horizon, change gear or a flag.
    std::vector<Guid> stirred{};
    std::int64_t steps = 0;

    [[nodiscard]] bool may_enter(Id<Room> room) const {
        return is_cut_short || reach.visits().contains(room.index);
    }
    [[nodiscard]] bool may_stir(Guid guid) const {
        return is_cut_short || std::ranges::count(stirred, guid) > 0;
    }
    [[nodiscard]] bool may_meet(Guid guid) const {
        return is_cut_short || std::ranges::binary_search(met, guid);
    }
};

/// In this one keys never run out.
[[nodiscard]] Bound bound_of(const Content& content, const World& world, Horizon horizon,
                             std::int64_t steps);

enum class Proof : std::uint8_t {
    none,
    /// The bound misses the goal, and whatever else the horizon counts as a way on.
    out_of_reach,
    /// It does once keys are counted, in every order of spending them.
    out_of_keys,
};

/// Whether the hero is sure never to finish nor, within a horizon that does not return, to die or
/// (if it stays) to leave. Adds its work to `spent`.
[[nodiscard]] Proof prove_stuck(const Content& content, const World& world, Horizon horizon,
                                std::int64_t steps, std::int64_t& spent);

} // namespace afterglow
