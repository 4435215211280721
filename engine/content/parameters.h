#pragma once

#include "engine/content/behaviour.h"

/// \file
/// Giving values to a tree's parameters, as it is compiled.

namespace afterglow {

/// The values of a tree's parameters, each with the place where it was written.
using Values = std::vector<XmlAttribute>;

[[nodiscard]] inline bool is_parameter(const XmlElement& element) {
    return element.name == "param";
}

/// The parameters among `body`'s children, with their defaults.
[[nodiscard]] Values declared_in(const XmlElement& body, Diagnostics& faults);

/// The same with `call`'s attributes on top, or nothing if one is left without a value.
[[nodiscard]] std::optional<Values> bind_values(const XmlElement& body, const XmlElement& call,
                                                Diagnostics& faults);

/// Replaces each `$name`. A later fault in the attribute is put where the value was written.
/// False if a name is unknown.
[[nodiscard]] bool fill_in(XmlAttribute& attribute, const Place& place, const Values& values,
                           Diagnostics& faults);

} // namespace afterglow
