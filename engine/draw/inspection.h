#pragma once

#include "engine/draw/draw_list.h"
#include "engine/world/world.h"

namespace afterglow {

/// Adds the debug overlay as a layer: bodies in the theme's quiet colour, hurt boxes in its good
/// one and hit boxes in its bad one, with each entity's health and running branches above it.
void draw_inspection(DrawList& list, const Content& content, const World& world, Point camera);

} // namespace afterglow
