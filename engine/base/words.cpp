#include "engine/base/words.h"

#include <utf8.h>

#include <algorithm>

namespace afterglow {
namespace {

constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
constexpr std::string_view white_space = " \t\r\n";
constexpr std::string_view separators = " \t\r\n,";

} // namespace

std::optional<std::string_view> as_text(std::string_view bytes, const Place& file,
                                        Diagnostics& faults) {
    const auto invalid = utf8::find_invalid(bytes.begin(), bytes.end()) - bytes.begin();
    const std::string_view valid =
        bytes.substr(0, std::min(static_cast<std::size_t>(invalid), bytes.find('\0')));
    if (valid.size() < bytes.size()) {
        faults.error(file.at(1 + static_cast<int>(std::ranges::count(valid, '\n'))),
                     "the file is not UTF-8 text; save it with the encoding UTF-8");
        return std::nullopt;
    }
    return bytes.substr(bytes.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
}

std::vector<std::string_view> lines_of(std::string_view text) {
    std::vector<std::string_view> lines;
    for (auto end = text.find_first_of("\r\n"); end != std::string_view::npos;
         end = text.find_first_of("\r\n")) {
        lines.push_back(text.substr(0, end));
        text.remove_prefix(end + (text.substr(end, 2) == "\r\n" ? 2 : 1));
    }
    lines.push_back(text);
    return lines;
}

std::vector<std::string_view> words_of(std::string_view text) {
    std::vector<std::string_view> words;
    for (auto start = text.find_first_not_of(separators); start != std::string_view::npos;) {
        const auto end = text.find_first_of(separators, start);
        words.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return words;
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(white_space)));
    return text.substr(0, text.find_last_not_of(white_space) + 1);
}

std::u32string letters_of(std::string_view text) {
    std::u32string letters;
    utf8::utf8to32(text.begin(), text.end(), std::back_inserter(letters));
    return letters;
}

std::string utf8_of(char32_t letter) {
    std::string text;
    utf8::append(letter, std::back_inserter(text));
    return text;
}

} // namespace afterglow
