#pragma once

#include "engine/base/random.h"
#include "engine/content/content.h"
#include "engine/world/hero.h"

#include <bitset>
#include <memory>

namespace afterglow {

/// The gear that the hero owns.
class GearSet {
public:
    void add(const Content& content, Id<Gear> gear);
    [[nodiscard]] bool has(Id<Gear> gear) const { return owned_[gear.index]; }
    [[nodiscard]] bool grants(Ability ability) const {
        return abilities_[static_cast<int>(ability)];
    }
    [[nodiscard]] int count() const { return count_; }
    /// Of the gear's ids, whatever order they were loaded or found in.
    [[nodiscard]] std::uint64_t hash() const { return hash_; }

private:
    std::bitset<Gear::most_kinds> owned_;
    std::bitset<spellings(Ability{}).size()> abilities_;
    std::uint64_t hash_ = 0;
    int count_ = 0;
};

/// What persists of the rooms that have been left. It is never changed, only replaced, so copies
/// of a World share it.
struct DormantRooms {
    struct Kept {
        Id<Room> room;
        std::vector<Entity> entities;
    };
    std::vector<Kept> rooms;
    std::uint64_t hash = 0;

    /// Null if the room has not been visited.
    [[nodiscard]] const Kept* find(Id<Room> room) const;
};

/// The whole state of play, as a value. A copy costs its live entities.
struct World {
    Id<Room> room;
    Id<Room> exit;
    int tick = 0;
    int room_tick = 0;
    int pause_ticks = 0;
    int gems = 0;
    int deaths = 0;
    Guid checkpoint = 0;
    Id<Room> checkpoint_room;
    Random random;
    GearSet gear;
    Hero hero;
    /// The active room's, in order of GUID.
    std::vector<Entity> entities;
    /// Null until a room is left.
    std::shared_ptr<const DormantRooms> dormant;

    static void describe(auto& self, auto& fields) {
        fields.attribute("room", self.room, "The active room.", required);
        fields.attribute("exit", self.exit, "A room that counts as the goal.");
        fields.attribute("tick", self.tick, "Ticks since the start.", any_count);
        fields.attribute("room-tick", self.room_tick, "Ticks of play in this room.", any_count);
        fields.attribute("pause-ticks", self.pause_ticks, "How much longer play stands still.");
        fields.attribute("gems", self.gems, "Gems taken.", any_count);
        fields.attribute("deaths", self.deaths, "Deaths so far.", any_count);
        fields.attribute("checkpoint", self.checkpoint, "The entity that the hero returns to.");
        fields.attribute("checkpoint-room", self.checkpoint_room, "Its room.", required);
        fields.attribute("random", self.random.state, "The random generator.");
        fields.child("hero", self.hero, "The hero.", required);
        fields.child("entity", self.entities, "A live entity.");
    }
};

/// The same on every machine, and whatever else the pack holds or in whatever order.
[[nodiscard]] std::uint64_t hash_of(const Content& content, const World& world);

} // namespace afterglow
