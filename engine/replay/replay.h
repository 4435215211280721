#pragma once

#include "engine/base/files.h"
#include "engine/replay/ghost.h"
#include "engine/replay/input_script.h"
#include "engine/world/stage.h"

namespace afterglow {

constexpr int replay_format = 1;

/// What a replay says of itself.
struct ReplayHeader {
    int format = replay_format;
    int rules = 0;
    Name course;
    Name room;
    Name exit;
    std::vector<Name> gear;
    std::uint64_t fingerprint = 0;
    Fate outcome = Fate::running;
    int ticks = 0;
    std::uint64_t hash = 0;

    static void describe(auto& self, auto& fields) {
        constexpr Rule count{.min = 0, .max = INT32_MAX, .required = true};
        fields.attribute("replay", self.format, "The version of this format.", count);
        fields.attribute("rules", self.rules, "The version of the engine's rules.", count);
        fields.attribute("course", self.course, "The course, if it is of one.");
        fields.attribute("room", self.room, "The room in which it begins.", required);
        fields.attribute("exit", self.exit, "A room that counts as the goal.");
        fields.attribute("gear", self.gear, "What the hero sets out with.");
        fields.attribute("fingerprint", self.fingerprint, "Of the content that it uses.", required);
        fields.attribute("outcome", self.outcome, "How it ends.", required);
        fields.attribute("ticks", self.ticks, "How long it lasts.", count);
        fields.attribute("hash", self.hash, "Of the final state.", required);
    }
};

/// An input script, which has a header and a ghost if it is a replay.
struct Replay {
    std::optional<ReplayHeader> header;
    Ghost ghost;
    Inputs inputs;
};

/// Header lines start with `#!`, so they are comments to whatever wants only the inputs.
[[nodiscard]] Replay parse_replay(std::string_view bytes, const Place& file, Diagnostics& faults);
[[nodiscard]] Replay read_replay(const Path& path, Diagnostics& faults);
[[nodiscard]] std::string print_replay(const Replay& replay);

/// The stage that the header names.
[[nodiscard]] Result<Stage> stage_named_by(const Content& content, const ReplayHeader& header);

/// Fails, and says why, if the replay was made under other rules or on other content.
[[nodiscard]] Result<> check_current(const Content& content, const Stage& stage,
                                     const ReplayHeader& header);

} // namespace afterglow
