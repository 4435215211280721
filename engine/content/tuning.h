#pragma once

#include "engine/base/geometry.h"
#include "engine/data/fields.h"

namespace afterglow {

/// Speeds are in pixels a tick, and accelerations in pixels a tick, each tick.
constexpr Rule speed_rule{.min = 0, .max = 64, .required = true};
constexpr Rule pace_rule{.min = 0, .max = 16, .required = true};
constexpr Rule ticks_rule{.min = 0, .max = 600, .required = true};
constexpr Rule reach_rule{.min = 0, .max = 16, .required = true};

struct RunTuning {
    Fixed speed;
    Fixed acceleration;
    Fixed air_acceleration;

    static void describe(auto& self, auto& fields) {
        fields.attribute("speed", self.speed, "Top speed.", speed_rule);
        fields.attribute("acceleration", self.acceleration, "On the ground.", speed_rule);
        fields.attribute("air-acceleration", self.air_acceleration, "In the air.", speed_rule);
    }
};

struct JumpTuning {
    Fixed speed;
    int hold_ticks = 0;
    int grace_ticks = 0;
    int buffer_ticks = 0;
    int corner_slip = 0;
    int lend_ticks = 0;
    Fixed most_lent;
    Fixed lent_drag;
    Fixed entry_speed;
    Fixed air_speed;
    int air_jumps = 0;

    static void describe(auto& self, auto& fields) {
        fields.attribute("speed", self.speed, "Upward speed at take-off.", speed_rule);
        fields.attribute("hold-ticks", self.hold_ticks, "How long holding jump keeps that speed.",
                         ticks_rule);
        fields.attribute("grace-ticks", self.grace_ticks,
                         "How long after leaving a ledge a jump still works.", ticks_rule);
        fields.attribute("buffer-ticks", self.buffer_ticks,
                         "How long before landing a press still counts.", ticks_rule);
        fields.attribute("corner-slip", self.corner_slip,
                         "Pixels by which the hero slides past a corner or into a gap.",
                         reach_rule);
        fields.attribute("lend-ticks", self.lend_ticks,
                         "How long after it stops a platform still lends its speed.", ticks_rule);
        fields.attribute("most-lent", self.most_lent, "The most speed that it lends.", speed_rule);
        fields.attribute("lent-drag", self.lent_drag, "How fast that wears off in the air.",
                         speed_rule);
        fields.attribute("entry-speed", self.entry_speed,
                         "The least upward speed on entering a room from below.", speed_rule);
        fields.attribute("air-speed", self.air_speed, "Upward speed of a jump in the air.",
                         speed_rule);
        fields.attribute("air-jumps", self.air_jumps, "How many the double jump gives.",
                         reach_rule);
    }
};

struct FallTuning {
    Fixed gravity;
    Fixed speed;
    Fixed apex_speed;
    Fixed apex_gravity;

    static void describe(auto& self, auto& fields) {
        fields.attribute("gravity", self.gravity, "Downward acceleration.", speed_rule);
        fields.attribute("speed", self.speed, "Top falling speed.", speed_rule);
        fields.attribute("apex-speed", self.apex_speed, "Slower than this is near the apex.",
                         speed_rule);
        fields.attribute("apex-gravity", self.apex_gravity,
                         "Gravity near the apex while jump is held.", speed_rule);
    }
};

struct WallTuning {
    Fixed slide_speed;
    int reach = 0;
    Fixed kick_speed;
    int kick_ticks = 0;

    static void describe(auto& self, auto& fields) {
        fields.attribute("slide-speed", self.slide_speed, "Top speed down a wall.", speed_rule);
        fields.attribute("reach", self.reach, "The gap across which a wall jump works.",
                         reach_rule);
        fields.attribute("kick-speed", self.kick_speed, "Speed away from the wall.", speed_rule);
        fields.attribute("kick-ticks", self.kick_ticks, "How long the kick overrules steering.",
                         ticks_rule);
    }
};

struct ClimbTuning {
    Fixed speed;
    Fixed slide_speed;
    Fixed bar_speed;
    int regrip_ticks = 0;

