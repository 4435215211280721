#pragma once

#include "engine/base/random.h"

#include <string>

namespace afterglow::bench {

/// One screen of ledges, pits, walls, slopes and spikes between a start and a goal, drawn with no
/// thought of whether it can be beaten. About half have enemies, a lift, a spring or a lock too.
[[nodiscard]] std::string random_trial_room(Random& random);

/// A map of rooms in a row, each of the same kind but with a way through, and a course over them.
[[nodiscard]] std::string random_trial_course(Random& random, int rooms);

} // namespace afterglow::bench
