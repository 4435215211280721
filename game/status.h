#pragma once

#include "engine/draw/draw_list.h"
#include "game/studio.h"

namespace afterglow::game {

/// Whether there is anything to tell: a wound, a weapon or a boost.
[[nodiscard]] bool has_status(const World& world);

/// Draws a row 16 pixels high: hearts, the two weapons in hand, and each boost with its time left.
void draw_status(DrawList& list, const Content& content, const World& world, Point at, int clock);

/// Draws the title and health of an enemy that has a title and is lit.
void draw_boss_bar(DrawList& list, const Studio& studio, const World& world);

} // namespace afterglow::game
