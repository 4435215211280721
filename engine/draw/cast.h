#pragma once

#include "engine/draw/actors.h"

namespace afterglow {

/// All that stands on one plane of a room.
struct Cast {
    const Room& room;
    std::span<const Entity> entities;
    Plane plane = Plane::back;
    /// Null unless the hero is in this room and is to be drawn.
    const World* world = nullptr;
    const Figure* hero = nullptr;
    std::span<const Figure> ghosts{};
};

/// Draws it in order: by layer or, in a top-down room, from the furthest feet to the nearest and
/// with the props among them.
void draw_cast(DrawList& list, const Content& content, const Cast& cast, Staging staging);

} // namespace afterglow
