#include "engine/solve/progress.h"

#include "engine/script/evaluate.h"
#include "engine/world/building.h"
#include "engine/world/handle.h"
#include "engine/world/rooms.h"

namespace afterglow {
namespace {

void set(Facts& facts, Fact fact, int value) {
    auto place = std::ranges::lower_bound(facts, fact.subject(), {}, &Fact::subject);
    if (place != facts.end() && place->subject() == fact.subject()) {
        place = facts.erase(place);
    }
    fact.value = value;
    if (value != 0) {
        facts.insert(place, fact);
    }
}

/// What restocks is as good as owned while none is left.
int amount_of(const Content& content, const World& world, Id<Gear> gear) {
    const auto item = std::ranges::find(world.gear.items(), gear, &Inventory::Item::gear);
    return item == world.gear.items().end()         ? 0
           : std::max(content[gear].restock, 0) > 0 ? content[gear].restock
                                                    : item->count;
}

template <class Read>
Facts gather(const Facts& subjects, Read&& read) {
    Facts facts;
    for (Fact fact : subjects) {
        fact.value = read(fact);
        if (fact.value != 0) {
            facts.push_back(fact);
        }
    }
    return facts;
}

DormantRooms::Kept kept_with(const Content& content, Id<Room> room, const Facts& facts) {
    DormantRooms::Kept kept{room, {}};
    for (const Placement& placement : content[room].placements) {
        const auto is = [&](Fact::Kind kind) {
            return value_in(facts, {.kind = kind, .room = room, .guid = placement.guid}) != 0;
        };
        // Where a thing has moved to is not known, so it is left out.
        if (content[placement.parts].persists() && !is(Fact::Kind::gone) &&
            !is(Fact::Kind::moved)) {
            kept.entities.push_back(build_placed(content, placement));
            kept.entities.back().lit = is(Fact::Kind::lit);
            kept.entities.back().count =
                value_in(facts, {.kind = Fact::Kind::count, .room = room, .guid = placement.guid});
        }
    }
    return kept;
}

} // namespace

void put_in_order(Facts& facts) {
    std::ranges::sort(facts, {}, &Fact::subject);
    const auto is_same = [](const Fact& one, const Fact& other) {
        return one.subject() == other.subject();
    };
    facts.erase(std::unique(facts.begin(), facts.end(), is_same), facts.end());
}

int value_in(const Facts& facts, const Fact& subject) {
    const auto found = std::ranges::lower_bound(facts, subject.subject(), {}, &Fact::subject);
    return found != facts.end() && found->subject() == subject.subject() ? found->value : 0;
}

int value_in(const Content& content, const World& world, const Fact& subject) {
    switch (subject.kind) {
    case Fact::Kind::gear:
        return amount_of(content, world, subject.gear);
    case Fact::Kind::gems:
        return world.gems;
    case Fact::Kind::coins:
        return world.coins;
    case Fact::Kind::flag:
        return world.flags[subject.flag];
    case Fact::Kind::gone:
        return presence_of(content, world, subject.room, subject.guid) == Presence::destroyed ? 1
                                                                                              : 0;
    default:
        break;
    }
    const Entity* entity = subject.room == world.room
                               ? resolve(world, {subject.guid})
                               : find_kept(world, subject.room, subject.guid);
    if (subject.kind == Fact::Kind::count) {
        return entity != nullptr ? entity->count : 0;
    }
    const bool holds =
        entity != nullptr &&
        (subject.kind == Fact::Kind::lit ? entity->lit : entity->body.box.feet() != entity->home);
    return holds ? 1 : 0;
}

Facts facts_in(const Content& content, const World& world, const Facts& subjects) {
    return gather(subjects, [&](const Fact& fact) { return value_in(content, world, fact); });
}

Facts facts_in(const Facts& facts, const Facts& subjects) {
    return gather(subjects, [&](const Fact& fact) { return value_in(facts, fact); });
}

Facts changes_between(const Facts& before, const Facts& after) {
    Facts changes = before;
    changes.insert(changes.end(), after.begin(), after.end());
    put_in_order(changes);
    std::erase_if(
        changes, [&](const Fact& fact) { return value_in(before, fact) == value_in(after, fact); });
    for (Fact& fact : changes) {
        fact.value = value_in(after, fact) - (fact.is_amount() ? value_in(before, fact) : 0);
    }
    return changes;
}

Facts changed(const Content& content, Facts facts, const Facts& changes) {
    for (const Fact& change : changes) {
        const int most = change.gear ? content[change.gear].most : any_number.max;
        set(facts, change,
            change.is_amount() ? std::clamp(value_in(facts, change) + change.value, 0, most)
                               : change.value);
    }
    return facts;
}

bool is_costly(const Facts& changes) {
    return std::ranges::any_of(changes, [](const Fact& change) {
        return change.is_amount()
                   ? change.value < 0
                   : change.kind == Fact::Kind::flag || change.kind == Fact::Kind::moved;
    });
}

bool holds_in(const Facts& facts, const Condition& condition) {
    struct Scope {
        const Facts& facts;

        [[nodiscard]] int read(const Term& name) const {
            if (name.operation == Operation::sense) {
                return value_in(facts,
                                {name.sense == Sense::gems ? Fact::Kind::gems : Fact::Kind::coins});
            }
            return value_in(facts, name.operation == Operation::gear
                                       ? Fact{.gear = {name.value}}
                                       : Fact{.kind = Fact::Kind::flag, .flag = {name.value}});
        }
    };
    return evaluate(condition, Scope{facts}) != 0;
}

World world_with(const Content& content, const Stage& stage, Id<Room> room, const Facts& subjects,
                 const Facts& facts) {
    World world = start_world(content, stage);
    DormantRooms table;
    for (const Fact& subject : subjects) {
        const int value = value_in(facts, subject);
        if (subject.gear && value != value_in(content, world, subject)) {
            world.gear.add(content, subject.gear, value - world.gear.count_of(subject.gear));
        } else if (subject.flag) {
            world.flags.set(subject.flag, value);
        } else if (subject.room && value != 0 && table.find(subject.room) == nullptr) {
            table.put(content, kept_with(content, subject.room, facts));
        }
    }
    world.gems = value_in(facts, {Fact::Kind::gems});
    world.coins = value_in(facts, {Fact::Kind::coins});
    world.dormant = std::make_shared<const DormantRooms>(std::move(table));
    world.room = {};
    activate_room(content, world, room);
    return world;
}

} // namespace afterglow
