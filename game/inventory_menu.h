#pragma once

#include "game/menu.h"
#include "game/play.h"

namespace afterglow::game {

/// All that the hero owns. Choosing a weapon takes it in hand, which is a command and so plays a
/// tick.
[[nodiscard]] Menu inventory_menu(const Studio& studio, Play& play);

/// The goods that the hero owns. Choosing one sells it, in the same way.
[[nodiscard]] Menu selling_menu(const Studio& studio, Play& play);

} // namespace afterglow::game
