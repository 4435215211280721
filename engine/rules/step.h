#pragma once

#include "engine/world/events.h"
#include "engine/world/input.h"
#include "engine/world/world.h"

namespace afterglow {

/// Goes up whenever a change to the engine would make an old replay play differently.
constexpr int rules_version = 3;

/// Plays one tick, and replaces `events` with what happened in it. The result depends on the
/// arguments alone. Once the goal is reached, nothing changes any more.
void step(const Content& content, World& world, Input input, Events& events);

} // namespace afterglow
