#pragma once

#include "engine/base/hash.h"

#include <cstdint>

namespace afterglow {

/// A random generator whose whole state is one number, with the same sequence on every machine.
struct Random {
    std::uint64_t state = 0;

    constexpr std::uint64_t next() {
        state += golden_step;
        return scramble(state);
    }

    /// A whole number from `low` to `high`, both included.
    constexpr int between(int low, int high) {
        const auto span = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
        return low + static_cast<int>(((next() >> 32U) * span) >> 32U);
    }
};

} // namespace afterglow
