#pragma once

#include "engine/content/content.h"
#include "engine/world/hero.h"

#include <bitset>

namespace afterglow {

/// All the gear that the hero owns, and the abilities and tuning that follow from it.
class Inventory {
public:
    struct Item {
        Id<Gear> gear;
        int count = 0;
        int ticks = 0;

        static void describe(auto& self, auto& fields) {
            fields.attribute("id", self.gear, "The gear.", required);
            fields.attribute("count", self.count, "How many.", {.min = 0});
            fields.attribute("ticks", self.ticks, "How much longer a boost lasts.", long_count);
        }
    };

    /// In the order found. What restocks keeps its place when none is left.
    [[nodiscard]] const std::vector<Item>& items() const { return items_; }
    [[nodiscard]] int count_of(Id<Gear> gear) const;
    [[nodiscard]] bool has(Id<Gear> gear) const { return count_of(gear) > 0; }
    [[nodiscard]] bool grants(Ability ability) const {
        return abilities_[static_cast<int>(ability)];
    }
    [[nodiscard]] Id<Gear> in(Hand hand) const {
        return hand == Hand::weapon ? weapon_ : sub_weapon_;
    }
    /// The pack's, with every change made.
    [[nodiscard]] const Tuning& tuning() const { return tuning_; }
    /// How many kinds there are.
    [[nodiscard]] int count() const { return static_cast<int>(items_.size()); }
    /// Of the kinds' ids, whatever order they were loaded or found in.
    [[nodiscard]] std::uint64_t hash() const { return hash_; }

    /// The weapon in that hand, with every change made.
    [[nodiscard]] Weapon weapon_in(const Content& content, Hand hand) const;
    /// The Harm, ShotPart or Life of an entity from `weapon`, with every change made.
    template <class Numbers>
    [[nodiscard]] Numbers changed(const Content& content, Numbers numbers, Id<Gear> weapon) const;

    /// Takes away if `count` is negative. A new weapon goes into the hand, and a boost starts
    /// afresh.
    void add(const Content& content, Id<Gear> gear, int count = 1);
    /// Does nothing for gear that is no weapon, or is not owned.
    void equip(const Content& content, Id<Gear> gear);
    /// Takes up the next weapon for that hand. False if there is no other.
    bool swap(const Content& content, Hand hand);
    void tick_boosts(const Content& content);
    void end_boosts(const Content& content);
    void restock(const Content& content);

    /// Works out all that follows from the items, and drops those that cannot be. Call it on a new
    /// inventory, and after reading one from a file.
    void refit(const Content& content);

    static void describe(auto& self, auto& fields) {
        fields.attribute("weapon", self.weapon_, "The weapon in hand.");
        fields.attribute("sub-weapon", self.sub_weapon_, "The sub-weapon in hand.");
        fields.child("item", self.items_, "Something owned.");
    }

private:
    template <class Numbers>
    void apply_changes(const Content& content, Numbers& numbers, Id<Gear> weapon,
                       Id<Gear> other = {}) const;

    std::vector<Item> items_;
    Id<Gear> weapon_;
    Id<Gear> sub_weapon_;
    Tuning tuning_;
    std::bitset<spellings(Ability{}).size()> abilities_;
    std::uint64_t hash_ = 0;
};

/// The hand that this gear goes in.
[[nodiscard]] Hand hand_for(const Gear& gear);

} // namespace afterglow
