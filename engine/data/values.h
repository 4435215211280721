#pragma once

#include "engine/base/colour.h"
#include "engine/base/geometry.h"
#include "engine/base/words.h"
#include "engine/data/fields.h"

#include <array>
#include <concepts>
#include <string_view>

/// \file
/// How each type of attribute is spelled. No result depends on the locale. A failure is the end
/// of a sentence that starts with the value, such as `; expected true or false`.

namespace afterglow {

template <class Enum>
struct Spelling {
    std::string_view name;
    Enum value;
};

/// An enum becomes a field type by having an overload of `spellings`.
constexpr auto spellings(Side /*tag*/) {
    return std::to_array<Spelling<Side>>(
        {{"left", Side::left}, {"none", Side::none}, {"right", Side::right}});
}

template <class Enum>
concept Spelled = requires(Enum value) {
    spellings(value);
};

template <Spelled Enum>
std::vector<std::string_view> names_of() {
    std::vector<std::string_view> names;
    for (const auto& spelling : spellings(Enum{})) {
        names.push_back(spelling.name);
    }
    return names;
}

[[nodiscard]] Result<> parse_value(std::string_view text, int& value, const Rule& rule);
[[nodiscard]] Result<> parse_value(std::string_view text, Fixed& value, const Rule& rule);
[[nodiscard]] Result<> parse_value(std::string_view text, bool& value, const Rule& rule);
/// Hexadecimal.
[[nodiscard]] Result<> parse_value(std::string_view text, std::uint64_t& value, const Rule& rule);
[[nodiscard]] Result<> parse_value(std::string_view text, std::string& value, const Rule& rule);
[[nodiscard]] Result<> parse_value(std::string_view text, Name& value, const Rule& rule);
[[nodiscard]] Result<> parse_value(std::string_view text, Colour& value, const Rule& rule);
/// Pairs, as in `0,3 4,3`.
[[nodiscard]] Result<> parse_value(std::string_view text, std::vector<Point>& value,
                                   const Rule& rule);

template <Spelled Enum>
[[nodiscard]] Result<> parse_value(std::string_view text, Enum& value, const Rule& /*rule*/) {
    for (const auto& spelling : spellings(value)) {
        if (spelling.name == trimmed(text)) {
            value = spelling.value;
            return {};
        }
    }
    return failure(suggest(text, names_of<Enum>()));
}

template <class Kind>
[[nodiscard]] Result<> parse_value(std::string_view text, Ref<Kind>& value, const Rule& rule) {
    value = {};
    return parse_value(text, value.name, rule);
}

/// A list, split at spaces and commas.
template <class Item>
[[nodiscard]] Result<> parse_value(std::string_view text, std::vector<Item>& value,
                                   const Rule& rule) {
    value.clear();
    for (const std::string_view word : words_of(text)) {
        if (auto parsed = parse_value(word, value.emplace_back(), rule); !parsed) {
            return parsed;
        }
    }
    return {};
}

/// Each of these gives text that `parse_value` reads back to the same value.
[[nodiscard]] std::string spell(int value);
[[nodiscard]] std::string spell(Fixed value);
[[nodiscard]] std::string spell(bool value);
[[nodiscard]] std::string spell(std::uint64_t value);
[[nodiscard]] std::string spell(const std::string& value);
[[nodiscard]] std::string spell(Colour value);
[[nodiscard]] std::string spell(Point value);

template <Spelled Enum>
[[nodiscard]] std::string spell(Enum value) {
    for (const auto& spelling : spellings(value)) {
        if (spelling.value == value) {
            return std::string{spelling.name};
        }
    }
    return {};
}

template <class Kind>
[[nodiscard]] std::string spell(const Ref<Kind>& value) {
    return value.name;
}

template <class Item>
[[nodiscard]] std::string spell(const std::vector<Item>& items) {
    std::string text;
    for (const Item& item : items) {
        text += text.empty() ? "" : " ";
        text += spell(item);
    }
    return text;
}

} // namespace afterglow
