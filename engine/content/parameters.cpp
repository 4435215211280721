#include "engine/content/parameters.h"

#include "engine/data/field_reader.h"

#include <fmt/core.h>

namespace afterglow {
namespace {

/// The visitor that lists the names of a struct's attributes.
struct AttributeNames {
    std::vector<std::string_view> names{"tree"};

    void attribute(std::string_view name, const auto& /*value*/, std::string_view /*about*/,
                   const Rule& /*rule*/ = {}) {
        names.push_back(name);
    }
};

std::vector<std::string_view> names_in(const Values& values) {
    std::vector<std::string_view> names;
    for (const XmlAttribute& value : values) {
        names.emplace_back(value.name);
    }
    return names;
}

} // namespace

Values declared_in(const XmlElement& body, Diagnostics& faults) {
    AttributeNames reserved;
    const Guard guard;
    visit_fields(guard, reserved);
    Values values;
    for (const XmlElement& element : body.children) {
        Parameter parameter;
        if (is_parameter(element)) {
            read_fields(element, parameter, faults);
            values.push_back(
                {parameter.id, parameter.usual, element.place.line, element.place.file});
        }
        if (std::ranges::count(reserved.names, std::string_view{parameter.id}) > 0) {
            faults.error(
                element.place,
                fmt::format(
                    "every node has an attribute {}; expected another name for the parameter",
                    quote(parameter.id)));
        }
    }
    return values;
}

std::optional<Values> bind_values(const XmlElement& body, const XmlElement& call,
                                  Diagnostics& faults) {
    bool is_whole = true;
    Values values = declared_in(body, faults);
    for (const XmlAttribute& given : call.attributes) {
        if (const auto value = std::ranges::find(values, given.name, &XmlAttribute::name);
            value != values.end()) {
            *value = given;
        } else {
            faults.error(call.place_of(given),
                         fmt::format("the tree has no parameter {}{}", quote(given.name),
                                     suggest(given.name, names_in(values))));
        }
    }
    for (const XmlAttribute& value : values) {
        if (value.value == Parameter::none && call.find(value.name) == nullptr) {
            faults.error(call.place, fmt::format("<{}> needs a value for the parameter {}",
                                                 call.name, quote(value.name)));
            is_whole = false;
        }
    }
    return is_whole ? std::optional{std::move(values)} : std::nullopt;
}

bool fill_in(XmlAttribute& attribute, const Place& place, const Values& values,
             Diagnostics& faults) {
    constexpr std::string_view letters =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
    std::string& text = attribute.value;
    for (auto at = text.find('$'); at != std::string::npos && text.size() <= Formula::longest;
         at = text.find('$', at)) {
        const std::string name =
            text.substr(at + 1, text.find_first_not_of(letters, at + 1) - at - 1);
        const auto value = std::ranges::find(values, name, &XmlAttribute::name);
        if (value == values.end()) {
            faults.error(place.at(attribute.line), fmt::format("no parameter {}{}", quote(name),
                                                               suggest(name, names_in(values))));
            return false;
        }
        text.replace(at, name.size() + 1, value->value);
        at += value->value.size();
        attribute.line = value->line;
        attribute.file = value->file;
    }
    return true;
}

} // namespace afterglow
