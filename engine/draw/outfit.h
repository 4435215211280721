#pragma once

#include "engine/draw/draw_list.h"
#include "engine/world/pose.h"
#include "engine/world/world.h"

namespace afterglow {

/// The entity that the hero is swinging, or null.
[[nodiscard]] const Entity* swing_in(const World& world);

/// Draws the hero with all worn gear and the weapon in hand, each at its point of the frame that
/// shows. A hero who cannot be hurt is translucent.
void draw_hero(DrawList& list, const Content& content, const World& world, const Figure& figure,
               int clock);

} // namespace afterglow
