#pragma once

#include "engine/content/formula.h"

namespace afterglow {

/// Works a formula out. The scope says what its names are worth, and takes what it sets:
///
///     int read(const Term& name);
///     void write(const Term& name, int value);    // only for a Consequence
///
/// Results are kept within `any_number`, and dividing by 0 gives 0.
template <class Scope>
class Evaluator {
public:
    Evaluator(const Formula& formula, Scope& scope) : terms_{formula.terms}, scope_{scope} {}

    int value_of(int place) {
        const Term& term = terms_[place];
        if (term.operation == Operation::number) {
            return term.value;
        }
        return term.operation <= Operation::sense ? scope_.read(term) : result_of(term);
    }

private:
    [[gnu::noinline]] int result_of(const Term& term) {
        switch (term.operation) {
        case Operation::both:
            return static_cast<int>(value_of(term.left) != 0 && value_of(term.right) != 0);
        case Operation::either:
            return static_cast<int>(value_of(term.left) != 0 || value_of(term.right) != 0);
        case Operation::assign:
            if constexpr (requires { scope_.write(term, 0); }) {
                scope_.write(terms_[term.left], value_of(term.right));
            }
            return 0;
        default:
            const std::int64_t left = value_of(term.left);
            return static_cast<int>(
                std::clamp<std::int64_t>(combine(term.operation, left, value_of(term.right)),
                                         any_number.min, any_number.max));
        }
    }

    static std::int64_t combine(Operation operation, std::int64_t left, std::int64_t right) {
        switch (operation) {
        case Operation::add:
            return left + right;
        case Operation::subtract:
            return left - right;
        case Operation::multiply:
            return left * right;
        case Operation::divide:
            return right == 0 ? 0 : left / right;
        case Operation::remainder:
            return right == 0 ? 0 : left % right;
        case Operation::equal:
            return static_cast<int>(left == right);
        case Operation::unequal:
            return static_cast<int>(left != right);
        case Operation::less:
            return static_cast<int>(left < right);
        case Operation::at_most:
            return static_cast<int>(left <= right);
        case Operation::greater:
            return static_cast<int>(left > right);
        case Operation::at_least:
            return static_cast<int>(left >= right);
        default:
            return 0;
        }
    }

    const std::vector<Term>& terms_;
    Scope& scope_;
};

/// An empty formula is worth 1, so a condition that is not given holds.
template <class Scope>
int evaluate(const Formula& formula, Scope&& scope) {
    return formula ? Evaluator<std::remove_reference_t<Scope>>{formula, scope}.value_of(
                         static_cast<int>(formula.terms.size()) - 1)
                   : 1;
}

} // namespace afterglow
