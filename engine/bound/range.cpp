#include "engine/bound/range.h"

namespace afterglow {
namespace {

Range spanning(std::initializer_list<std::int64_t> values) {
    const auto kept = [](std::int64_t value) {
        return static_cast<int>(std::clamp<std::int64_t>(value, any_number.min, any_number.max));
    };
    return {kept(std::min(values)), kept(std::max(values))};
}

Range combine(Operation operation, Range left, Range right) {
    const std::int64_t low = left.low;
    const std::int64_t high = left.high;
    const bool may_match = low <= right.high && right.low <= high;
    const bool may_differ = low != high || left != right;
    switch (operation) {
    case Operation::add:
        return spanning({low + right.low, high + right.high});
    case Operation::subtract:
        return spanning({low - right.high, high - right.low});
    case Operation::multiply:
        return spanning({low * right.low, low * right.high, high * right.low, high * right.high});
    case Operation::equal:
        return Range::truth(may_differ, may_match);
    case Operation::unequal:
        return Range::truth(may_match, may_differ);
    case Operation::less:
        return Range::truth(high >= right.low, low < right.high);
    case Operation::at_most:
        return Range::truth(high > right.low, low <= right.high);
    case Operation::greater:
        return combine(Operation::less, right, left);
    case Operation::at_least:
        return combine(Operation::at_most, right, left);
    case Operation::both:
        return Range::truth(left.may_fail() || right.may_fail(),
                            left.may_hold() && right.may_hold());
    case Operation::either:
        return Range::truth(left.may_fail() && right.may_fail(),
                            left.may_hold() || right.may_hold());
    default: // a quotient or a remainder is no larger than what was divided
        return spanning({low, high, -low, -high});
    }
}

} // namespace

Range range_of(const Formula& formula, int place, const Ranges& ranges) {
    const Term& term = formula.terms[place];
    if (term.operation <= Operation::sense) {
        return term.operation == Operation::number ? Range::only(term.value) : ranges(term);
    }
    return combine(term.operation, range_of(formula, term.left, ranges),
                   range_of(formula, term.right, ranges));
}

Range range_of(const Condition& condition, const Ranges& ranges) {
    return condition ? range_of(condition, static_cast<int>(condition.terms.size()) - 1, ranges)
                     : Range::only(1);
}

} // namespace afterglow
