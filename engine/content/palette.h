#pragma once

#include "engine/base/colour.h"
#include "engine/data/fields.h"
#include "engine/data/xml.h"

namespace afterglow {

constexpr int palette_size = 256;

/// A named run of palette entries.
struct Ramp {
    static constexpr std::string_view noun = "ramp";
    Place place;
    Name id;
    int cycle_ticks = 0;
    TextLines text;

    int first = 0; ///< The index of its first entry.
    int count = 0;

    static void describe(auto& self, auto& fields) {
        fields.attribute("id", self.id, "Its name.", required);
        fields.attribute("cycle-ticks", self.cycle_ticks,
                         "Its colours rotate by one place this often; 0 keeps them still.",
                         {.min = 0});
        fields.text(self.text, "Colours such as #ffb02e, from dark to light.");
    }
};

/// A change of light over the whole screen.
struct Mood {
    static constexpr std::string_view noun = "mood";
    Place place;
    Name id;
    Colour tint{255, 255, 255};
    Colour lift{0, 0, 0};
    Fixed saturation = 1;
    std::vector<Ref<Ramp>> spares;

    static void describe(auto& self, auto& fields) {
        fields.attribute("id", self.id, "Its name.", required);
        fields.attribute("tint", self.tint, "What white becomes.");
        fields.attribute("lift", self.lift, "What black becomes.");
        fields.attribute("saturation", self.saturation, "0 is grey, 1 is unchanged.",
                         {.min = 0, .max = 2});
        fields.attribute("spares", self.spares, "Ramps that keep their colours.");
    }
};

struct PaletteFile {
    Place place;
    std::vector<Ramp> ramps;

    static void describe(auto& self, auto& fields) {
        fields.child("ramp", self.ramps, "A run of entries, numbered on from the last ramp's.",
                     required);
    }
};

} // namespace afterglow
