#pragma once

#include "engine/platform/layout.h"

namespace afterglow {

/// What the player's own keyboard layout prints on the key in this position.
[[nodiscard]] std::string key_label(SDL_Scancode key);

/// What this make of pad prints on the binding's control; empty if it has none on a pad.
[[nodiscard]] std::string_view pad_label(const Binding& binding, SDL_GameControllerType type);

} // namespace afterglow