    static void describe(auto& self, auto& fields) {
        fields.attribute("speed", self.speed, "Up a ladder or a pole.", pace_rule);
        fields.attribute("slide-speed", self.slide_speed, "Down one.", pace_rule);
        fields.attribute("bar-speed", self.bar_speed, "Along a bar.", pace_rule);
        fields.attribute("regrip-ticks", self.regrip_ticks,
                         "How long after letting go nothing is caught.", ticks_rule);
    }
};

struct SwimTuning {
    Fixed speed;
    Fixed acceleration;
    Fixed rise_speed;
    Fixed stroke_speed;
    Fixed sink_speed;

    static void describe(auto& self, auto& fields) {
        fields.attribute("speed", self.speed, "Top speed.", pace_rule);
        fields.attribute("acceleration", self.acceleration, "How fast speed is gained and lost.",
                         pace_rule);
        fields.attribute("rise-speed", self.rise_speed, "How fast the hero floats up.", pace_rule);
        fields.attribute("stroke-speed", self.stroke_speed, "Upward speed of a jump under water.",
                         pace_rule);
        fields.attribute("sink-speed", self.sink_speed,
                         "Top falling speed of other actors in water.", pace_rule);
    }
};

struct RoamTuning {
    Fixed speed;
    Fixed acceleration;
    int corner_slip = 0;
    int hop_ticks = 0;

    static void describe(auto& self, auto& fields) {
        fields.attribute("speed", self.speed, "Top speed.", pace_rule);
        fields.attribute("acceleration", self.acceleration, "How fast speed is gained and lost.",
                         pace_rule);
        fields.attribute("corner-slip", self.corner_slip,
                         "Pixels by which the hero slides round a corner.", reach_rule);
        fields.attribute("hop-ticks", self.hop_ticks, "How long the hop from a balcony takes.",
                         ticks_rule);
    }
};

struct HaulTuning {
    Fixed speed;
    Fixed strength;
    Fixed mass;
    Fixed throw_speed;
    Fixed throw_lift;

    static void describe(auto& self, auto& fields) {
        fields.attribute("speed", self.speed,
                         "The speed at which a crate is pushed or pulled, before friction.",
                         pace_rule);
        fields.attribute("strength", self.strength,
                         "The most speed that a tick of that gives a mass of 1.", pace_rule);
        fields.attribute("mass", self.mass, "The hero's own, on a seesaw or a raft.", pace_rule);
        fields.attribute("throw-speed", self.throw_speed, "The speed of a throw, ahead.",
                         pace_rule);
        fields.attribute("throw-lift", self.throw_lift, "The same, upward.", pace_rule);
    }
};

struct MagnetTuning {
    int range = 0;
    Fixed pull;
    Fixed push;
    Fixed hold;
    int slack = 0;
    Fixed steer;
    Fixed drag;
    Fixed speed;
    Fixed haul;
    Fixed haul_speed;

    static void describe(auto& self, auto& fields) {
        fields.attribute("range", self.range,
                         "How far away a magnet can be locked on to, in pixels.",
                         {.min = 1, .max = 1024, .required = true});
        fields.attribute("pull", self.pull, "Acceleration toward it at full strength.", pace_rule);
        fields.attribute("push", self.push,
                         "Acceleration away from it when close; it fades to nothing at the range.",
                         pace_rule);
        fields.attribute(
            "hold", self.hold,
            "The most outward speed that a pull takes away in a tick, as a rope would.", pace_rule);
        fields.attribute("slack", self.slack, "Pixels within which it does not pull.",
                         {.min = 1, .max = 256, .required = true});
        fields.attribute("steer", self.steer, "Sideways acceleration from steering.", pace_rule);
        fields.attribute("drag", self.drag, "The share of speed that is lost in each tick.",
                         {.min = 0, .max = 1, .required = true});
        fields.attribute("speed", self.speed, "Top speed.", pace_rule);
        fields.attribute("haul", self.haul, "The most speed that a tick gives a loose mass of 1.",
                         pace_rule);
        fields.attribute("haul-speed", self.haul_speed, "That one's top speed.", pace_rule);
    }
};

struct CombatTuning {
    int health = 0;
    int armour = 0;
    int mercy_ticks = 0;
    int reel_ticks = 0;
    Fixed reel_drag;
    Fixed lift;
    int buffer_ticks = 0;
    int poison_ticks = 1;
    int burn_ticks = 1;
    Fixed poisoned_pace;

