#pragma once

#include "engine/world/hero.h"

namespace afterglow {

/// What the hero is seen to be doing. Each is spelled as the clip that shows it.
enum class Pose : std::uint8_t {
    idle,
    run,
    rise,
    fall,
    land,
    wall,
    death,
    cheer,
    hurt,
    attack,
    toss,
    spin
};

constexpr auto spellings(Pose /*tag*/) {
    return std::to_array<Spelling<Pose>>({
        {"idle", Pose::idle},
        {"run", Pose::run},
        {"rise", Pose::rise},
        {"fall", Pose::fall},
        {"land", Pose::land},
        {"wall", Pose::wall},
        {"death", Pose::death},
        {"cheer", Pose::cheer},
        {"hurt", Pose::hurt},
        {"attack", Pose::attack},
        {"throw", Pose::toss},
        {"spin", Pose::spin},
    });
}

[[nodiscard]] constexpr Pose pose_of(const Hero& hero) {
    if (hero.fate != Fate::running) {
        return hero.fate == Fate::dead ? Pose::death : Pose::cheer;
    }
    if (hero.vitals.is_helpless()) {
        return Pose::hurt;
    }
    if (hero.body.contacts.floor) {
        return hero.body.velocity.x == 0 || hero.body.contacts.wall != Side::none ? Pose::idle
                                                                                  : Pose::run;
    }
    if (hero.hugged_wall != Side::none) {
        return Pose::wall;
    }
    if (hero.body.velocity.y >= 0) {
        return Pose::fall;
    }
    return hero.air_jumps > 0 ? Pose::spin : Pose::rise;
}

/// The hero or a ghost, as drawn at one moment.
struct Figure {
    Point feet; ///< On the map.
    Pose pose = Pose::idle;
    Side facing = Side::right;
    int age = 0; ///< Ticks in this pose.
};

} // namespace afterglow
