#pragma once

#include "engine/content/gear.h"

#include <vector>

namespace afterglow {

/// Something that happened in a tick. Events drive the picture and the ghost, and never feed back.
struct Event {
    Cue cue{};
    Point at; ///< In the active room's pixels.
    Side side = Side::none;
    /// The health that was lost or gained.
    int amount = 0;
    Id<Gear> gear{};
    /// One that the content names for this, besides those that answer the cue.
    Id<Effect> effect{};
};

using Events = std::vector<Event>;

[[nodiscard]] inline bool happened(const Events& events, Cue cue) {
    return std::ranges::find(events, cue, &Event::cue) != events.end();
}

} // namespace afterglow
