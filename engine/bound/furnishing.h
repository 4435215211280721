#pragma once

#include "engine/bound/prospects.h"

namespace afterglow {

/// Widens the actor's area to wherever its weight, its path, its tree or the others may take it.
void let_roam(const Prospects& prospects, Actor& actor);

/// What the room's actors may do to the hero's movement.
[[nodiscard]] Furniture furniture_of(const Prospects& prospects, const Powers& powers,
                                     Id<Room> room);

} // namespace afterglow
