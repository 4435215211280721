#pragma once

#include "engine/base/random.h"
#include "engine/world/flags.h"
#include "engine/world/hero.h"
#include "engine/world/inventory.h"
#include "engine/world/terrain.h"

#include <memory>

namespace afterglow {

/// What persists of the rooms that have been left. It is never changed, only replaced, so copies
/// of a World share it.
struct DormantRooms {
    struct Kept {
        Id<Room> room;
        /// In order of GUID.
        std::vector<Entity> entities;
        TileChanges holes{};
    };
    std::vector<Kept> rooms;
    std::uint64_t hash = 0;

    /// Null if the room has not been visited.
    [[nodiscard]] const Kept* find(Id<Room> room) const;
    /// Adds a room, or replaces it.
    void put(const Content& content, Kept kept);
};

/// That one entity has hit another, and cannot do so again just yet.
struct Blow {
    Guid dealer = 0;
    Guid victim = 0;
    int again_ticks = 0;

    [[nodiscard]] std::pair<Guid, Guid> key() const { return {dealer, victim}; }

    static void describe(auto& self, auto& fields) {
        fields.attribute("dealer", self.dealer, "What hit.", required);
        fields.attribute("victim", self.victim, "What was hit.", required);
        fields.attribute("again-ticks", self.again_ticks, "How long until it can again.",
                         any_ticks);
    }
};

/// What two touching shapes of the rigid bodies last did to each other. Stacks stand because the
/// next tick starts from it.
struct Impulse {
    std::uint64_t contact = 0;
    Fixed normal;
    Fixed tangent;

    static void describe(auto& self, auto& fields) {
        fields.attribute("contact", self.contact, "A hash of the shapes and their features.",
                         required);
        fields.attribute("normal", self.normal, "The push.", any_velocity);
        fields.attribute("tangent", self.tangent, "The friction.", any_velocity);
    }
};

class Outline;

/// The whole state of play, as a value. A copy costs its live entities.
struct World {
    Id<Room> room;
    Id<Room> exit;
    int tick = 0;
    int room_tick = 0;
    int pause_ticks = 0;
    int gems = 0;
    int coins = 0;
    int deaths = 0;
    Guid last_spawned = hero_guid;
    Guid checkpoint = 0;
    Id<Room> checkpoint_room;
    Random random;
    Inventory gear;
    Flags flags;
    Hero hero;
    /// The active room's, in order of GUID.
    std::vector<Entity> entities;
    /// In order of their keys.
    std::vector<Blow> blows;
    /// In order of contact.
    std::vector<Impulse> impulses;
    /// The active room's tiles that are gone, and those that are crumbling.
    TileChanges holes;
    TileChanges cracks;
    std::shared_ptr<const DormantRooms> dormant;
    /// Follows from the room and its holes. It is made when a rigid body needs it, and may be
    /// dropped at any time.
    std::shared_ptr<const Outline> outline;

    static void describe(auto& self, auto& fields) {
        fields.attribute("room", self.room, "The active room.", required);
        fields.attribute("exit", self.exit, "A room that counts as the goal.");
        fields.attribute("tick", self.tick, "Ticks since the start.", long_count);
        fields.attribute("room-tick", self.room_tick, "Ticks of play in this room.", long_count);
        fields.attribute("pause-ticks", self.pause_ticks, "How much longer play stands still.",
                         any_ticks);
        fields.attribute("gems", self.gems, "Gems taken.", long_count);
        fields.attribute("coins", self.coins, "Coins carried.", long_count);
        fields.attribute("last-spawned", self.last_spawned, "The GUID last given out.");
        fields.attribute("deaths", self.deaths, "Deaths so far.", long_count);
        fields.attribute("checkpoint", self.checkpoint, "The entity that the hero returns to.");
        fields.attribute("checkpoint-room", self.checkpoint_room, "Its room.", required);
        fields.attribute("random", self.random.state, "The random generator.", required);
        fields.child("hero", self.hero, "The hero.", required);
        fields.child("gear", self.gear, "What the hero owns.");
        visit_fields(self.flags, fields);
        fields.child("entity", self.entities, "A live entity.", any_count);
        fields.child("blow", self.blows, "A recent blow.", any_count);
        fields.child("impulse", self.impulses, "A contact of a rigid body.", any_count);
        fields.child("hole", self.holes, "A tile that is gone.", any_count);
        fields.child("crack", self.cracks, "A tile that is crumbling.", any_count);
    }
};

/// The same on every machine, and whatever else the pack holds or in whatever order.
[[nodiscard]] std::uint64_t hash_of(const Content& content, const World& world);

} // namespace afterglow
