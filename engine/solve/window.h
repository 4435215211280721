#pragma once

#include "engine/solve/errand.h"

namespace afterglow {

/// Windows are not measured past this many ticks.
constexpr int widest_window = 20;

/// A jump, or the start of a pull or a push.
struct Press {
    /// The count of consecutive ticks on which it works.
    int window = widest_window;
    /// The hero's box as it is made.
    Area at{};
    /// Where the hero last stood, and next does.
    Perch from = 0;
    Perch to = 0;
};

struct Timing {
    /// Those whose windows are under `widest_window`, in the order made.
    std::vector<Press> presses;
    std::int64_t steps = 0;

    /// It has no room if there is none.
    [[nodiscard]] Press tightest() const {
        return presses.empty() ? Press{} : std::ranges::min(presses, {}, &Press::window);
    }
};

/// Tries each press of a route through one room earlier and later. A press works if it takes effect
/// and a short search can then rejoin the route as well off, so the true window is no smaller.
[[nodiscard]] Timing time_presses(const Lore& lore, Crew& crew, const World& start,
                                  const Inputs& inputs);

/// Like `seek`, but a tight press may be a short cut, so each is then forbidden to see what other
/// way there is. Gives the most forgiving route that it finds. `known` is tried first.
[[nodiscard]] Findings seek_forgiving(const Lore& lore, Crew& crew, const World& start,
                                      const Errand& errand, std::int64_t steps,
                                      const std::optional<Inputs>& known = {});

} // namespace afterglow
