#pragma once

#include "engine/world/stage.h"

namespace afterglow {

/// Reports the faults that only show in play: a spawn that an idle hero does not survive for a
/// second, an actor placed in a wall, a course with no start or goal. It passes over rooms whose
/// files have faults already, so it can follow a load that failed.
void check_play(const Content& content, Diagnostics& faults);

/// False, with a fault, if the stage has nowhere to start.
bool check_start(const Content& content, const Stage& stage, Diagnostics& faults);

} // namespace afterglow
