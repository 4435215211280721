#pragma once

#include "engine/world/stage.h"

namespace afterglow {

/// Reports the faults that loading does not: those of `check_text`, a spawn that an idle hero does
/// not survive for a second, an actor placed in a wall, a platform that leaves its room, a course
/// with no start or goal. It passes over rooms whose files have faults already, so it can follow a
/// load that failed.
void check_content(const Content& content, Diagnostics& faults);

/// Reports names and hints that do not fit the screen, that need a glyph which the font lacks, or
/// that name no button.
void check_text(const Content& content, Diagnostics& faults);

/// False, with a fault, if the stage has nowhere to start.
bool check_start(const Content& content, const Stage& stage, Diagnostics& faults);

/// Reports clips and points that a tree, an attachment or worn gear names and the sprite lacks.
void check_names_in_sprites(const Content& content, Diagnostics& faults);

/// Reports what loads but cannot do what it is plainly meant to: a link that learns nothing, a
/// swing that never ends, a flag that looks mistyped.
void check_intent(const Content& content, Diagnostics& faults);

} // namespace afterglow
