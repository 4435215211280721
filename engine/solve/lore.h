#pragma once

#include "engine/solve/mentions.h"

namespace afterglow {

/// A bit for each thing that a placed entity may be to the solver.
namespace part {
/// It answers the use button.
constexpr int usable = 1;
/// Striking it may open a way.
constexpr int strikable = 2;
/// An enemy whose defeat may open a way.
constexpr int quarry = 4;
/// It may be left in another state than it began in, and its room then forgets that.
constexpr int machinery = 8;
/// Meeting it may be progress.
constexpr int milestone = 16;
/// The report says whether the hero can get to it.
constexpr int prize = 32;
constexpr int checkpoint = 64;
} // namespace part

/// What the solver works out about a stage before it searches.
class Lore {
public:
    struct RoomLore {
        /// All that decides how the room plays, and all that can change in it.
        Facts subjects;
        /// The placements that have any `part`, in order of GUID.
        struct Role {
            Guid guid;
            const Placement* placement;
            int parts;
        };
        std::vector<Role> roles;

        /// Whether any placement has any of these parts.
        [[nodiscard]] bool has(int parts) const {
            return std::ranges::any_of(roles,
                                       [&](const Role& role) { return (role.parts & parts) != 0; });
        }

        /// Something in it moves by itself.
        bool is_lively = false;
        bool has_loose_things = false;
        /// It gives a boost that changes movement.
        bool has_boosts = false;
        /// Some of its tiles may go for as long as the hero stays.
        bool has_brittle_tiles = false;
        /// Of all that the solver's findings in it depend on, but for `subjects`.
        std::uint64_t print = 0;
    };

    Lore(const Content& all, Stage played);

    const Content& content;
    const Stage stage;
    /// Those that the hero might pass to.
    const std::vector<Id<Room>> rooms;

    [[nodiscard]] const RoomLore& operator[](Id<Room> room) const { return rooms_[room.index]; }
    [[nodiscard]] const Facts& subjects() const { return subjects_; }

    /// The same for facts that let the hero do the same, whichever weapons they name. It holds from
    /// one execution to the next.
    [[nodiscard]] std::uint64_t key_of(const Facts& facts) const;

    /// Changes whenever the key of the room's facts does.
    [[nodiscard]] std::uint64_t mark_of(const World& world, Id<Room> room) const;

    /// Whether only what the weapon can do counts, and not which one it is.
    [[nodiscard]] bool is_plain_weapon(const Fact& fact) const {
        return fact.gear && arms_[fact.gear.index] != 0;
    }

    /// Whether owning it may matter in any room.
    [[nodiscard]] bool is_everywhere(Id<Gear> gear) const {
        return value_in(always_, {.gear = gear}) != 0;
    }

    /// Whether the entity is something dropped that the hero needs to pick up.
    [[nodiscard]] bool is_needed(const Entity& entity) const;

private:
    [[nodiscard]] bool is_tracked(const Fact& subject) const;
    [[nodiscard]] bool is_once(const Fact& subject) const;
    [[nodiscard]] int parts_of(const Placement& placement, bool is_linked) const;
    [[nodiscard]] int arms_for(const Room& room, const std::vector<Guid>& linked) const;
    void study_gear(const Mentions& all, int wanted_arms);
    void study(Id<Room> id, const std::vector<Guid>& linked);
    void add_subjects(Facts& subjects, Id<Room> room, const Placement& placement,
                      bool is_linked) const;

    /// By Parts; only for those that are placed.
    std::map<int, Mentions> mentions_;
    /// Gear, flags, gems and coins that something depends on; and those that something changes
    /// other than by a pickup.
    Facts tracked_;
    /// By gear: a bit for each thing that a plain weapon can do.
    std::vector<int> arms_;
    Facts subjects_;
    Facts always_;
    std::vector<RoomLore> rooms_;
};

} // namespace afterglow
