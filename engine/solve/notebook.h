#pragma once

#include "engine/solve/survey.h"
#include <set>

namespace afterglow {

/// Goes up whenever a change to the solver makes its old notes worthless.
constexpr int notes_format = 1;

/// One piece of the solver's work, under a key of all that it depends on.
struct Page {
    std::uint64_t key = 0;
    /// For a route: what it does, from whatever state.
    std::uint64_t errand = 0;
    int steps = 0;
    bool is_found = false;
    Script script;
    std::vector<std::uint64_t> values;
    std::optional<Survey> survey;

    static void describe(auto& self, auto& fields) {
        fields.attribute("key", self.key, "Of all that it depends on.", required);
        fields.attribute("errand", self.errand, "What its script does.");
        fields.attribute("steps", self.steps, "What it cost.", any_count);
        fields.attribute("found", self.is_found, "It succeeded.");
        fields.attribute("script", self.script, "A route.");
        fields.attribute("values", self.values, "Other results.");
        fields.child("survey", self.survey, "A survey of a room.");
    }
};

/// The work of earlier calls, so that only what has changed is searched again. Losing it loses only
/// time.
class Notebook {
public:
    Notebook() = default;

    /// Notes that cannot be understood, or are from another version, are left out.
    Notebook(const Content& content, std::string_view bytes);

    /// Only the pages that have been used or added since it was read.
    [[nodiscard]] std::string print(const Content& content) const;

    /// Null if there is none. It holds until a page with the same key is added.
    const Page* find(std::uint64_t key);
    /// A route that was read, and did this errand from some state.
    [[nodiscard]] const Page* find_route(std::uint64_t errand) const;
    const Page& add(Page page);

private:
    std::map<std::uint64_t, Page> pages_;
    std::map<std::uint64_t, std::uint64_t> routes_;
    std::set<std::uint64_t> used_;
};

/// A count of steps as a page holds it.
[[nodiscard]] inline int noted(std::int64_t steps) {
    return static_cast<int>(std::min<std::int64_t>(steps, INT32_MAX));
}

} // namespace afterglow
