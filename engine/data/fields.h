#pragma once

#include "engine/base/diagnostics.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

/// \file
/// A struct describes its fields once, in
///
///     static void describe(auto& self, auto& fields);
///
/// and every visitor (the XML reader and writer, the linker, the hasher, the reference manual)
/// works from that. `describe` makes these calls:
///
///     fields.attribute(name, value, about, rule)   one value; see values.h for the types
///     fields.child(name, part, about, rule)        a described struct, or an optional or a
///                                                  vector of them
///     fields.text(lines, about)                    the element's text
///     fields.rest(element, what, about)            whatever no other field takes, kept as XML
///                                                  to be read later
///
/// A struct with a member `Place place` is told where it was read from.

namespace afterglow {

/// What a field's value must obey.
struct Rule {
    int min = -30000;
    int max = 30000;
    bool required = false;
    /// The field has no effect on play, so hashes and fingerprints leave it out.
    bool cosmetic = false;
};

constexpr Rule required{.required = true};
constexpr Rule cosmetic{.cosmetic = true};
constexpr Rule any_number{.min = -1000000000, .max = 1000000000};
constexpr Rule any_count{.min = 0, .max = INT32_MAX};

enum class Rest : std::uint8_t { children, attributes, everything };

/// An id: letters, digits, `-`, `_` and `.`, so it is safe in a file name and in a list.
struct Name : std::string {
    static constexpr std::size_t longest = 64;
};

/// The position of a `Kind` in its catalog. It holds for one execution only.
template <class Kind>
struct Id {
    int index = -1;

    explicit operator bool() const { return index >= 0; }
    friend bool operator==(Id, Id) = default;
};

/// A `Kind` named in a file. Linking fills in the index; it stays empty if no name was given.
template <class Kind>
struct Ref : Id<Kind> {
    Name name;
    Place place;
};

/// How a file that holds an `Id` spells it. A kind is known by its noun.
class Naming {
public:
    Naming() = default;
    Naming(const Naming&) = delete;
    Naming& operator=(const Naming&) = delete;
    virtual ~Naming() = default;

    /// -1 if there is no such thing.
    [[nodiscard]] virtual int index_of(std::string_view noun, std::string_view name) const = 0;
    [[nodiscard]] virtual std::string name_of(std::string_view noun, int index) const = 0;
};

/// Calls `visit` with each struct that a `child` field holds.
template <class Part, class Visit>
void for_each_part(Part& part, Visit&& visit) {
    if constexpr (requires { part.has_value(); }) {
        if (part) {
            visit(*part);
        }
    } else if constexpr (requires { part.begin(); }) {
        for (auto& each : part) {
            visit(each);
        }
    } else {
        visit(part);
    }
}

/// Shows the fields of `object` to a visitor.
template <class Object, class Fields>
void visit_fields(Object& object, Fields& fields) {
    std::remove_const_t<Object>::describe(object, fields);
}

} // namespace afterglow
