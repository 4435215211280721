#pragma once

#include "engine/content/room.h"

namespace afterglow {

/// Bounds for a saved state: wider than play can reach, and too narrow to overflow.
constexpr Rule far_place{.min = -1000000, .max = 1000000};
constexpr Rule any_velocity{.min = -16500, .max = 16500};
constexpr Rule part_of_pixel{.min = -1, .max = 1};
constexpr Rule long_count{.min = 0, .max = 2000000000};

/// What stopped a move, if anything did.
struct Contacts {
    bool floor = false;
    bool ceiling = false;
    Side wall = Side::none;
};

/// In a top-down room, whether a body faces up or down instead of to its side.
enum class Heading : std::int8_t { up = -1, level = 0, down = 1 };

constexpr auto spellings(Heading /*tag*/) {
    return std::to_array<Spelling<Heading>>(
        {{"up", Heading::up}, {"level", Heading::level}, {"down", Heading::down}});
}

/// A box on whole pixels, and its motion.
struct Body {
    Box box;
    Vec2 velocity;
    Vec2 remainder;
    Contacts contacts;
    Side facing = Side::right;
    Heading heading = Heading::level;
    Plane plane = Plane::back;
    /// An entity that has either of these keeps its speed along what it holds in `velocity.x`.
    Grip grip = Grip::none;
    Face foothold = Face::none;

    /// One pixel the way that it faces.
    [[nodiscard]] constexpr Point ahead() const {
        return {heading == Heading::level ? sign(facing) : 0, static_cast<int>(heading)};
    }
    /// Faces along the longer part of `way`, if it has one.
    constexpr void head(Point way) {
        facing = way.x == 0 ? facing : side_of(way.x);
        if (way != Point{}) {
            const bool is_level = way.x * sign(facing) >= way.y * sign(side_of(way.y));
            heading = is_level ? Heading::level : static_cast<Heading>(side_of(way.y));
        }
    }

    static void describe(auto& self, auto& fields) {
        fields.attribute("x", self.box.x, "Its left edge, in the room's pixels.", far_place);
        fields.attribute("y", self.box.y, "Its top edge.", far_place);
        fields.attribute("width", self.box.width, "In pixels.");
        fields.attribute("height", self.box.height, "In pixels.");
        fields.attribute("vx", self.velocity.x, "Pixels a tick to the right.", any_velocity);
        fields.attribute("vy", self.velocity.y, "Pixels a tick downward.", any_velocity);
        fields.attribute("rest-x", self.remainder.x, "The part of a pixel not yet moved.",
                         part_of_pixel);
        fields.attribute("rest-y", self.remainder.y, "The same, downward.", part_of_pixel);
        fields.attribute("floor", self.contacts.floor, "It stands on something.");
        fields.attribute("ceiling", self.contacts.ceiling, "Its last move met a ceiling.");
        fields.attribute("wall", self.contacts.wall, "The wall that its last move met.");
        fields.attribute("facing", self.facing, "The way that it faces.");
        fields.attribute("heading", self.heading, "Whether it faces up or down instead.");
        fields.attribute("plane", self.plane, "The plane that it is on.");
        fields.attribute("grip", self.grip, "What it holds on to.");
        fields.attribute("foothold", self.foothold, "Its side that clings.");
    }
};

[[nodiscard]] constexpr bool meet(const Body& one, const Body& other) {
    return one.plane == other.plane && one.box.overlaps(other.box);
}

/// What fighting has done to an entity or to the hero. The counters count down to zero.
struct Vitals {
    int health = 0;
    int mercy_ticks = 0;
    int reel_ticks = 0;
    int stun_ticks = 0;
    int poison_ticks = 0;
    int burn_ticks = 0;
    bool hit = false;

    [[nodiscard]] bool is_helpless() const { return (reel_ticks | stun_ticks) != 0; }
    [[nodiscard]] bool is_calm() const {
        return !is_helpless() && (mercy_ticks | poison_ticks | burn_ticks) == 0;
    }

