#pragma once

#include "game/menu.h"
#include "game/play.h"

namespace afterglow::game {

/// All that the hero owns. Choosing a weapon takes it in hand and, at a trader, choosing goods
/// sells one. Either is a command, and so plays a tick.
[[nodiscard]] Menu inventory_menu(const Studio& studio, Play& play);

} // namespace afterglow::game
