#pragma once

#include "engine/platform/actions.h"

namespace afterglow {

/// Gives `input` the aim of the stick, or else of the mouse as seen from `hero`, which is on the
/// screen, and the strength of the triggers. While the magnet is `in_use`, a still mouse does not
/// aim.
void add_aim(Input& input, const Actions& actions, Point hero, bool in_use = false);

} // namespace afterglow
