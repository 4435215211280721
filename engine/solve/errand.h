#pragma once

#include "engine/base/crew.h"
#include "engine/solve/footing.h"
#include "engine/solve/search.h"

namespace afterglow {

/// Something to do within one room.
struct Errand {
    /// Where it is done, to guide a search.
    std::vector<Box> targets;
    std::function<bool(const World&, Footing&)> is_done;
    /// If set: from such a state it cannot be done.
    std::function<bool(const World&)> is_spoilt{};
};

/// A judge for one search, who must not outlive the errand or the footing.
[[nodiscard]] Judge judge_of(const Errand& errand, Footing& footing);

/// Searches at each grain in turn. Every grain gets a small budget before any gets a larger one.
[[nodiscard]] Findings seek(const Lore& lore, const World& start, const Errand& errand,
                            std::int64_t steps);

/// The route is as much of the script as it takes to do the errand, if it does.
[[nodiscard]] Findings rehearse(const Content& content, World world, const Errand& errand,
                                std::span<const Input> script);

/// The same for a script that was found from a slightly different state: its first ticks are
/// varied until the rest fits.
[[nodiscard]] Findings mend(const Content& content, const World& start, const Errand& errand,
                            const Inputs& script);

/// Inputs that are put together piece by piece, and the World that they have led to.
struct Trail {
    const Content* content;
    World world;
    Inputs inputs{};
    std::int64_t steps = 0;

    /// Adds the work and, if there is one, the route. False if there is none.
    bool follow(const Findings& leg);
};

} // namespace afterglow
