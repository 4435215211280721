#pragma once

#include "engine/physics/solids.h"

namespace afterglow {

/// Moves `box` by `delta` in a top-down room, a pixel at a time. Moving straight at a corner or a
/// diagonal wall, it slides round if the way is open within `slip` pixels. `ceiling` is set if it
/// was stopped going up or down, and `floor` always is.
[[nodiscard]] Contacts glide(const Solids& solids, Box& box, Point delta, int slip = 0);

/// The same for one tick of a body's velocity. It loses the speed that it cannot use.
void glide_body(const Solids& solids, Body& body, int slip = 0);

} // namespace afterglow
