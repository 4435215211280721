#pragma once

#include "engine/content/effect.h"

namespace afterglow {

enum class Wave : std::uint8_t { square, thin, triangle, noise };

constexpr auto spellings(Wave /*tag*/) {
    return std::to_array<Spelling<Wave>>({{"square", Wave::square},
                                          {"thin", Wave::thin},
                                          {"triangle", Wave::triangle},
                                          {"noise", Wave::noise}});
}

/// One tone of a sound. It starts at once and dies away.
struct Note {
    Wave wave = Wave::square;
    int pitch = 440;
    int end_pitch = 0;
    int length = 80;
    int delay = 0;
    int volume = 50;

    static void describe(auto& self, auto& fields) {
        fields.attribute("wave", self.wave, "Its timbre; `thin` is a narrow pulse.");
        fields.attribute("hz", self.pitch, "Its pitch.",
                         {.min = 20, .max = 12000, .required = true});
        fields.attribute("to", self.end_pitch, "The pitch that it slides to; 0 for none.",
                         {.min = 0, .max = 12000});
        fields.attribute("ms", self.length, "How long it takes to die away.",
                         {.min = 1, .max = 4000});
        fields.attribute("after", self.delay, "Milliseconds before it starts.",
                         {.min = 0, .max = 4000});
        fields.attribute("volume", self.volume, "Out of 100.", {.min = 0, .max = 100});
    }
};

/// How the speaker answers a cue.
struct Sound {
    static constexpr std::string_view noun = "sound";

    Place place;
    Name id;
    std::vector<Cue> on;
    std::vector<Note> notes;

    static void describe(auto& self, auto& fields) {
        fields.attribute("id", self.id, "Its name.", required);
        fields.attribute("on", self.on,
                         "The cues that set it off, besides any effect that names it.");
        fields.child("note", self.notes, "A tone.", {.max = 16, .required = true});
    }
};

} // namespace afterglow
