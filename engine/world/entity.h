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

/// A box on whole pixels, and its motion.
struct Body {
    Box box;
    Vec2 velocity;
    Vec2 remainder;
    Contacts contacts;
    Side facing = Side::right;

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
    }
};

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

/// The part of an entity that changes in play.
struct Entity {
    Guid guid = 0;
    Body body;

    // These follow from the content, or from the other entities, and are not saved.
    Id<Parts> parts;
    /// No box of its sprite lies further than this outside its body.
    int reach = 0;
    bool is_platform = false;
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
    Handle owner;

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

        fields.attribute("memory", self.memory, "Its tree's cursors and timers.");
        fields.child("body", self.body, "Where it is.", required);
        fields.child("vitals", self.vitals, "Its health.");
    }
};

} // namespace afterglow
