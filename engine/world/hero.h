#pragma once

#include "engine/world/entity.h"

namespace afterglow {

enum class Fate : std::uint8_t { running, dead, goal };

constexpr auto spellings(Fate /*tag*/) {
    return std::to_array<Spelling<Fate>>(
        {{"running", Fate::running}, {"dead", Fate::dead}, {"goal", Fate::goal}});
}

/// The one actor that the player steers. The counters count down to zero.
struct Hero {
    Body body;
    Fate fate = Fate::running;
    bool jump_was_held = false;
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

    static void describe(auto& self, auto& fields) {
        fields.attribute("fate", self.fate, "How the run stands.");
        fields.attribute("jump-was-held", self.jump_was_held, "Jump was down in the last tick.");
        fields.attribute("hugged-wall", self.hugged_wall, "The wall being slid down.");
        fields.attribute("kick", self.kick, "The way that a wall jump steers.");
        fields.attribute("kick-ticks", self.kick_ticks, "How much longer it does.");
        fields.attribute("buffer-ticks", self.buffer_ticks, "How much longer a press waits.");
        fields.attribute("grace-ticks", self.grace_ticks, "How much longer a ledge counts.");
        fields.attribute("hold-ticks", self.hold_ticks, "How much longer a jump can be held.");
        fields.attribute("hold-speed", self.hold_speed, "The speed that holding keeps.");
        fields.attribute("lent-x", self.lent.x, "The speed of the last platform ridden.");
        fields.attribute("lent-y", self.lent.y, "The same, downward.");
        fields.attribute("lent-ticks", self.lent_ticks, "How much longer a jump takes it along.");
        fields.attribute("drift", self.drift, "The sideways speed that this jump took along.");
        fields.child("body", self.body, "Where the hero is.");
    }
};

} // namespace afterglow
