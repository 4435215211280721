#include "engine/base/words.h"

#include <utf8.h>

#include <algorithm>

namespace afterglow {
namespace {

constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
/// Text that is pasted from a web page has these in the place of spaces.
constexpr std::string_view no_break_space = "\xc2\xa0";
constexpr std::string_view white_space = " \t\r\n";

/// The length of the space that `text` starts with, or 0.
std::size_t leading_space(std::string_view text) {
    if (text.starts_with(no_break_space)) {
        return no_break_space.size();
    }
    return !text.empty() && white_space.find(text.front()) != std::string_view::npos ? 1 : 0;
}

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
    std::size_t start = 0;
    for (std::size_t at = 0; at <= text.size();) {
        const std::size_t gap =
            at == text.size() || text[at] == ',' ? 1 : leading_space(text.substr(at));
        if (gap > 0 && at > start) {
            words.push_back(text.substr(start, at - start));
        }
        at += std::max<std::size_t>(gap, 1);
        start = gap > 0 ? at : start;
    }
    return words;
}

std::string_view trimmed(std::string_view text) {
    while (const std::size_t gap = leading_space(text)) {
        text.remove_prefix(gap);
    }
    while (!text.empty()) {
        const std::size_t last = text.ends_with(no_break_space) ? no_break_space.size() : 1;
        if (leading_space(text.substr(text.size() - last)) == 0) {
            break;
        }
        text.remove_suffix(last);
    }
    return text;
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
