#pragma once

#include "engine/solve/solve.h"
#include "tools/kit/still.h"

namespace afterglow::kit {

/// A PNG of the rooms, with what the solver found drawn over them and a key beneath.
[[nodiscard]] std::string draw_verdict(const Content& content, const Stage& stage,
                                       const Spread& spread, const Verdict& verdict);

} // namespace afterglow::kit
