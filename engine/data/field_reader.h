#pragma once

#include "engine/data/values.h"
#include "engine/data/xml.h"

namespace afterglow {

/// Whether an element is read into a new struct, or on top of inherited values, in which case
/// nothing is required of it.
enum class Reading : std::uint8_t { fresh, on_top };

/// Reads `element` into a described struct. Fields that it does not mention keep their values.
/// Every bad value, and everything that the struct does not describe, is a fault. A struct with
/// an `Id` needs a `naming`; a name that it does not know gives an empty `Id`.
template <class Object>
void read_fields(const XmlElement& element, Object& object, Diagnostics& faults,
                 Reading reading = Reading::fresh, const Naming* naming = nullptr);

/// The visitor behind `read_fields`.
class FieldReader {
public:
    FieldReader(const XmlElement& element, Diagnostics& faults, Reading reading,
                const Naming* naming = nullptr)
        : element_{element}, faults_{faults}, reading_{reading}, naming_{naming} {}

    template <class Kind>
    void attribute(std::string_view name, Id<Kind>& value, std::string_view /*about*/,
                   const Rule& rule = {}) {
        if (const XmlAttribute* found = take_attribute(name, rule)) {
            value.index = naming_->index_of(Kind::noun, trimmed(found->value));
        }
    }

    template <class Value>
    void attribute(std::string_view name, Value& value, std::string_view /*about*/,
                   const Rule& rule = {}) {
        if (const XmlAttribute* found = take_attribute(name, rule)) {
            if (const auto parsed = parse_value(found->value, value, rule); !parsed) {
                reject(*found, parsed.error());
            }
            set_place(value, *found);
        }
    }

    template <class Part>
    void child(std::string_view name, Part& part, std::string_view /*about*/,
               const Rule& rule = {}) {
        for (const XmlElement* found : take_children(name, rule, true)) {
            read_fields(*found, part, faults_, reading_, naming_);
        }
    }

    template <class Part>
    void child(std::string_view name, std::optional<Part>& part, std::string_view /*about*/,
               const Rule& rule = {}) {
        for (const XmlElement* found : take_children(name, rule, true)) {
            const Reading reading = part ? Reading::on_top : Reading::fresh;
            read_fields(*found, part ? *part : part.emplace(), faults_, reading, naming_);
        }
    }

    template <class Part>
    void child(std::string_view name, std::vector<Part>& parts, std::string_view /*about*/,
               const Rule& rule = {}) {
        for (const XmlElement* found : take_children(name, rule, false)) {
            read_fields(*found, parts.emplace_back(), faults_, Reading::fresh, naming_);
        }
    }

    void text(TextLines& lines, std::string_view /*about*/) {
        lines = element_.text;
        takes_text_ = true;
    }

    /// An attribute takes the place of any of its name that `element` has already.
    void rest(XmlElement& element, Rest what, std::string_view /*about*/) {
        rest_ = &element;
        rest_takes_ = what;
    }

    /// Reports whatever no field asked for.
    void finish();

private:
    const XmlAttribute* take_attribute(std::string_view name, const Rule& rule);
    std::vector<const XmlElement*> take_children(std::string_view name, const Rule& rule,
                                                 bool single);
    void finish_attributes();
    void reject(const XmlAttribute& attribute, std::string_view why);

    template <class Value>
    void set_place(Value& value, const XmlAttribute& attribute) {
        if constexpr (requires { value.place; }) {
            value.place = element_.place_of(attribute);
        } else if constexpr (requires { value.front().place; }) {
            for (auto& item : value) {
                set_place(item, attribute);
            }
        }
    }

    const XmlElement& element_;
    Diagnostics& faults_;
    Reading reading_;
    const Naming* naming_;
    std::vector<std::string_view> attribute_names_;
    std::vector<std::string_view> child_names_;
    XmlElement* rest_ = nullptr;
    Rest rest_takes_ = Rest::children;
    bool takes_text_ = false;
};

template <class Object>
void read_fields(const XmlElement& element, Object& object, Diagnostics& faults, Reading reading,
                 const Naming* naming) {
    if constexpr (requires { object.place; }) {
        object.place = element.place;
    }
    FieldReader reader{element, faults, reading, naming};
    visit_fields(object, reader);
    reader.finish();
}

} // namespace afterglow
