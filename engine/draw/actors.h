#pragma once

#include "engine/draw/draw_list.h"
#include "engine/world/pose.h"
#include "engine/world/world.h"

namespace afterglow {

struct Staging {
    /// Turns the animations that play does not depend on.
    int clock = 0;
    /// Those that go in front of the hero, instead of the rest.
    bool front = false;
    /// What has just been hit shows white.
    bool glares = false;
};

/// Draws a room's entities at their places on the map.
void draw_entities(DrawList& list, const Content& content, const Room& room,
                   std::span<const Entity> entities, const Staging& staging);

/// Marks what is stunned, poisoned or burning. `box` is on the map.
void draw_ailments(DrawList& list, const Content& content, const Vitals& vitals, const Box& box,
                   int clock);

/// Draws the hero's sprite. A death is shown once, and then nothing.
void draw_figure(DrawList& list, const Content& content, const Figure& figure, Ink ink = {});

/// Draws the figure translucent, in the theme's spectral ramp.
void draw_ghost(DrawList& list, const Content& content, const Figure& figure);

} // namespace afterglow
