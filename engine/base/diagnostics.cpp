#include "engine/base/diagnostics.h"

#include "engine/base/grid.h"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>

namespace afterglow {
namespace {

constexpr std::size_t longest_quote = 60;
constexpr std::size_t most_choices_listed = 20;

/// The fewest insertions, deletions, changes and swaps that turn one word into the other.
int edit_distance(std::string_view from, std::string_view to) {
    const Box area{0, 0, static_cast<int>(from.size()) + 1, static_cast<int>(to.size()) + 1};
    Grid<int> cost{area};
    for_each_point(area, [&](Point at) {
        const int x = at.x;
        const int y = at.y;
        if (x == 0 || y == 0) {
            cost[at] = x + y;
            return;
        }
        const int change = from[x - 1] == to[y - 1] ? 0 : 1;
        cost[at] =
            std::min({cost[{x - 1, y}] + 1, cost[{x, y - 1}] + 1, cost[{x - 1, y - 1}] + change});
        if (x > 1 && y > 1 && from[x - 1] == to[y - 2] && from[x - 2] == to[y - 1]) {
            cost[at] = std::min(cost[at], cost[{x - 2, y - 2}] + 1);
        }
    });
    return cost.cells().back();
}

} // namespace

std::string Place::text() const {
    return fmt::format("{}:{}", file ? *file : "", line);
}

void Diagnostics::error(const Place& place, std::string message) {
    if (full()) {
        ++dropped_;
        return;
    }
    faults_.emplace(place.file ? *place.file : "", place.line, std::move(message));
}

bool Diagnostics::any_in_file_of(const Place& place) const {
    const auto first = faults_.lower_bound({*place.file, 0, ""});
    return first != faults_.end() && std::get<0>(*first) == *place.file;
}

std::string Diagnostics::text() const {
    std::string lines;
    for (const auto& [file, line, message] : faults_) {
        lines += fmt::format("{}:{}: error: {}\n", file, line, message);
    }
    if (dropped_ > 0) {
        lines += fmt::format("and {} more\n", dropped_);
    }
    return lines;
}

std::string quote(std::string_view text) {
    std::string shown;
    for (const char letter : utf8::replace_invalid(std::string{text.substr(0, longest_quote)})) {
        const auto byte = static_cast<unsigned char>(letter);
        shown += byte < ' ' ? fmt::format("\\x{:02x}", byte) : std::string(1, letter);
    }
    return fmt::format("\"{}{}\"", shown, text.size() > longest_quote ? "..." : "");
}

std::string suggest(std::string_view given, const std::vector<std::string_view>& known) {
    given = given.substr(0, longest_quote);
    std::string_view closest;
    int least = static_cast<int>(given.size() + 1) / 3 + 1;
    for (const std::string_view name : known) {
        const int distance = edit_distance(given, name);
        if (distance < least) {
            least = distance;
            closest = name;
        }
    }
    if (!closest.empty()) {
        return fmt::format("; did you mean {}?", quote(closest));
    }
    if (known.empty() || known.size() > most_choices_listed) {
        return {};
    }
    return fmt::format("; expected {}{}", known.size() > 1 ? "one of " : "",
                       fmt::join(known, ", "));
}

} // namespace afterglow
