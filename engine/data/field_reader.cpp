#include "engine/data/field_reader.h"

#include <fmt/core.h>

namespace afterglow {
namespace {

bool is_among(std::string_view name, const std::vector<std::string_view>& names) {
    return std::ranges::find(names, name) != names.end();
}

/// Editors add these to find a schema or keep white space.
bool belongs_to_xml(std::string_view name) {
    return name.starts_with("xml") || name.starts_with("xsi:");
}

} // namespace

const XmlAttribute* FieldReader::take_attribute(std::string_view name, const Rule& rule) {
    attribute_names_.push_back(name);
    if (const XmlAttribute* attribute = element_.find(name)) {
        return attribute;
    }
    if (rule.required && reading_ == Reading::fresh) {
        faults_.error(element_.place,
                      fmt::format("<{}> needs the attribute {}", element_.name, quote(name)));
    }
    return nullptr;
}

std::vector<const XmlElement*> FieldReader::take_children(std::string_view name, const Rule& rule,
                                                          bool single) {
    child_names_.push_back(name);
    const auto most = static_cast<std::size_t>(single ? 1 : rule.max);
    std::vector<const XmlElement*> found;
    for (const XmlElement& child : element_.children) {
        if (child.name != name) {
            continue;
        }
        if (found.size() == most) {
            faults_.error(child.place, fmt::format("one <{}> too many; <{}> holds at most {}", name,
                                                   element_.name, most));
            break;
        }
        found.push_back(&child);
    }
    if (found.empty() && rule.required && reading_ == Reading::fresh) {
        faults_.error(element_.place,
                      fmt::format("<{}> needs the element <{}>", element_.name, name));
    }
    return found;
}

void FieldReader::reject(const XmlAttribute& attribute, std::string_view why) {
    faults_.error(element_.place_of(attribute),
                  fmt::format("bad value {}={}{}", attribute.name, quote(attribute.value), why));
}

void FieldReader::finish_attributes() {
    for (const XmlAttribute& attribute : element_.attributes) {
        if (is_among(attribute.name, attribute_names_) || belongs_to_xml(attribute.name)) {
            continue;
        }
        const Place place = element_.place_of(attribute);
        if (rest_ != nullptr && rest_takes_ != Rest::children) {
            std::erase_if(rest_->attributes,
                          [&](const XmlAttribute& old) { return old.name == attribute.name; });
            rest_->attributes.push_back({attribute.name, attribute.value, place.line, place.file});
        } else {
            faults_.error(place, fmt::format("<{}> has no attribute {}{}", element_.name,
                                             quote(attribute.name),
                                             suggest(attribute.name, attribute_names_)));
        }
    }
}

void FieldReader::finish() {
    finish_attributes();
    if (rest_ != nullptr) {
        rest_->name = element_.name;
        rest_->place = element_.place;
    }
    for (const XmlElement& child : element_.children) {
        if (is_among(child.name, child_names_)) {
            continue;
        }
        if (rest_ != nullptr && rest_takes_ != Rest::attributes) {
            rest_->children.push_back(child);
        } else {
            faults_.error(child.place,
                          fmt::format("<{}> holds no element {}{}", element_.name,
                                      quote(child.name), suggest(child.name, child_names_)));
        }
    }
    if (!takes_text_ && !element_.text.empty()) {
        const TextLine& stray = element_.text.front();
        faults_.error(
            element_.place.at(stray.line),
            fmt::format("stray text {}; <{}> holds no text", quote(stray.text), element_.name));
    }
}

} // namespace afterglow
