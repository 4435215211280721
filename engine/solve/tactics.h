#pragma once

#include "engine/solve/errand.h"

/// \file
/// Ways of getting through a room where one search would not.

namespace afterglow {

/// Finds a route for one short errand.
using Seeker = std::function<Findings(const World&, const Errand&, std::int64_t steps)>;

/// One that takes the first route that it finds.
[[nodiscard]] inline Seeker plain_seeker(const Lore& lore) {
    return [&lore](const World& world, const Errand& errand, std::int64_t steps) {
        return seek(lore, world, errand, steps);
    };
}

[[nodiscard]] Inputs script_of(const Waypoint& waypoint, Diagnostics& faults);

/// Goes to each of the room's waypoints in turn, and plays its script; a hero who has been in the
/// room for a while starts with the nearest. Gives the one that it could not get to or did not
/// survive, or null.
const Waypoint* follow_waypoints(const Lore& lore, Trail& trail, const Seeker& seeker,
                                 std::int64_t steps);

/// Goes up to an enemy of the active room, and destroys it. False, with only the work added, if
/// not.
bool hunt(const Lore& lore, Trail& trail, Guid quarry, const Seeker& seeker, std::int64_t steps);

/// Does from the trail's World what `script` does from `model`, one perch or switch at a time, and
/// then the errand. False if it could not.
bool retrace(const Lore& lore, Trail& trail, const World& model, const Inputs& script,
             const Errand& errand, const Seeker& seeker, std::int64_t steps);

} // namespace afterglow
