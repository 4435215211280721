#pragma once

#include "game/play.h"

namespace afterglow::game {

/// Draws the room's hints, the timer or the hero's state, the gems and the latest news.
void draw_hud(DrawList& list, const Studio& studio, const Play& play);

/// Draws the studio's notice while it is fresh.
void draw_notice(DrawList& list, const Studio& studio, int clock);

/// Draws how a finished play went, into the top of a panel whose inside starts at `top`.
void draw_result(DrawList& list, const Studio& studio, const Play& play, int top);

/// The room that `draw_result` takes.
constexpr Point result_size{160, 33};

} // namespace afterglow::game
