#pragma once

#include "engine/solve/progress.h"

namespace afterglow {

/// What an entity has to do with progress: it, and all that it may spawn, drop or leave behind.
struct Mentions {
    /// Gear, flags, gems and coins that a condition depends on.
    Facts asked;
    /// Those that it may give, take or set.
    Facts changed;
    /// Its own tree answers the use button, or a blow.
    bool is_used = false;
    bool is_struck = false;
    bool has_loose_things = false;

    void add(const Formula& formula);
    void add(const Mentions& other);
};

[[nodiscard]] Mentions mentions_of(const Content& content, Id<Parts> parts);

} // namespace afterglow
