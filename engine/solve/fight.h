#pragma once

#include "engine/solve/search.h"

namespace afterglow {

/// Looks for inputs that destroy `quarry`, an entity of the active room, with the weapon in hand.
/// A fight must be waited through, so this is a beam search, which moves a few states on through
/// time together. It shuns wounds, and never leaves the room.
[[nodiscard]] Findings fight(const Content& content, const World& start, Guid quarry,
                             std::int64_t steps);

} // namespace afterglow
