#pragma once

#include "engine/solve/survey.h"

namespace afterglow {

/// How a hero with these facts would come into the rooms beside this one, by walking out of it
/// along each floor that meets its sides. Whether the hero can get to those floors is not asked.
[[nodiscard]] std::vector<Arrival> walks_out_of(const Lore& lore, Id<Room> room, const Facts& facts,
                                                std::int64_t& steps);

} // namespace afterglow
