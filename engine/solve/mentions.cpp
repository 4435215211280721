#include "engine/solve/mentions.h"

#include <set>

namespace afterglow {
namespace {

std::optional<Fact> fact_of(const Term& name) {
    if (name.operation == Operation::gear) {
        return Fact{.gear = {name.value}};
    }
    if (name.operation == Operation::flag) {
        return Fact{.kind = Fact::Kind::flag, .flag = {name.value}};
    }
    if (name.operation == Operation::sense && name.sense <= Sense::coins) {
        return Fact{name.sense == Sense::gems ? Fact::Kind::gems : Fact::Kind::coins};
    }
    return std::nullopt;
}

class Gatherer {
public:
    explicit Gatherer(const Content& content) : content_{content} {}

    Mentions finish(Id<Parts> id) {
        add(id);
        if (const Parts& parts = content_[id]; parts.compiled) {
            std::ranges::for_each(content_[parts.compiled].nodes, [&](const Node& node) {
                sense(node.guard);
                found_.vanishes |= node.kind == NodeKind::vanish;
            });
        }
        put_in_order(found_.asked);
        put_in_order(found_.changed);
        return std::move(found_);
    }

private:
    static std::array<const Formula*, 5> formulas_of(const Guard& guard) {
        return {&guard.only_if, &guard.when, &guard.as_long_as, &guard.until, &guard.then};
    }

    void sense(const Guard& guard) {
        for (const Formula* formula : formulas_of(guard)) {
            for (const Term& term : formula->terms) {
                const bool is_own =
                    term.operation == Operation::sense && term.subject == Subject::self;
                found_.is_used |= is_own && term.sense == Sense::used;
                found_.is_struck |= is_own && term.sense == Sense::struck;
            }
        }
    }

    void add(Id<EntityType> type) {
        if (type) {
            found_.makes_means |= is_means(content_.parts_of(type));
            add(content_[type].parts);
        }
    }

    /// A drop's own condition only varies the odds, so it asks after nothing.
    void add(Id<Loot> loot) {
        for (const Drop& drop : loot ? content_[loot].drops : std::span<const Drop>{}) {
            add(drop.type);
            found_.add(drop.then);
        }
    }

    void add(const PickupPart& pickup) {
        found_.add(pickup.then);
        for (const auto& [gives, fact] : {std::pair{bool{pickup.gear}, Fact{.gear = pickup.gear}},
                                          {pickup.gems > 0, Fact{Fact::Kind::gems}},
                                          {pickup.coins > 0, Fact{Fact::Kind::coins}}}) {
            if (gives) {
                found_.changed.push_back(fact);
            }
        }
    }

    void add(Id<Parts> id) {
        if (!seen_.insert(id.index).second) {
            return;
        }
        const Parts& parts = content_[id];
        found_.has_loose_things |= parts.rigid.has_value();
        for (const Node& node :
             parts.compiled ? content_[parts.compiled].nodes : std::span<const Node>{}) {
            std::ranges::for_each(formulas_of(node.guard),
                                  [&](const Formula* each) { found_.add(*each); });
            add(node.type);
            add(node.loot);
        }
        std::ranges::for_each(parts.attachments, [&](const Attachment& each) { add(each.type); });
        for_each_part(parts.pickup, [&](const PickupPart& part) { add(part); });
        for_each_part(parts.end, [&](const EndPart& part) { add(part.leaves); });
        for_each_part(parts.warp, [&](const WarpPart& part) { found_.add(part.only_if); });
        for_each_part(parts.harm, [&](const HarmPart& part) { found_.add(part.then); });
        for_each_part(parts.health, [&](const HealthPart& part) {
            found_.add(part.then);
            add(part.loot);
        });
    }

    const Content& content_;
    std::set<int> seen_;
    Mentions found_;
};

} // namespace

void Mentions::add(const Formula& formula) {
    std::vector<bool> is_set(formula.terms.size());
    for (const Term& term : formula.terms) {
        is_set[term.left] = is_set[term.left] || term.operation == Operation::assign;
    }
    for (std::size_t i = 0; i < formula.terms.size(); ++i) {
        if (const auto fact = fact_of(formula.terms[i])) {
            (is_set[i] ? changed : asked).push_back(*fact);
        }
    }
}

void Mentions::add(const Mentions& other) {
    asked.insert(asked.end(), other.asked.begin(), other.asked.end());
    changed.insert(changed.end(), other.changed.begin(), other.changed.end());
    has_loose_things |= other.has_loose_things;
}

Mentions mentions_of(const Content& content, Id<Parts> parts) {
    return Gatherer{content}.finish(parts);
}

} // namespace afterglow
