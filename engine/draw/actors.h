#pragma once

#include "engine/draw/draw_list.h"
#include "engine/world/pose.h"
#include "engine/world/world.h"

namespace afterglow {

/// Draws a room's entities at their places on the map. Each shows the clip that fits what it is
/// doing: `lit`, `move`, `crouch` before a hop, `rise`, `fall` or `idle`.
void draw_entities(DrawList& list, const Content& content, const Room& room,
                   std::span<const Entity> entities, int room_tick, int clock);

/// Draws the hero's sprite. A death is shown once, and then nothing.
void draw_figure(DrawList& list, const Content& content, const Figure& figure, Ink ink = {});

/// Draws the figure translucent, in the theme's spectral ramp.
void draw_ghost(DrawList& list, const Content& content, const Figure& figure);

} // namespace afterglow
