#pragma once

#include "engine/world/input.h"

#include <span>

namespace afterglow {

/// An input for each tick.
using Inputs = std::vector<Input>;

constexpr int longest_script_ticks = 24 * 60 * 60 * ticks_per_second;

/// Reads lines such as `12 right jump`. `text` must be UTF-8; `#` starts a comment.
[[nodiscard]] Inputs parse_input_script(std::string_view text, const Place& file,
                                        Diagnostics& faults);

[[nodiscard]] std::string print_input_script(std::span<const Input> inputs);

} // namespace afterglow
