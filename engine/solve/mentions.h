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
    /// Its own tree may end it.
    bool vanishes = false;
    /// It may make something that the hero could use to get on.
    bool makes_means = false;
    bool has_loose_things = false;

    void add(const Formula& formula);
    void add(const Mentions& other);
};

/// Whether it is a goal, or helps the hero to move.
[[nodiscard]] inline bool is_means(const Parts& parts) {
    return parts.goal || parts.platform || parts.spring || parts.magnet || parts.warp;
}

[[nodiscard]] Mentions mentions_of(const Content& content, Id<Parts> parts);

} // namespace afterglow
