#pragma once

#include "engine/platform/actions.h"

namespace afterglow {

/// Gives `input` the aim of the stick, or else of the mouse as seen from `hero`, which is on the
/// screen, and the strength of the triggers.
void add_aim(Input& input, const Actions& actions, Point hero);

} // namespace afterglow
