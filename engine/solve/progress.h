#pragma once

#include "engine/world/stage.h"

/// \file
/// What lasts from room to room and may decide where the hero can go, as a list of facts.

namespace afterglow {

struct Fact {
    /// The first three are amounts. The last four are about a placed entity that lasts.
    enum class Kind : std::uint8_t { gear, gems, coins, flag, gone, lit, count, moved };

    Kind kind = Kind::gear;
    Id<Gear> gear{};
    Id<Flag> flag{};
    Id<Room> room{};
    Guid guid = 0;
    /// In a list of changes, an amount's is what it changed by.
    int value = 0;

    [[nodiscard]] bool is_amount() const { return kind <= Kind::coins; }
    [[nodiscard]] auto subject() const {
        return std::tuple{kind, gear.index, flag.index, room.index, guid};
    }

    static void describe(auto& self, auto& fields) {
        fields.attribute("kind", self.kind, "What it is about.");
        fields.attribute("gear", self.gear, "The gear.");
        fields.attribute("flag", self.flag, "The flag.");
        fields.attribute("room", self.room, "The entity's room.");
        fields.attribute("guid", self.guid, "The entity.");
        fields.attribute("value", self.value, "Its value.", any_number);
    }
};

constexpr auto spellings(Fact::Kind /*tag*/) {
    using enum Fact::Kind;
    return std::to_array<Spelling<Fact::Kind>>({{"gear", gear},
                                                {"gems", gems},
                                                {"coins", coins},
                                                {"flag", flag},
                                                {"gone", gone},
                                                {"lit", lit},
                                                {"count", count},
                                                {"moved", moved}});
}

/// In order of subject. A fact that is left out is 0.
using Facts = std::vector<Fact>;

void put_in_order(Facts& facts);

[[nodiscard]] int value_in(const Facts& facts, const Fact& subject);
[[nodiscard]] int value_in(const Content& content, const World& world, const Fact& subject);

/// Those of the subjects that are not 0.
[[nodiscard]] Facts facts_in(const Content& content, const World& world, const Facts& subjects);
[[nodiscard]] Facts facts_in(const Facts& facts, const Facts& subjects);

[[nodiscard]] Facts changes_between(const Facts& before, const Facts& after);
[[nodiscard]] Facts changed(const Content& content, Facts facts, const Facts& changes);

/// Whether a change may close a way: something is spent, a flag is set or a thing has moved.
[[nodiscard]] bool is_costly(const Facts& changes);

/// Whether a condition that asks only after gear, flags, gems and coins holds.
[[nodiscard]] bool holds_in(const Facts& facts, const Condition& condition);

/// The stage's World with `room` newly entered, and these subjects as `facts` have them.
[[nodiscard]] World world_with(const Content& content, const Stage& stage, Id<Room> room,
                               const Facts& subjects, const Facts& facts);

} // namespace afterglow
