#include "engine/bound/prospects.h"

namespace afterglow {
namespace {

constexpr Range either = Range::truth(true, true);
constexpr Range any_amount{0, any_number.max};
/// The hero is further than this from most things, and how much further does not matter.
constexpr int furthest_gap = 256;

/// A formula's names, as an actor may see them.
class Outlook {
public:
    Outlook(Prospects& prospects, const Actor& self, const Reach& reach)
        : prospects_{prospects}, content_{*prospects.content}, self_{self}, reach_{reach} {}

    Range operator()(const Term& name) const {
        if (name.operation == Operation::flag) {
            return prospects_.flags[name.value];
        }
        if (const Stock* stock = prospects_.stock_of(name)) {
            const bool is_gear = name.operation == Operation::gear;
            return {0, std::min(stock->most(),
                                is_gear ? content_[Id<Gear>{name.value}].most : any_number.max)};
        }
        if (name.subject == Subject::self) {
            return of(self_, name.sense);
        }
        if (name.subject != Subject::link ||
            (name.sense >= Sense::roll && name.sense <= Sense::charging)) {
            return Range::any();
        }
        const Actor* other = prospects_.linked(self_);
        if (other == nullptr) {
            return Range::only(name.sense == Sense::destroyed ? 1 : 0);
        }
        const bool is_elsewhere = other->room != self_.room || other->is_buried;
        return of(*other, name.sense)
            .joined(other->may_end || is_elsewhere ? Range{} : of(*other, name.sense));
    }

private:
    [[nodiscard]] bool is_near(const Actor& actor, int gap) const {
        return reach_.touches(actor.room, actor.area.grown(gap));
    }

    [[nodiscard]] Range gap_to(const Actor& actor) const {
        int least = 0;
        for (int gap = 1; gap <= furthest_gap && !is_near(actor, gap); gap *= 2) {
            least = gap;
        }
        return {least, any_number.max};
    }

    /// Only its sign is worked out, and only for what stays as it was placed.
    [[nodiscard]] Range ahead_of(const Actor& actor) const {
        const Box room = content_[actor.room].bounds().grown(screen_width);
        const int middle = actor.body.box.centre().x;
        const Box front = actor.body.facing == Side::left
                              ? Box{room.x, room.y, middle - room.x, room.height}
                              : Box{middle, room.y, room.right() - middle, room.height};
        const bool is_behind =
            actor.area == actor.body.box && !actor.turns && !reach_.touches(actor.room, front);
        return {any_number.min, is_behind ? 0 : any_number.max};
    }

    [[nodiscard]] bool may_be_weighed(const Actor& actor) const {
        return is_near(actor, 0) ||
               std::ranges::any_of(prospects_.cast[actor.room.index], [&](int index) {
                   const Actor& other = prospects_.actors[index];
                   const Parts& parts = content_[other.parts];
                   return (parts.weight || parts.rigid) && !parts.pickup &&
                          other.area.overlaps(actor.area);
               });
    }

    [[nodiscard]] Range of(const Actor& actor, Sense sense) const {
        switch (sense) {
        case Sense::lit:
            return actor.lit;
        case Sense::count:
            return actor.count;
        case Sense::destroyed:
            return Range::truth(true, actor.may_end);
        case Sense::live:
            return Range::truth(actor.may_end || actor.is_buried || actor.room != self_.room, true);
        case Sense::touching:
        case Sense::used:
            return Range::truth(true, is_near(actor, 0));
        case Sense::weighed:
            return Range::truth(true, may_be_weighed(actor));
        case Sense::struck:
        case Sense::hit:
            return Range::truth(true, prospects_.breaks != Breaks::never);
        case Sense::gap:
        case Sense::distance:
            return gap_to(actor);
        case Sense::ahead:
            return ahead_of(actor);
        case Sense::dy:
            return Range::any();
        default:
            return sense == Sense::sees_hero || sense == Sense::dormant ? either : any_amount;
        }
    }

