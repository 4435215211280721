#pragma once

#include "engine/data/values.h"

/// \file
/// The one small language of conditions and effects. Every value is a whole number, and 0 is false.

namespace afterglow {

struct Gear;

/// A number that the World keeps by name. It exists by being named in a formula, and starts at 0.
struct Flag {
    static constexpr std::string_view noun = "flag";
    Name id;
    Place place; ///< Where it is first named.
    bool is_set = false;
    bool is_read = false;

    static void describe(auto& /*self*/, auto& /*fields*/) {}
};

/// Whom a sense is about, as in `owner.health`.
enum class Subject : std::uint8_t { self, owner, link, hero };

constexpr auto spellings(Subject /*tag*/) {
    return std::to_array<Spelling<Subject>>({{"self", Subject::self},
                                             {"owner", Subject::owner},
                                             {"link", Subject::link},
                                             {"hero", Subject::hero}});
}

/// Those up to `lit` can be set, and those up to `most_health` are known of an entity in any room.
enum class Sense : std::uint8_t {
    gems,
    coins,
    health,
    count,
    lit,
    most_health,
    roll,
    time,
    deaths,
    pulling,
    charging,
    live,
    dormant,
    destroyed,
    floor,
    wall,
    ceiling,
    falling,
    hit,
    stunned,
    poisoned,
    burning,
    age,
    young,
    shielded,
    distance,
    dx,
    dy,
    ahead,
    from_home,
    touching,
    used,
    sees_hero,
    ledge,
    weighed,
    struck,
    gap,
};

constexpr auto spellings(Sense /*tag*/) {
    return std::to_array<Spelling<Sense>>({
        {"gems", Sense::gems},
        {"coins", Sense::coins},
        {"health", Sense::health},
        {"count", Sense::count},
        {"lit", Sense::lit},
        {"most-health", Sense::most_health},
        {"roll", Sense::roll},
        {"time", Sense::time},
        {"deaths", Sense::deaths},
        {"pulling", Sense::pulling},
        {"charging", Sense::charging},
        {"live", Sense::live},
        {"dormant", Sense::dormant},
        {"destroyed", Sense::destroyed},
        {"floor", Sense::floor},
        {"wall", Sense::wall},
        {"ceiling", Sense::ceiling},
        {"falling", Sense::falling},
        {"hit", Sense::hit},
        {"stunned", Sense::stunned},
        {"poisoned", Sense::poisoned},
        {"burning", Sense::burning},
        {"age", Sense::age},
        {"young", Sense::young},
        {"shielded", Sense::shielded},
        {"distance", Sense::distance},
        {"dx", Sense::dx},
        {"dy", Sense::dy},
        {"ahead", Sense::ahead},
        {"from-home", Sense::from_home},
        {"touching", Sense::touching},
        {"used", Sense::used},
        {"sees-hero", Sense::sees_hero},
        {"ledge", Sense::ledge},
        {"weighed", Sense::weighed},
        {"struck", Sense::struck},
        {"gap", Sense::gap},
    });
}

enum class Operation : std::uint8_t {
    number,
    flag,
    gear,
    sense,
    add,
    subtract,
    multiply,
    divide,
    remainder,
    equal,
    unequal,
    less,
    at_most,
    greater,
    at_least,
    both,
    either,
    assign,
    then,
};

struct Term {
    Operation operation = Operation::number;
    Subject subject = Subject::self;
    Sense sense = Sense::time;
    /// A number, or the index of a flag or of gear.
    int value = 0;
    /// The places of the operands, which come before it.
    int left = 0;
    int right = 0;
};

/// Linking compiles the text. An empty one has no terms.
struct Formula {
    static constexpr std::size_t longest = 1000;
    /// The last is the whole.
    std::vector<Term> terms;
    bool has_effects = false;
    std::string text;
    Place place;

    explicit operator bool() const { return !terms.empty(); }

    void add_to(auto& hasher) const {
        hasher.add(terms.size());
        for (const Term& term : terms) {
            hasher.add(std::vector{static_cast<int>(term.operation), term.left, term.right});
            if (term.operation == Operation::flag) {
                hasher.add(Id<Flag>{term.value});
            } else if (term.operation == Operation::gear) {
                hasher.add(Id<Gear>{term.value});
            } else if (term.operation == Operation::sense) {
                hasher.add(spell(term.subject) + spell(term.sense));
            } else {
                hasher.add(term.value);
            }
        }
    }
};

/// Such as `distance below 64 and sees-hero`.
struct Condition : Formula {};

/// Such as `gems -= 3; paid = 1`.
struct Consequence : Formula {};

template <std::derived_from<Formula> Kind>
[[nodiscard]] Result<> parse_value(std::string_view text, Kind& value, const Rule& /*rule*/) {
    value = {};
    value.has_effects = std::is_same_v<Kind, Consequence>;
    value.text = trimmed(text);
    return {};
}

[[nodiscard]] inline std::string spell(const Formula& formula) {
    return formula.text;
}

} // namespace afterglow