    static void describe(auto& self, auto& fields) {
        constexpr Rule beat{.min = 1, .max = 600, .required = true};
        constexpr Rule share{.min = 0, .max = 1, .required = true};
        fields.attribute("health", self.health, "The hero's; a heart is 2.",
                         {.min = 1, .max = 1000, .required = true});
        fields.attribute("armour", self.armour, "Taken off each blow to the hero, down to 1.",
                         {.min = 0, .max = 1000, .required = true});
        fields.attribute("mercy-ticks", self.mercy_ticks,
                         "How long a hurt hero cannot be hurt again.", ticks_rule);
        fields.attribute("reel-ticks", self.reel_ticks, "How long knockback takes control away.",
                         ticks_rule);
        fields.attribute("reel-drag", self.reel_drag, "How fast an enemy's knockback wears off.",
                         speed_rule);
        fields.attribute("lift", self.lift, "The share of knockback that also goes upward.", share);
        fields.attribute("buffer-ticks", self.buffer_ticks, "How long an early attack waits.",
                         ticks_rule);
        fields.attribute("poison-ticks", self.poison_ticks, "Poison takes a point this often.",
                         beat);
        fields.attribute("burn-ticks", self.burn_ticks, "A burn takes a point this often.", beat);
        fields.attribute("poisoned-pace", self.poisoned_pace,
                         "A poisoned enemy's share of its speed.", share);
    }
};

struct PauseTuning {
    int death_ticks = 0;
    int room_ticks = 0;
    int gear_ticks = 0;
    int hit_ticks = 0;

    static void describe(auto& self, auto& fields) {
        fields.attribute("death-ticks", self.death_ticks, "From death to control.", ticks_rule);
        fields.attribute("room-ticks", self.room_ticks, "While the camera slides to the next room.",
                         ticks_rule);
        fields.attribute("gear-ticks", self.gear_ticks, "The hit-stop on finding gear.",
                         ticks_rule);
        fields.attribute("hit-ticks", self.hit_ticks,
                         "The hit-stop when a swing lands or the hero is hurt.", ticks_rule);
    }
};

struct CameraTuning {
    int look_ahead = 0;
    int look_down = 0;
    int feet_height = 0;

    static void describe(auto& self, auto& fields) {
        constexpr Rule pixels{.min = 0, .max = 96, .required = true};
        fields.attribute("look-ahead", self.look_ahead, "Pixels that it leads a running hero by.",
                         pixels);
        fields.attribute("look-down", self.look_down, "The most that it lowers to show a landing.",
                         pixels);
        fields.attribute("feet-height", self.feet_height,
                         "Pixels from the bottom of the screen to a standing hero's feet.", pixels);
    }
};

/// Every number behind the feel of the game. The engine has no defaults for them.
struct Tuning {
    RunTuning run;
    JumpTuning jump;
    FallTuning fall;
    WallTuning wall;
    ClimbTuning climb;
    SwimTuning swim;
    RoamTuning roam;
    HaulTuning haul;
    MagnetTuning magnet;
    CombatTuning combat;
    PauseTuning pause;
    CameraTuning camera;

    static void describe(auto& self, auto& fields) {
        fields.child("run", self.run, "Running.", required);
        fields.child("jump", self.jump, "Jumping.", required);
        fields.child("fall", self.fall, "Falling.", required);
        fields.child("wall", self.wall, "Wall slides and wall jumps.", required);
        fields.child("climb", self.climb, "Ladders, poles and bars.", required);
        fields.child("swim", self.swim, "Water.", required);
        fields.child("roam", self.roam, "Walking in a top-down room.", required);
        fields.child("haul", self.haul, "Crates and vases.", required);
        fields.child("magnet", self.magnet, "The magnet.", required);
        fields.child("combat", self.combat, "Fighting.", required);
        fields.child("pause", self.pause, "The moments in which play stands still.", required);
        fields.child("camera", self.camera, "The camera.", {.required = true, .cosmetic = true});
    }
};

} // namespace afterglow
