#pragma once

#include "engine/solve/journey.h"

namespace afterglow {

/// The tiles of a room that the hero has been seen in, from any of the journey's ways into it. A
/// survey stops as soon as it has its answers, so this roams further. Null if there is no way in.
[[nodiscard]] std::optional<Grid<std::uint8_t>>
tiles_reached(const Lore& lore, const Journey& journey, Id<Room> room);

} // namespace afterglow