    static void describe(auto& self, auto& fields) {
        fields.attribute("health", self.health, "What is left.", {.min = 0});
        fields.attribute("mercy-ticks", self.mercy_ticks, "How much longer it cannot be hurt.",
                         any_ticks);
        fields.attribute("reel-ticks", self.reel_ticks, "How much longer it is knocked back.",
                         any_ticks);
        fields.attribute("stun-ticks", self.stun_ticks, "How much longer it is stunned.",
                         any_ticks);
        fields.attribute("poison-ticks", self.poison_ticks, "How much longer it is poisoned.",
                         any_ticks);
        fields.attribute("burn-ticks", self.burn_ticks, "How much longer it burns.", any_ticks);
        fields.attribute("hit", self.hit, "It has been hit since it last acted.");
    }
};

/// An entity's cursors and timers in its behaviour tree.
struct Memory : std::array<std::int16_t, Behaviour::slots> {
    void add_to(auto& hasher) const {
        for (const std::int16_t slot : *this) {
            hasher.add(slot);
        }
    }
};

[[nodiscard]] Result<> parse_value(std::string_view text, Memory& memory, const Rule& rule);
[[nodiscard]] std::string spell(const Memory& memory);

/// A reference to an entity that outlasts copies of the World and changes of room. It finds
/// nothing while its entity is dormant, not yet built or destroyed, and finds it again once it is
/// built. Only the GUID is ever stored in a file; the slot makes a repeated look-up immediate.
struct Handle {
    Guid guid = 0;
    std::size_t slot = 0;
};

/// The owner of what the hero swings. Spawned entities count up from the next.
constexpr Guid hero_guid = 1;

enum class Handling : std::uint8_t { none, carried, thrown };

constexpr auto spellings(Handling /*tag*/) {
    return std::to_array<Spelling<Handling>>(
        {{"none", Handling::none}, {"carried", Handling::carried}, {"thrown", Handling::thrown}});
}

/// How a thing is turned, and how far it is off the ground of a top-down room.
struct Tumble {
    Fixed angle;
    Fixed spin;
    Fixed height;
    Fixed climb;

    static void describe(auto& self, auto& fields) {
        constexpr Rule degrees{.min = -360, .max = 360};
        fields.attribute("angle", self.angle, "Degrees clockwise.", degrees);
        fields.attribute("spin", self.spin, "Degrees a tick.", degrees);
        fields.attribute("height", self.height, "Pixels above the ground.",
                         {.min = 0, .max = 1024});
        fields.attribute("climb", self.climb, "Pixels a tick upward.", {.min = -64, .max = 64});
    }
};

/// A bit for each component that a system of its own looks after. A tick passes over the systems
/// that no entity needs.
namespace role {
constexpr std::uint8_t platform = 1;
constexpr std::uint8_t rigid = 2;
constexpr std::uint8_t spring = 4;
constexpr std::uint8_t marker = 8;
constexpr std::uint8_t clings = 16;
constexpr std::uint8_t rides = 32;
constexpr std::uint8_t magnet = 64;
constexpr std::uint8_t target = 128;
} // namespace role

/// The part of an entity that changes in play.
struct Entity {
    Guid guid = 0;
    Body body;

    // These follow from the content, or from the other entities, and are not saved.
    Id<Parts> parts;
    /// No box of its sprite lies further than this outside its body.
    int reach = 0;
    std::uint8_t roles = 0;
    bool is_timed = false;
    /// It was destroyed in this tick, and must be passed over until the tick's end.
    bool gone = false;
    int young = 0;

    int age = 0;
    Id<Word> clip;
    int clip_age = 0;
    int last_floor = 0;
    Vitals vitals;
    Memory memory{};
    Id<EntityType> type;
    Id<Gear> source;
    Id<Word> pin;
    Point home;
    int count = 0;
    int victims = 0;
    bool lit = false;
    bool spawned = false;
    bool pinned = false;
    bool attached = false;
    bool shield_broken = false;
    Handling handling = Handling::none;
    Handle owner;
    Tumble tumble;

    /// Any of them.
    [[nodiscard]] bool has(int role) const { return (roles & role) != 0; }

    static void describe(auto& self, auto& fields) {
        fields.attribute("guid", self.guid, "Its identity.", required);
        fields.attribute("type", self.type, "Its type.", required);
        fields.attribute("spawned", self.spawned, "It is not in its room's file.");
        fields.attribute("owner", self.owner.guid, "What spawned it, or what it is attached to.");
        fields.attribute("pinned", self.pinned, "It follows its owner.");
        fields.attribute("attached", self.attached, "It comes of its owner's <attach>.");
        fields.attribute("pin", self.pin, "The point that it follows.");
        fields.attribute("source", self.source, "The hero's weapon that it came from.");
        fields.attribute("home-x", self.home.x, "Where its feet began, or where its pin is.",
                         far_place);
        fields.attribute("home-y", self.home.y, "The same, downward.", far_place);
        fields.attribute("age", self.age, "Ticks since it was built.", long_count);
        fields.attribute("clip", self.clip, "The animation that its tree asks for.");
        fields.attribute("clip-age", self.clip_age, "Ticks into that.", long_count);
        fields.attribute("last-floor", self.last_floor, "The height at which it last stood.",
                         far_place);
        fields.attribute("lit", self.lit, "It has been lit, opened or woken.");
        fields.attribute("count", self.count, "A number for its tree's own use.", any_number);
        fields.attribute("victims", self.victims, "How many it has hit, as a shot.", long_count);
        fields.attribute("shield-broken", self.shield_broken, "Its shield is gone.");

        fields.attribute("handling", self.handling, "What the hero has done with it.");
        fields.attribute("memory", self.memory, "Its tree's cursors and timers.");
        fields.child("body", self.body, "Where it is.", required);
        fields.child("vitals", self.vitals, "Its health.");
        fields.child("tumble", self.tumble, "How it is turned.");
    }
};

} // namespace afterglow
