#pragma once

#include "engine/world/events.h"
#include "engine/world/pose.h"
#include "engine/world/world.h"

namespace afterglow {

/// Where the hero was at one tick. It names its room, so it outlives changes to the rules and
/// to the layout.
struct GhostMark {
    int tick = 0;
    Name room;
    Point feet;
    Side facing = Side::right;
    Pose pose = Pose::idle;
    /// Something happened here, such as a jump or a landing, so the path may turn sharply.
    bool corner = false;
};

/// A run's path, in order of tick.
using Ghost = std::vector<GhostMark>;

/// Call after each step, and once before the first. Keeps a mark every 0.1 s, and at each jump,
/// landing, wall hug, death, respawn and change of room.
void record_ghost(Ghost& ghost, const Content& content, const World& world, const Events& events);

/// The ghost at any tick, on a smooth curve through its marks. After the last mark it stays
/// there. Nothing while it is in a room that no longer exists or is not on `viewer`'s map.
[[nodiscard]] std::optional<Figure> ghost_at(const Ghost& ghost, const Content& content,
                                             const Room& viewer, int tick);

/// The tick at which the ghost first came into a room.
[[nodiscard]] std::optional<int> arrival_in(const Ghost& ghost, const Room& room);

} // namespace afterglow
