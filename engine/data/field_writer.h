#pragma once

#include "engine/data/values.h"
#include "engine/data/xml.h"

namespace afterglow {

/// The element that `read_fields` reads back into an equal struct.
template <class Object>
[[nodiscard]] XmlElement write_fields(std::string_view name, const Object& object);

/// The visitor behind `write_fields`.
struct FieldWriter {
    XmlElement element;

    template <class Value>
    void attribute(std::string_view name, const Value& value, std::string_view /*about*/,
                   const Rule& /*rule*/ = {}) {
        if (std::string text = spell(value); !text.empty()) {
            element.attributes.push_back({std::string{name}, std::move(text)});
        }
    }

    template <class Part>
    void child(std::string_view name, const Part& part, std::string_view /*about*/,
               const Rule& /*rule*/ = {}) {
        for_each_part(
            part, [&](const auto& each) { element.children.push_back(write_fields(name, each)); });
    }
};

template <class Object>
XmlElement write_fields(std::string_view name, const Object& object) {
    FieldWriter writer{{std::string{name}}};
    visit_fields(object, writer);
    return std::move(writer.element);
}

} // namespace afterglow
