#pragma once

#include "engine/world/events.h"
#include "engine/world/input.h"
#include "engine/world/world.h"

namespace afterglow {

/// Goes up whenever a change to the engine would make an old replay play differently.
constexpr int rules_version = 3;

/// A hero who goes further than this past a room's sides, and into no other, is returned to the
/// checkpoint.
constexpr int overhang = 2 * tile_size;
/// How far a stuck hero is moved to get free, in pixels, before the checkpoint is used instead.
constexpr int rescue_reach = tile_size;

/// Plays one tick, and replaces `events` with what happened in it. The result depends on the
/// arguments alone. Once the goal is reached, nothing changes any more.
void step(const Content& content, World& world, Input input, Events& events);

} // namespace afterglow
