#pragma once

#include "engine/base/diagnostics.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace afterglow {

struct XmlAttribute {
    std::string name;
    std::string value;
    int line = 0;
    /// Set if the value was written in another file than its element.
    std::shared_ptr<const std::string> file{};
};

/// A line of an element's text, without the white space at its ends.
struct TextLine {
    std::string text;
    int line = 0;
};

/// The lines of an element's text that are not blank. Comments and CDATA leave no trace.
using TextLines = std::vector<TextLine>;

struct XmlElement {
    std::string name{};
    Place place{};
    std::vector<XmlAttribute> attributes{};
    std::vector<XmlElement> children{};
    TextLines text{};

    [[nodiscard]] Place place_of(const XmlAttribute& attribute) const {
        return {attribute.file ? attribute.file : place.file, attribute.line};
    }

    /// Null if it has no attribute of that name.
    [[nodiscard]] const XmlAttribute* find(std::string_view attribute) const;
};

/// The one root element of a UTF-8 document, or nothing, with a fault that says why.
[[nodiscard]] std::optional<XmlElement> parse_xml(std::string_view bytes, const Place& file,
                                                  Diagnostics& faults);

[[nodiscard]] std::string print_xml(const XmlElement& root);

} // namespace afterglow
