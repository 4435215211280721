#pragma once

#include "engine/world/entity.h"
#include "engine/world/input.h"

namespace afterglow {

enum class Fate : std::uint8_t { running, dead, goal };

constexpr auto spellings(Fate /*tag*/) {
    return std::to_array<Spelling<Fate>>(
        {{"running", Fate::running}, {"dead", Fate::dead}, {"goal", Fate::goal}});
}

/// Which of the two weapons.
enum class Hand : std::uint8_t { none, weapon, sub_weapon };

constexpr auto spellings(Hand /*tag*/) {
    return std::to_array<Spelling<Hand>>(
        {{"none", Hand::none}, {"weapon", Hand::weapon}, {"sub-weapon", Hand::sub_weapon}});
}

/// What the hero is doing with a loose thing.
enum class Labour : std::uint8_t { none, push, pull, carry };

constexpr auto spellings(Labour /*tag*/) {
    return std::to_array<Spelling<Labour>>({{"none", Labour::none},
                                            {"push", Labour::push},
                                            {"pull", Labour::pull},
                                            {"carry", Labour::carry}});
}

/// What the hero's magnet is doing.
enum class Force : std::uint8_t { none, pull, push };

constexpr auto spellings(Force /*tag*/) {
    return std::to_array<Spelling<Force>>(
        {{"none", Force::none}, {"pull", Force::pull}, {"push", Force::push}});
}

/// The one actor that the player steers. The counters count down to zero.
struct Hero {
    Body body;
    Fate fate = Fate::running;
    Vitals vitals;
    int held = 0;
    Side hugged_wall = Side::none;
    Side kick = Side::none;
    int kick_ticks = 0;
    int buffer_ticks = 0;
    int grace_ticks = 0;
    int hold_ticks = 0;
    Fixed hold_speed;
    Vec2 lent;
    int lent_ticks = 0;
    Fixed drift;
    int air_jumps = 0;
    Hand hand = Hand::none;
    Hand wanted = Hand::none;
    int wanted_ticks = 0;
    int charge_ticks = 0;
    int attack_ticks = 0;
    bool aims_high = false;
    bool uses = false;
    bool swims = false;
    Labour labour = Labour::none;
    Force force = Force::none;
    Guid load = 0;
    Guid lock = 0;
    int regrip_ticks = 0;
    int hop_ticks = 0;
    Fixed impact;

    /// Whether the button was down in the last tick.
    [[nodiscard]] bool holds(Button button) const { return (held & Input{button}.buttons) != 0; }
    [[nodiscard]] bool is_charged() const { return hand != Hand::none && charge_ticks == 0; }

    static void describe(auto& self, auto& fields) {
        fields.attribute("fate", self.fate, "How the run stands.");
        fields.attribute("held", self.held, "A bit for each button that was down in the last tick.",
                         {.min = 0, .max = UINT16_MAX});
        fields.attribute("hugged-wall", self.hugged_wall, "The wall being slid down.");
        fields.attribute("kick", self.kick, "The way that a wall jump steers.");
        fields.attribute("kick-ticks", self.kick_ticks, "How much longer it does.");
        fields.attribute("buffer-ticks", self.buffer_ticks, "How much longer a press waits.");
        fields.attribute("grace-ticks", self.grace_ticks, "How much longer a ledge counts.");
        fields.attribute("hold-ticks", self.hold_ticks, "How much longer a jump can be held.");
        fields.attribute("hold-speed", self.hold_speed, "The speed that holding keeps.",
                         any_velocity);
        fields.attribute("lent-x", self.lent.x, "The speed of the last platform ridden.",
                         any_velocity);
        fields.attribute("lent-y", self.lent.y, "The same, downward.", any_velocity);
        fields.attribute("lent-ticks", self.lent_ticks, "How much longer a jump takes it along.");
        fields.attribute("drift", self.drift, "The sideways speed that this jump took along.",
                         any_velocity);
        fields.attribute("air-jumps", self.air_jumps, "Those made since the last floor or wall.");
        fields.attribute("hand", self.hand, "The weapon that is being charged.");
        fields.attribute("wanted", self.wanted, "The weapon whose press is waiting.");
        fields.attribute("wanted-ticks", self.wanted_ticks, "How much longer it waits.", any_ticks);
        fields.attribute("charge-ticks", self.charge_ticks, "How long until the charge is full.",
                         any_ticks);
        fields.attribute("attack-ticks", self.attack_ticks, "How long until the next attack.",
                         any_ticks);
        fields.attribute("aims-high", self.aims_high, "A shot would go upward.");
        fields.attribute("uses", self.uses, "Use has been pressed, and play has not yet seen it.");
        fields.attribute("swims", self.swims, "The hero is in water.");
        fields.attribute("labour", self.labour, "What is being done with a loose thing.");
        fields.attribute("load", self.load, "That thing.");
        fields.attribute("force", self.force, "What the magnet is doing.");
        fields.attribute("lock", self.lock, "What it is locked on to.");
        fields.attribute("regrip-ticks", self.regrip_ticks, "How long until a pole can be caught.",
                         any_ticks);
        fields.attribute("hop-ticks", self.hop_ticks, "What is left of a hop from a balcony.",
                         any_ticks);
        fields.attribute("impact", self.impact, "The speed of a landing in the last tick.",
                         any_speed);
        fields.child("body", self.body, "Where the hero is.", required);
        fields.child("vitals", self.vitals, "The hero's health.");
    }
};

} // namespace afterglow
