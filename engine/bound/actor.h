#pragma once

#include "engine/bound/range.h"
#include "engine/world/world.h"

namespace afterglow {

/// What is known of one node of an actor's tree.
struct NodeMark {
    /// The entity is in the middle of it now.
    bool runs = false;
    bool starts = false;
    bool succeeds = false;
    /// Its children may go round again.
    bool loops = false;
    /// It spends something, and that has been counted.
    bool is_paid = false;

    friend bool operator==(NodeMark, NodeMark) = default;
};

/// All that an entity may ever be and do, or all that the entities spawned of one type may.
struct Actor {
    Id<Room> room;
    Id<EntityType> type;
    Id<Parts> parts;
    /// 0 for a spawned type.
    Guid guid = 0;
    Body body;
    /// It is never outside this.
    Box area;
    Range lit;
    Range count;
    /// The most speed that its tree may give it along each axis, and upward.
    Vec2 speed;
    Fixed lift;
    std::vector<NodeMark> marks;
    /// Its tree may start from the top.
    bool begins = true;
    /// It may be anywhere in its room.
    bool strays = false;
    /// It does more than walk to and fro.
    bool leaps = false;
    bool turns = false;
    bool jumps_about = false;
    bool is_from_hero = false;
    bool is_buried = false;
    /// It is not where it began.
    bool is_away = false;
    bool may_end = false;
    bool is_taken = false;
    /// Under a frozen horizon: it may do something that the bound does not follow.
    bool may_progress = false;

    friend bool operator==(const Actor& one, const Actor& other) {
        const auto tied = [](const Actor& each) {
            return std::tie(each.area, each.lit, each.count, each.speed, each.lift, each.marks,
                            each.begins, each.strays, each.leaps, each.turns, each.jumps_about,
                            each.may_end, each.is_taken);
        };
        return tied(one) == tied(other);
    }
};

/// An actor for each entity that the rooms hold or will hold when they are entered. If
/// `as_they_are`, the active room is never built anew.
[[nodiscard]] std::vector<Actor> actors_of(const Content& content, const World& world,
                                           Id<Room> room, bool as_they_are);

/// As far as anything of the room can go.
[[nodiscard]] Box everywhere_in(const Room& room);

/// One that stands for any number of this type, anywhere in the room.
[[nodiscard]] Actor spawned_actor(const Content& content, Id<Room> room, Id<EntityType> type);

} // namespace afterglow
