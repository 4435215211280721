#pragma once

#include "engine/content/formula.h"

#include <functional>

namespace afterglow {

/// The values that a number may ever have, both ends included.
struct Range {
    int low = 0;
    int high = 0;

    static constexpr Range any() { return {any_number.min, any_number.max}; }
    static constexpr Range only(int value) { return {value, value}; }
    static constexpr Range truth(bool may_fail, bool may_hold) {
        return {may_fail ? 0 : 1, may_hold ? 1 : 0};
    }

    [[nodiscard]] constexpr bool may_hold() const { return low != 0 || high != 0; }
    [[nodiscard]] constexpr bool may_fail() const { return low <= 0 && high >= 0; }
    [[nodiscard]] constexpr Range joined(Range other) const {
        return {std::min(low, other.low), std::max(high, other.high)};
    }

    friend constexpr bool operator==(Range, Range) = default;
};

/// Gives the range of a name in a formula.
using Ranges = std::function<Range(const Term& name)>;

/// Holds every value that the term at `place` can have. It sets nothing.
[[nodiscard]] Range range_of(const Formula& formula, int place, const Ranges& ranges);

/// The same for a whole condition. An empty one holds.
[[nodiscard]] Range range_of(const Condition& condition, const Ranges& ranges);

} // namespace afterglow
