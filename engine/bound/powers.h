#pragma once

#include "engine/world/inventory.h"

#include <span>

namespace afterglow {

/// The best that the hero can do with any choice of some gear. Speeds are in pixels a tick.
struct Powers {
    /// The bound follows nothing faster, and lets the hero fly instead.
    static constexpr Fixed top_rise = 16;
    static constexpr Fixed top_pace = 12;
    static constexpr int most_slip = 8;

    /// Each is the most, or for a braking force the least, that any choice gives.
    Fixed pace;
    Fixed braking;
    Fixed jump;
    Fixed air_jump;
    Fixed least_jump;
    Fixed entry;
    Fixed most_lent;
    Fixed gravity;
    Fixed apex_speed;
    Fixed apex_gravity;
    Fixed least_fall;
    Fixed most_fall;
    Fixed kick;
    Fixed knock_lift;
    /// In water, or on a ladder, a pole or a bar.
    Fixed paddle;
    Fixed haul;
    Fixed magnet_speed;
    int magnet_range = 0;
    int hold_ticks = 0;
    int grace_ticks = 0;
    int lend_ticks = 0;
    int mercy_ticks = 0;
    int reel_ticks = 0;
    int slip = 0;
    int wall_reach = 0;
    int air_jumps = 0;
    bool slides = false;
    bool kicks = false;
    /// No bound on a jump is known, so only walls stop the hero.
    bool flies = false;

    friend bool operator==(const Powers&, const Powers&) = default;
};

/// Whether owning it changes where the hero can go.
[[nodiscard]] bool changes_movement(const Gear& gear);

/// `owned` holds the most that the hero may have of each gear, by index.
[[nodiscard]] Powers powers_of(const Content& content, std::span<const int> owned);

} // namespace afterglow
