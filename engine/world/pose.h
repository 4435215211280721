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
    spin,
    climb,
    pole,
    hang,
    shimmy,
    swim,
    push,
    pull,
    carry,
    carry_run,
    swing
};

constexpr auto spellings(Pose /*tag*/) {
    return std::to_array<Spelling<Pose>>({
        {"idle", Pose::idle},     {"run", Pose::run},     {"rise", Pose::rise},
        {"fall", Pose::fall},     {"land", Pose::land},   {"wall", Pose::wall},
        {"death", Pose::death},   {"cheer", Pose::cheer}, {"hurt", Pose::hurt},
        {"attack", Pose::attack}, {"throw", Pose::toss},  {"spin", Pose::spin},
        {"climb", Pose::climb},   {"pole", Pose::pole},   {"hang", Pose::hang},
        {"shimmy", Pose::shimmy}, {"swim", Pose::swim},   {"push", Pose::push},
        {"pull", Pose::pull},     {"carry", Pose::carry}, {"carry-run", Pose::carry_run},
        {"swing", Pose::swing},
    });
}

[[nodiscard]] constexpr bool is_under_way(const Body& body) {
    return (body.velocity.x != 0 && body.contacts.wall == Side::none) || body.velocity.y != 0;
}

/// `idle` if the hero's hands are free.
[[nodiscard]] constexpr Pose busy_pose_of(const Hero& hero) {
    const Body& body = hero.body;
    if (hero.labour == Labour::carry) {
        return body.contacts.floor && is_under_way(body) ? Pose::carry_run : Pose::carry;
    }
    if (hero.labour != Labour::none) {
        return hero.labour == Labour::push ? Pose::push : Pose::pull;
    }
    if (body.grip == Grip::bar) {
        return is_under_way(body) ? Pose::shimmy : Pose::hang;
    }
    if (body.grip != Grip::none) {
        return body.grip == Grip::ladder ? Pose::climb : Pose::pole;
    }
    if (body.contacts.floor) {
        return Pose::idle;
    }
    if (hero.force != Force::none) {
        return Pose::swing;
    }
    return hero.swims ? Pose::swim : Pose::idle;
}

[[nodiscard]] constexpr Pose pose_of(const Hero& hero) {
    if (hero.fate != Fate::running) {
        return hero.fate == Fate::dead ? Pose::death : Pose::cheer;
    }
    if (hero.vitals.is_helpless()) {
        return Pose::hurt;
    }
    if (const Pose pose = busy_pose_of(hero); pose != Pose::idle) {
        return pose;
    }
    if (hero.body.contacts.floor) {
        return is_under_way(hero.body) ? Pose::run : Pose::idle;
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
    Heading heading = Heading::level;
    Plane plane = Plane::back;
};

} // namespace afterglow
