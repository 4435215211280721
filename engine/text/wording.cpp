#include "engine/text/wording.h"

#include <fmt/core.h>

namespace afterglow {
namespace {

/// One pass, so braces in a value stay text.
std::string fill(std::string_view text, std::span<const Filling> fillings) {
    std::string filled;
    while (!text.empty()) {
        const auto close = text.front() == '{' ? text.find('}') : std::string_view::npos;
        const auto filling =
            close == std::string_view::npos
                ? fillings.end()
                : std::ranges::find(fillings, text.substr(1, close - 1), &Filling::name);
        const bool found = filling != fillings.end();
        filled += found ? std::string_view{filling->value} : text.substr(0, 1);
        text.remove_prefix(found ? close + 1 : 1);
    }
    return filled;
}

int hundredths_of(int ticks) {
    return (ticks % ticks_per_second * 100 + ticks_per_second / 2) / ticks_per_second;
}

} // namespace

std::string Wording::text(std::string_view context, std::string_view english,
                          std::span<const Filling> fillings) const {
    const auto translated = translation_.find({std::string{context}, std::string{english}});
    return fill(translated == translation_.end() ? english : translated->second, fillings);
}

std::string Wording::phrase(std::string_view id, std::initializer_list<Filling> fillings) const {
    const Id<Phrase> found = content_.all<Phrase>().find(id);
    return found ? text(id, content_[found].text, fillings) : fmt::format("[{}]", id);
}

std::string clock_text(int ticks) {
    const int seconds = ticks / ticks_per_second;
    return fmt::format("{}:{:02}.{:02}", seconds / 60, seconds % 60, hundredths_of(ticks));
}

std::string gap_text(int ticks) {
    const int size = std::abs(ticks);
    return fmt::format("{}{}.{:02}", ticks < 0 ? '-' : '+', size / ticks_per_second,
                       hundredths_of(size));
}

} // namespace afterglow
