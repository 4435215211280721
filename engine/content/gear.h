#pragma once

#include "engine/content/combat.h"

namespace afterglow {

enum class Ability : std::uint8_t { wall_slide, wall_jump, double_jump, magnet };

constexpr auto spellings(Ability /*tag*/) {
    return std::to_array<Spelling<Ability>>({{"wall-slide", Ability::wall_slide},
                                             {"wall-jump", Ability::wall_jump},
                                             {"double-jump", Ability::double_jump},
                                             {"magnet", Ability::magnet}});
}

struct Attack {
    Place place;
    Ref<EntityType> swing;
    Ref<EntityType> shot;
    Fixed speed = 4;
    Fixed lift;
    Fixed dash;
    int ticks = 15;

    static void describe(auto& self, auto& fields) {
        constexpr Rule pace{.min = 0, .max = 16};
        fields.attribute("swing", self.swing,
                         "An entity that stands on the hero's feet until it ends.");
        fields.attribute("shot", self.shot,
                         "An entity that is loosed ahead, or upward if up is held.");
        fields.attribute("speed", self.speed, "The shot's speed.", pace);
        fields.attribute("lift", self.lift, "Upward speed added to that.", pace);
        fields.attribute("dash", self.dash, "The speed at which the hero lunges.", pace);
        fields.attribute("ticks", self.ticks, "The wait until the next attack.",
                         {.min = 1, .max = 600});
    }
};

struct Weapon {
    int charge_ticks = 40;
    bool on_release = false;
    bool spends = false;
    int most_out = 0;
    Attack attack;
    Attack charged;

    static void describe(auto& self, auto& fields) {
        fields.attribute("charge-ticks", self.charge_ticks, "How long the button must be held.",
                         {.min = 1, .max = 600});
        fields.attribute(
            "on-release", self.on_release,
            "A plain attack waits for the button to be let go, so charging wastes none.");
        fields.attribute("spends", self.spends, "Each attack uses one up.");
        fields.attribute("most-out", self.most_out,
                         "How many entities it may have in the room; 0 for any.",
                         {.min = 0, .max = 100});
        fields.child("attack", self.attack, "A press.", required);
        fields.child("charged", self.charged, "Letting go after a full charge.", required);
    }
};

/// The structs whose numbers gear can change.
enum class Changed : std::uint8_t { tuning, weapon, harm, shot, end };

template <class Numbers>
constexpr Changed changed_in = Changed::tuning;
template <>
inline constexpr Changed changed_in<Weapon> = Changed::weapon;
template <>
inline constexpr Changed changed_in<Harm> = Changed::harm;
template <>
inline constexpr Changed changed_in<ShotPart> = Changed::shot;
template <>
inline constexpr Changed changed_in<Life> = Changed::end;

struct Gear;

struct Change {
    Place place;
    std::string what;
    Fixed add;
    Fixed times = 1;
    Ref<Gear> of;

    Changed changed = Changed::tuning;
    /// Counts that struct's numbers, as `for_each_number` meets them.
    int number = -1;

    static void describe(auto& self, auto& fields) {
        fields.attribute("what", self.what,
                         "A number of the tuning, or of the hero's weapon, harm, shot or end: "
                         "`run.speed`, `weapon.charged.ticks`, `harm.damage`.",
                         required);
        fields.attribute("add", self.add, "Added for each one owned, before anything multiplies.",
                         {.min = -10000, .max = 10000});
        fields.attribute("times", self.times, "Multiplies it for each one owned.",
                         {.min = 0, .max = 100});
        fields.attribute(
            "of", self.of,
            "Only for this weapon, or while it is in hand. A weapon's own changes are for itself.");
    }
};

struct Wear {
    Ref<Sprite> sprite;
    Ref<Word> at;
    bool behind = false;

    static void describe(auto& self, auto& fields) {
        fields.attribute("sprite", self.sprite, "Its picture.", required);
        fields.attribute("at", self.at, "The point of the hero's sprite that it follows.",
                         required);
        fields.attribute("behind", self.behind, "Draws it behind the hero.");
    }
};

/// Anything that the hero can own. What it has makes it a weapon, a boost, an upgrade or goods;
/// with nothing it is a key, for conditions to ask after.
struct Gear {
    static constexpr std::string_view noun = "gear";
    Place place;
    Name id;
    std::string name;
    std::string about;
    Ref<Sprite> icon;
    int most = 1;
    int price = 0;
    int restock = 0;
    int ticks = 0;
    std::vector<Ability> grants;
    std::optional<Weapon> weapon;
    std::optional<Weapon> sub_weapon;
    std::vector<Change> changes;
    std::optional<Wear> wear;

    static void describe(auto& self, auto& fields) {
        fields.attribute("id", self.id, "Its name in files, in conditions and in `--gear`.",
                         required);
        fields.attribute("name", self.name, "What the player is told.", cosmetic);
        fields.attribute("about", self.about, "A line for the inventory.", cosmetic);
        fields.attribute("icon", self.icon, "Its picture, 16 pixels square.", cosmetic);
        fields.attribute("most", self.most, "How many can be carried.", {.min = 1, .max = 999});
        fields.attribute("price", self.price, "The coins that it sells for; 0 cannot be sold.",
                         {.min = 0});
        fields.attribute(
            "restock", self.restock,
            "For what progress needs: once found, checkpoints bring it back up to this many.",
            {.min = 0, .max = 999});
        fields.attribute("ticks", self.ticks, "A boost lasts this long, or until death.",
                         {.min = 0, .max = 1000000});
        fields.attribute("grants", self.grants, "The abilities that it gives.");
        fields.child("weapon", self.weapon, "It is used with the attack button.");
        fields.child("sub-weapon", self.sub_weapon, "It is used with the toss button.");
        fields.child("change", self.changes, "A number that owning it changes.", {.max = 64});
        fields.child("wear", self.wear,
                     "How it shows on the hero; for a weapon, while it is in hand.", cosmetic);
    }
};

} // namespace afterglow
