#pragma once

#include "engine/solve/errand.h"

namespace afterglow {

/// The quickest way to do the errand that it can find, which is no slower than `route`.
[[nodiscard]] Findings shorten(const Lore& lore, Crew& crew, const World& start,
                               const Errand& errand, const Inputs& route);

} // namespace afterglow
