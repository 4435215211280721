#pragma once

#include "engine/bound/actor.h"
#include "engine/bound/bound.h"

namespace afterglow {

/// The most of something that the hero may come by, and how much of that is known to be spent.
struct Stock {
    int supply = 0;
    int spent = 0;

    [[nodiscard]] int most() const { return std::max(supply - spent, 0); }
    friend bool operator==(Stock, Stock) = default;
};

/// A node that cannot start without spending gear, gems or coins, as a lock spends its key.
struct Toll {
    int actor = 0;
    int node = 0;
    Term goods;
    int price = 0;
};

/// Everything but movement that may come to be: what the hero may own, what flags may hold, and
/// what each entity may do. It only ever grows, except as tolls are paid.
struct Prospects {
    const Content* content = nullptr;
    Horizon horizon;
    /// If not, tolls cost nothing.
    bool counts_tolls = false;
    std::vector<Stock> gear;
    Stock gems;
    Stock coins;
    std::vector<Range> flags;
    /// Those of a room lie side by side, but for spawned ones. They never move in memory.
    std::deque<Actor> actors;
    /// By room: the places in `actors` of those that it holds.
    std::map<int, std::vector<int>> cast;
    /// The toughest tiles that anything may break.
    Breaks breaks = Breaks::never;
    bool may_be_wounded = false;
    /// Those that the last round found could be paid.
    std::vector<Toll> tolls;

    /// Null for a name that is not gear, gems or coins.
    [[nodiscard]] Stock* stock_of(const Term& name);
    void gain(Id<Gear> id, int count);

    /// Adds the type to the room, unless it is there.
    void spawn(Id<Room> room, Id<EntityType> type, bool is_from_hero);
    void drop(Id<Room> room, const Loot& loot, Actor& from, const Reach& reach);

    /// The values that the condition may have for this actor.
    [[nodiscard]] Range judge(const Condition& condition, const Actor& self, const Reach& reach);
    /// Allows for the consequence's being performed any number of times.
    void perform(const Consequence& consequence, Actor& self, const Reach& reach);

    /// Null if the link is to nothing, or to what is gone for good.
    [[nodiscard]] Actor* linked(const Actor& self);
};

/// Follows one actor's tree wherever it may go.
void follow_tree(Prospects& prospects, int actor, const Reach& reach);

} // namespace afterglow
