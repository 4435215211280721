#pragma once

#include "game/race.h"

namespace afterglow::game {

/// Draws the room's hints, the timer, the best time, the gems and the latest news.
void draw_hud(DrawList& list, const Studio& studio, const Race& race);

/// Draws how a finished race went, into the top of a panel whose inside starts at `top`.
void draw_result(DrawList& list, const Studio& studio, const Race& race, int top);

/// The room that `draw_result` takes.
constexpr Point result_size{160, 33};

} // namespace afterglow::game
