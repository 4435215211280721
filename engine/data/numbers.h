#pragma once

#include "engine/base/fixed.h"
#include "engine/data/fields.h"

namespace afterglow {

/// The visitor behind `for_each_number`.
template <class Visit>
struct NumberFinder {
    Visit& visit;
    std::string_view element{};

    template <class Value>
    void attribute(std::string_view name, Value& value, std::string_view /*about*/,
                   const Rule& rule = {}) {
        if constexpr (std::is_same_v<Value, int> || std::is_same_v<Value, Fixed>) {
            visit(element, name, value, rule);
        }
    }

    template <class Part>
    void child(std::string_view name, Part& part, std::string_view /*about*/,
               const Rule& rule = {}) {
        if (!rule.cosmetic) {
            NumberFinder inner{visit, name};
            visit_fields(part, inner);
        }
    }
};

/// Calls `visit(element, name, number, rule)` for each number of a described struct and of its
/// children, always in the same order. `element` is empty for the struct's own.
template <class Object, class Visit>
void for_each_number(Object& object, Visit visit) {
    NumberFinder<Visit> finder{visit};
    visit_fields(object, finder);
}

} // namespace afterglow