    Prospects& prospects_;
    const Content& content_;
    const Actor& self_;
    const Reach& reach_;
};

/// A value that is not a constant may go on growing, so it is taken to the end at once.
void widen(Range& range, Range value, bool is_constant) {
    range = is_constant ? range.joined(value)
                        : Range{value.low < range.low ? any_number.min : range.low,
                                value.high > range.high ? any_number.max : range.high};
}

void write_to(Actor& actor, Sense sense, Range value, bool is_constant) {
    if (sense == Sense::lit) {
        actor.lit = actor.lit.joined(Range::truth(value.may_fail(), value.may_hold()));
    } else if (sense == Sense::count) {
        widen(actor.count, value, is_constant);
    } else {
        actor.may_end = true;
    }
}

void write(Prospects& prospects, Actor& self, const Term& name, Range value, bool is_constant) {
    const Content& content = *prospects.content;
    Stock* stock = prospects.stock_of(name);
    const bool is_boost =
        name.operation == Operation::gear && content[Id<Gear>{name.value}].ticks > 0;
    if (prospects.horizon.is_frozen && !is_boost &&
        (stock != nullptr || name.operation == Operation::flag)) {
        self.may_progress |= stock != nullptr || value != prospects.flags[name.value];
    } else if (name.operation == Operation::flag) {
        widen(prospects.flags[name.value], value, is_constant);
    } else if (stock != nullptr) {
        stock->supply = value.high > stock->most() ? any_number.max : stock->supply;
    } else if (name.subject == Subject::self) {
        write_to(self, name.sense, value, is_constant);
    } else if (Actor* other = name.subject == Subject::link ? prospects.linked(self) : nullptr) {
        write_to(*other, name.sense, value, is_constant);
    } else if (name.subject != Subject::link) { // the hero or an owner, which may be anything
        prospects.may_be_wounded |= name.sense == Sense::health;
        for (const int index : name.subject == Subject::owner ? prospects.cast[self.room.index]
                                                              : std::vector<int>{}) {
            write_to(prospects.actors[index], name.sense, value, is_constant);
        }
    }
}

} // namespace

Stock* Prospects::stock_of(const Term& name) {
    if (name.operation == Operation::gear) {
        return &gear[name.value];
    }
    if (name.operation != Operation::sense || name.sense > Sense::coins) {
        return nullptr;
    }
    return name.sense == Sense::gems ? &gems : &coins;
}

void Prospects::gain(Id<Gear> id, int count) {
    const bool is_refilled = (*content)[id].restock > 0;
    int& supply = gear[id.index].supply;
    supply = is_refilled ? any_number.max : std::min(supply + count, any_number.max);
}

void Prospects::spawn(Id<Room> room, Id<EntityType> type, bool is_from_hero) {
    if (!type) {
        return;
    }
    const auto is_same = [&](int index) {
        const Actor& actor = actors[index];
        return actor.guid == 0 && actor.type == type && actor.is_from_hero == is_from_hero;
    };
    if (std::ranges::none_of(cast[room.index], is_same)) {
        cast[room.index].push_back(static_cast<int>(actors.size()));
        actors.push_back(spawned_actor(*content, room, type));
        actors.back().is_from_hero = is_from_hero;
    }
}

void Prospects::drop(Id<Room> room, const Loot& loot, Actor& from, const Reach& reach) {
    for (const Drop& each : loot.drops) {
        if (judge(each.only_if, from, reach).may_hold()) {
            spawn(room, each.type, false);
            perform(each.then, from, reach);
        }
    }
}

Range Prospects::judge(const Condition& condition, const Actor& self, const Reach& reach) {
    return condition ? range_of(condition, Outlook{*this, self, reach}) : Range::only(1);
}

void Prospects::perform(const Consequence& consequence, Actor& self, const Reach& reach) {
    for (const Term& term : consequence.terms) {
        if (term.operation == Operation::assign) {
            const Range value = range_of(consequence, term.right, Outlook{*this, self, reach});
            write(*this, self, consequence.terms[term.left], value,
                  consequence.terms[term.right].operation == Operation::number);
        }
    }
}

Actor* Prospects::linked(const Actor& self) {
    const auto& link = (*content)[self.parts].link;
    if (!link || !link->room) {
        return nullptr;
    }
    const std::vector<int>& there = cast[link->room.index];
    const auto found =
        std::ranges::find(there, link->guid, [&](int index) { return actors[index].guid; });
    return found == there.end() ? nullptr : &actors[*found];
}

} // namespace afterglow
