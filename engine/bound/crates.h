#pragma once

#include "engine/bound/prospects.h"

namespace afterglow {

/// Everywhere that the room's crates could be pushed, pulled or dropped to. Nothing if any loose
/// thing could be lifted, thrown or carried upward instead, which has no bound.
[[nodiscard]] std::optional<std::vector<Box>> haunts_of_crates(const Prospects& prospects,
                                                               const Powers& powers, Id<Room> room);

} // namespace afterglow
