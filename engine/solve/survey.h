#pragma once

#include "engine/solve/errand.h"
#include "engine/solve/origin.h"

/// \file
/// All that can be done in one room, from one way in and with one set of facts.

namespace afterglow {

/// A way to the goal, to another room, or to some progress within this one.
struct Outcome {
    bool finishes = false;
    std::optional<Arrival> arrival;
    /// Where it ends, within the room, and the perch there or the gate beyond.
    Point end;
    Perch perch = 0;
    Facts changes;
    Script script;
    /// It follows the room's waypoints.
    bool is_guided = false;

    static void describe(auto& self, auto& fields) {
        fields.attribute("finishes", self.finishes, "It reaches the goal.");
        fields.attribute("x", self.end.x, "The hero's middle at its end.", far_place);
        fields.attribute("y", self.end.y, "The same, downward.", far_place);
        fields.attribute("perch", self.perch, "Where the hero comes to rest.");
        fields.attribute("guided", self.is_guided, "It follows the waypoints.");
        fields.attribute("script", self.script, "The inputs.");
        fields.child("arrival", self.arrival, "The room that it leads to.");
        fields.child("fact", self.changes, "What it changes.");
    }
};

/// A way to a prize or a checkpoint, into a trap, or as far as the waypoints lead.
struct Lead {
    /// A prize's or checkpoint's GUID, or a trap's perch.
    std::uint64_t name = 0;
    std::uint64_t circumstances = 0;
    Point end;
    Script script;
    bool is_proved = false;
    /// For a trap in which the hero can die: the checkpoint that leads back into it.
    Guid loop = 0;

    static void describe(auto& self, auto& fields) {
        fields.attribute("name", self.name, "What it leads to.");
        fields.attribute("circumstances", self.circumstances, "How the room's machinery stands.");
        fields.attribute("x", self.end.x, "The hero's middle at its end.", far_place);
        fields.attribute("y", self.end.y, "The same, downward.", far_place);
        fields.attribute("loop", self.loop, "A checkpoint inside the trap.");
        fields.attribute("proved", self.is_proved, "There is sure to be no way out.");
        fields.attribute("script", self.script, "The inputs.");
    }
};

/// Why a search for traps may have missed one.
enum class Gap : std::uint8_t { none, budget, loose_things, machinery, doubt };

constexpr auto spellings(Gap /*tag*/) {
    return std::to_array<Spelling<Gap>>({{"none", Gap::none},
                                         {"budget", Gap::budget},
                                         {"loose-things", Gap::loose_things},
                                         {"machinery", Gap::machinery},
                                         {"doubt", Gap::doubt}});
}

/// Stands for the goal, or for a room, among GUIDs.
constexpr std::uint64_t goal_name = 1;
[[nodiscard]] inline std::uint64_t name_of(const Room& room) {
    return Hash{}.add(room.id).value();
}

struct Survey {
    Origin origin;
    int steps = 0;
    /// It would have done more with more steps.
    bool is_cut = false;
    /// What it neither reached nor ruled out: entities by GUID, rooms by `name_of`, and the goal.
    /// The first are those that may be on the way.
    std::vector<std::uint64_t> missed;
    std::vector<Guid> missed_prizes;
    bool can_die = false;
    Gap gap = Gap::none;
    /// For a doubt: a place with no way out that it did not reach.
    Point doubt;
    std::vector<Outcome> outcomes;
    std::vector<Lead> prizes;
    std::vector<Lead> checkpoints;
    std::vector<Lead> traps;
    /// How far the waypoints led, if not to their end. `name` counts those that were passed.
    std::optional<Lead> attempt;

    [[nodiscard]] bool misses_way() const { return !missed.empty(); }

    static void describe(auto& self, auto& fields) {
        fields.attribute("steps", self.steps, "What it cost.", any_count);
        fields.attribute("cut", self.is_cut, "The budget cut it short.");
        fields.attribute("missed", self.missed, "Ways on that were neither reached nor ruled out.");
        fields.attribute("missed-prizes", self.missed_prizes, "The same for prizes.");
        fields.attribute("can-die", self.can_die, "A way to die was found.");
        fields.attribute("gap", self.gap, "Why a trap may have been missed.");
        fields.attribute("doubt-x", self.doubt.x, "A place in doubt.", far_place);
        fields.attribute("doubt-y", self.doubt.y, "The same, downward.", far_place);
        fields.child("origin", self.origin, "Where it starts.", required);
        fields.child("outcome", self.outcomes, "A way on.");
        fields.child("prize", self.prizes, "A way to a prize.");
        fields.child("checkpoint", self.checkpoints, "A way to a checkpoint.");
        fields.child("trap", self.traps, "A way into a trap.");
        fields.child("attempt", self.attempt, "How far the waypoints led.");
    }
};

/// Each step up in `effort` searches four times as long, and more finely. What `earlier` found is
/// kept.
[[nodiscard]] Survey survey(const Lore& lore, Crew& crew, const Origin& origin, int effort,
                            std::int64_t steps, const Survey* earlier);

} // namespace afterglow
