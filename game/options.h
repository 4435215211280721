#pragma once

#include "game/menu.h"

namespace afterglow::game {

/// A row for each setting. A change takes effect, and is written, at once.
[[nodiscard]] std::vector<MenuItem> option_items(Studio& studio);

/// A row for each thing that the player can do, with the key or button that does it.
[[nodiscard]] std::vector<MenuItem> control_items(const Studio& studio);

} // namespace afterglow::game
