#pragma once

#include "engine/replay/input_script.h"
#include "engine/solve/lore.h"

/// \file
/// A state in a room, in a form that can be kept in a file.

namespace afterglow {

/// Inputs, as one attribute: an input script with semicolons between its lines.
struct Script : Inputs {};

[[nodiscard]] Result<> parse_value(std::string_view text, Script& script, const Rule& rule);
[[nodiscard]] std::string spell(const Script& script);

/// The hero, in the tick of coming into a room.
struct Arrival {
    Id<Room> room;
    int pause_ticks = 0;
    Hero hero;

    static void describe(auto& self, auto& fields) {
        fields.attribute("room", self.room, "The room.", required);
        fields.attribute("pause-ticks", self.pause_ticks, "How long play stands still.", any_ticks);
        fields.child("hero", self.hero, "The hero.", required);
    }
};

/// Where a survey starts.
struct Origin {
    Arrival arrival;
    Facts facts;
    /// Played from the arrival, for a survey of what follows some progress within the room.
    Script lead_in;
    /// The hero has come the way that the room's waypoints expect.
    bool is_forward = false;

    static void describe(auto& self, auto& fields) {
        fields.attribute("forward", self.is_forward, "It is from an earlier room.");
        fields.attribute("lead-in", self.lead_in, "What is played first.");
        fields.child("arrival", self.arrival, "How the room is entered.", required);
        fields.child("fact", self.facts, "What holds then.");
    }
};

[[nodiscard]] World world_of(const Lore& lore, const Origin& origin);

} // namespace afterglow
