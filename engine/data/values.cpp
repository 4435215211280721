#include "engine/data/values.h"
#include <memory>

#include <fmt/format.h>

#include <charconv>
#include <cmath>

namespace afterglow {
namespace {

constexpr int hexadecimal = 16;

/// True if the whole of `text`, less white space and a plus sign, is one number.
template <class Number, class... Base>
bool parse_number(std::string_view text, Number& number, Base... base) {
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    const char* end = std::to_address(text.end());
    const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, number, base...);
    return error == std::errc{} && stop == end;
}

} // namespace

Result<> parse_value(std::string_view text, int& value, const Rule& rule) {
    int number = 0;
    if (!parse_number(text, number) || number < rule.min || number > rule.max) {
        return failure(fmt::format("; expected a whole number from {} to {}", rule.min, rule.max));
    }
    value = number;
    return {};
}

Result<> parse_value(std::string_view text, Fixed& value, const Rule& rule) {
    // from_chars rounds correctly and the scale is a power of two, so every machine agrees.
    double number = 0;
    if (!parse_number(text, number) || !(number >= rule.min && number <= rule.max)) {
        const bool comma = text.find(',') != std::string_view::npos;
        return failure(fmt::format("; expected a number from {} to {}{}", rule.min, rule.max,
                                   comma ? ", with a point and not a comma" : ""));
    }
    value = Fixed::from_raw(std::llround(number * Fixed::one));
    return {};
}

Result<> parse_value(std::string_view text, bool& value, const Rule& /*rule*/) {
    text = trimmed(text);
    if (text != "true" && text != "false" && text != "1" && text != "0") {
        return failure("; expected true or false");
    }
    value = text == "true" || text == "1";
    return {};
}

Result<> parse_value(std::string_view text, std::uint64_t& value, const Rule& /*rule*/) {
    if (!parse_number(text, value, hexadecimal)) {
        return failure("; expected up to 16 hexadecimal digits");
    }
    return {};
}

Result<> parse_value(std::string_view text, std::string& value, const Rule& /*rule*/) {
    value = text;
    return {};
}

Result<> parse_value(std::string_view text, Name& value, const Rule& /*rule*/) {
    text = trimmed(text);
    const auto allowed = [](char letter) {
        return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
               (letter >= '0' && letter <= '9') || letter == '-' || letter == '_' ||
               letter == '.' || static_cast<unsigned char>(letter) >= 0x80;
    };
    if (text.empty() || text.size() > Name::longest || text.front() == '.' ||
        !std::ranges::all_of(text, allowed)) {
        return failure(fmt::format("; expected an id of 1 to {} letters, digits, \"-\", \"_\" "
                                   "and \".\", with no \".\" first",
                                   Name::longest));
    }
    value.assign(text);
    return {};
}

Result<> parse_value(std::string_view text, Colour& value, const Rule& /*rule*/) {
    text = trimmed(text);
    std::uint32_t rgb = 0;
    if (text.size() != 7 || text[0] != '#' || text[1] == '+' ||
        !parse_number(text.substr(1), rgb, hexadecimal)) {
        return failure("; expected a colour such as #ffb02e");
    }
    value = {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
             static_cast<std::uint8_t>(rgb)};
    return {};
}

Result<> parse_value(std::string_view text, std::vector<Point>& value, const Rule& rule) {
    std::vector<int> numbers;
    if (!parse_value(text, numbers, rule) || numbers.size() % 2 != 0) {
        return failure(fmt::format("; expected pairs of whole numbers from {} to {}, such as "
                                   "\"0,3 4,3\"",
                                   rule.min, rule.max));
    }
    value.clear();
    for (std::size_t i = 0; i < numbers.size(); i += 2) {
        value.push_back({numbers[i], numbers[i + 1]});
    }
    return {};
}

std::string spell(int value) {
    return fmt::to_string(value);
}

std::string spell(Fixed value) {
    const double exact = static_cast<double>(value.raw) / Fixed::one;
    for (int decimals = 0;; ++decimals) {
        std::string text = fmt::format("{:.{}f}", exact, decimals);
        Fixed back;
        if (parse_value(text, back, {.min = INT32_MIN, .max = INT32_MAX}) && back == value) {
            return text;
        }
    }
}

std::string spell(bool value) {
    return value ? "true" : "false";
}

std::string spell(std::uint64_t value) {
    return fmt::format("{:016x}", value);
}

std::string spell(const std::string& value) {
    return value;
}

std::string spell(Colour value) {
    return fmt::format("#{:06x}", value.rgb());
}

std::string spell(Point value) {
    return fmt::format("{},{}", value.x, value.y);
}

} // namespace afterglow
