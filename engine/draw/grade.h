#pragma once

#include "engine/content/content.h"
#include "engine/draw/light.h"

namespace afterglow {

/// A colour laid over the whole screen: a flash, or with black a fade.
struct Wash {
    Colour colour;
    float strength = 0;
};

/// All that changes the colours of a whole frame.
struct Grade {
    int clock = 0; ///< Turns the ramps that cycle.
    Id<Mood> mood{};
    /// The mood that is giving way, and how much of it is left.
    Id<Mood> old_mood{};
    float old_share = 0;
    Wash wash{};
};

/// Colours outside the palette ignore cycling and moods, but take the wash.
void fill_colour_table(ColourTable& table, const Content& content, const Grade& grade);

} // namespace afterglow
