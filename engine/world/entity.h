#pragma once

#include "engine/content/room.h"

namespace afterglow {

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
        fields.attribute("x", self.box.x, "Its left edge, in the room's pixels.");
        fields.attribute("y", self.box.y, "Its top edge.");
        fields.attribute("width", self.box.width, "In pixels.");
        fields.attribute("height", self.box.height, "In pixels.");
        fields.attribute("vx", self.velocity.x, "Pixels a tick to the right.");
        fields.attribute("vy", self.velocity.y, "Pixels a tick downward.");
        fields.attribute("rest-x", self.remainder.x, "The part of a pixel not yet moved.");
        fields.attribute("rest-y", self.remainder.y, "The same, downward.");
        fields.attribute("floor", self.contacts.floor, "It stands on something.");
        fields.attribute("ceiling", self.contacts.ceiling, "Its last move met a ceiling.");
        fields.attribute("wall", self.contacts.wall, "The wall that its last move met.");
        fields.attribute("facing", self.facing, "The way that it faces.");
    }
};

/// The part of an entity that changes in play. Its components are in its placement.
struct Entity {
    Guid guid = 0;
    Body body;
    int last_floor = 0;
    bool lit = false;
    /// Where its placement stands in the room's list; it follows from the GUID.
    int placement = 0;

    static void describe(auto& self, auto& fields) {
        fields.attribute("guid", self.guid, "Its identity.", required);
        fields.attribute("last-floor", self.last_floor, "The height at which it last stood.");
        fields.attribute("lit", self.lit, "The hero has lit it.");
        fields.child("body", self.body, "Where it is.");
    }
};

[[nodiscard]] inline const Parts& parts_of(const Room& room, const Entity& entity) {
    return room.placements[entity.placement].parts;
}

} // namespace afterglow
