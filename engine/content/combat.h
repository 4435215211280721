#pragma once

#include "engine/content/effect.h"
#include "engine/content/formula.h"

/// \file
/// The components with which entities fight, and what they leave behind.

namespace afterglow {

struct EntityType;

constexpr Rule any_speed{.min = 0, .max = 64};
constexpr Rule any_ticks{.min = 0, .max = 30000};

/// What a blow does to a shield that faces it.
enum class Breach : std::uint8_t { none, bash, shatter, pierce };

constexpr auto spellings(Breach /*tag*/) {
    return std::to_array<Spelling<Breach>>({{"blocked", Breach::none},
                                            {"bash", Breach::bash},
                                            {"break", Breach::shatter},
                                            {"pierce", Breach::pierce}});
}

enum class Ailment : std::uint8_t { stun, poison, burn };

constexpr auto spellings(Ailment /*tag*/) {
    return std::to_array<Spelling<Ailment>>(
        {{"stun", Ailment::stun}, {"poison", Ailment::poison}, {"burn", Ailment::burn}});
}

struct Harm {
    int damage = 1;
    Fixed knockback = 2;
    int stun_ticks = 0;
    int poison_ticks = 0;
    int burn_ticks = 0;
    int again_ticks = 30;
    Breach breach = Breach::none;
    bool blast = false;

    static void describe(auto& self, auto& fields) {
        fields.attribute("damage", self.damage, "The health that it takes.", {.min = 0});
        fields.attribute("knockback", self.knockback, "The speed that it gives its victim.",
                         {.min = 0, .max = 16});
        fields.attribute("stun", self.stun_ticks, "Ticks for which the victim can do nothing.",
                         any_ticks);
        fields.attribute("poison", self.poison_ticks,
                         "Ticks of poison, which is slow and also slows an enemy.", any_ticks);
        fields.attribute("burn", self.burn_ticks, "Ticks of burning, which is quick.", any_ticks);
        fields.attribute("again-ticks", self.again_ticks,
                         "How soon it can hit the same enemy again.", {.min = 1});
        fields.attribute(
            "shield", self.breach,
            "What it does to a shield: a bash stuns the bearer, and a break is for good.");
        fields.attribute("blast", self.blast, "It breaks the tiles that weapons cannot.");
    }
};

struct HarmPart : Harm {
    Consequence then;

    static void describe(auto& self, auto& fields) {
        Harm::describe(self, fields);
        fields.attribute("do", self.then, "What else a blow that lands does.");
    }
};

struct Drop {
    Ref<EntityType> type;
    int count = 1;
    int weight = 1;
    bool always = false;
    Condition only_if;
    Consequence then;

    static void describe(auto& self, auto& fields) {
        fields.attribute("type", self.type, "What appears; with none, nothing does.");
        fields.attribute("count", self.count, "How many.", {.min = 1, .max = 100});
        fields.attribute("weight", self.weight, "Its chance against the others.", {.min = 0});
        fields.attribute("always", self.always, "It comes besides the one that is drawn.");
        fields.attribute("if", self.only_if, "Without this it is left out of the table.");
        fields.attribute("do", self.then, "What else dropping it does, such as counting it.");
    }
};

struct Loot {
    static constexpr std::string_view noun = "loot table";
    Place place;
    Name id;
    Fixed toss = 3;
    std::vector<Drop> drops;

    static void describe(auto& self, auto& fields) {
        fields.attribute("id", self.id, "Its name.", required);
        fields.attribute("toss", self.toss, "The speed at which drops with weight spring up.",
                         {.min = 0, .max = 16});
        fields.child("drop", self.drops, "One of these is drawn by weight.",
                     {.max = 256, .required = true});
    }
};

struct HealthPart {
    Place place;
    int points = 1;
    int armour = 0;
    int mercy_ticks = 6;
    Fixed gives_way = 1;
    bool sealed = false;
    bool shares = false;
    std::vector<Ailment> immune;
    Ref<Loot> loot;
    Consequence then;
    std::string title;

    static void describe(auto& self, auto& fields) {
        fields.attribute("points", self.points, "How much it has.", {.min = 1});
        fields.attribute("armour", self.armour, "Taken off each blow. Poison and burns ignore it.",
                         {.min = 0});
        fields.attribute("mercy-ticks", self.mercy_ticks, "How long it cannot be hit after a hit.",
                         any_ticks);
        fields.attribute("gives-way", self.gives_way,
                         "The share of knockback that it takes, if it has weight.",
                         {.min = 0, .max = 4});
        fields.attribute("sealed", self.sealed,
                         "Every blow glances off; only a weak point hurts it.");
        fields.attribute("shares", self.shares,
                         "It is a weak point: its wounds, after its own armour and immunities, go "
                         "to its owner or link.");
        fields.attribute("immune", self.immune, "What it does not suffer.");
        fields.attribute("loot", self.loot, "What its defeat drops.");
        fields.attribute("do", self.then,
                         "What else its defeat does, or its fall out of the room.");
        fields.attribute("title", self.title, "Shown with a bar of its health while it is lit.",
                         cosmetic);
    }
};

struct ShieldPart {
    int open_ticks = 100;

    static void describe(auto& self, auto& fields) {
        fields.attribute("open-ticks", self.open_ticks, "How long a bash or a break stuns it.",
                         any_ticks);
    }
};

/// What a shot does at a wall.
enum class AtWall : std::uint8_t { end, stick, pass };

constexpr auto spellings(AtWall /*tag*/) {
    return std::to_array<Spelling<AtWall>>(
        {{"end", AtWall::end}, {"stick", AtWall::stick}, {"pass", AtWall::pass}});
}

struct ShotPart {
    Fixed gravity;
    int pierces = 0;
    AtWall at_wall = AtWall::end;

    static void describe(auto& self, auto& fields) {
        fields.attribute("gravity", self.gravity, "Downward acceleration.", {.min = 0, .max = 4});
        fields.attribute("pierces", self.pierces, "How many victims it passes through.",
                         {.min = 0});
        fields.attribute("at-wall", self.at_wall, "What it does at solid ground.");
    }
};

struct Life {
    int ticks = 0;

    static void describe(auto& self, auto& fields) {
        fields.attribute("ticks", self.ticks, "Its life; 0 for no limit.", any_ticks);
    }
};

struct EndPart : Life {
    Ref<EntityType> leaves;
    Ref<Effect> effect;

    static void describe(auto& self, auto& fields) {
        Life::describe(self, fields);
        fields.attribute("leaves", self.leaves, "What takes its place.");
        fields.attribute("effect", self.effect, "What is seen.", cosmetic);
    }
};

} // namespace afterglow
