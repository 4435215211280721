#pragma once

#include "engine/data/values.h"
#include "engine/data/xml.h"

namespace afterglow {

/// The element that `read_fields` reads back into an equal struct. A struct with an `Id` needs a
/// `naming`. With one, whatever has its default value and is not required is left out.
template <class Object>
[[nodiscard]] XmlElement write_fields(std::string_view name, const Object& object,
                                      const Naming* naming = nullptr);

/// The visitor behind `write_fields`.
struct FieldWriter {
    XmlElement element;
    const Naming* naming = nullptr;
    /// What a default struct writes.
    const XmlElement* usual = nullptr;

    template <class Value>
    void attribute(std::string_view name, const Value& value, std::string_view /*about*/,
                   const Rule& rule = {}) {
        add(name, spell(value), rule);
    }

    template <class Kind>
    void attribute(std::string_view name, const Id<Kind>& value, std::string_view /*about*/,
                   const Rule& rule = {}) {
        add(name, value && naming != nullptr ? naming->name_of(Kind::noun, value.index) : "", rule);
    }

    template <class Part>
    void child(std::string_view name, const Part& part, std::string_view /*about*/,
               const Rule& rule = {}) {
        for_each_part(part, [&](const auto& each) {
            XmlElement written = write_fields(name, each, naming);
            constexpr bool always_there = std::is_same_v<decltype(each), const Part&>;
            if (!always_there || rule.required || !written.attributes.empty() ||
                !written.children.empty()) {
                element.children.push_back(std::move(written));
            }
        });
    }

    void add(std::string_view name, std::string text, const Rule& rule) {
        const XmlAttribute* same = usual != nullptr && !rule.required ? usual->find(name) : nullptr;
        if (!text.empty() && (same == nullptr || same->value != text)) {
            element.attributes.push_back({std::string{name}, std::move(text)});
        }
    }
};

template <class Object>
XmlElement write_fields(std::string_view name, const Object& object, const Naming* naming) {
    FieldWriter writer{{std::string{name}}, naming};
    if (naming != nullptr) {
        static const XmlElement usual = write_fields("", Object{});
        writer.usual = &usual;
    }
    visit_fields(object, writer);
    return std::move(writer.element);
}

} // namespace afterglow
