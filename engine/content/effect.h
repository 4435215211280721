#pragma once

#include "engine/content/sprite.h"
#include "engine/data/values.h"

namespace afterglow {

/// The kinds of thing that happen in play.
enum class Cue : std::uint8_t {
    jump,
    wall_jump,
    land,
    skid,
    wall_hug,
    wall_slide,
    drop,
    death,
    respawn,
    rescue,
    enter_room,
    resume,
    checkpoint,
    gem,
    gear,
    goal,
    hop,
    slam,
    air_jump,
    attack,
    toss,
    charged,
    swap,
    hit,
    block,
    bash,
    shield_break,
    ache,
    hurt,
    defeat,
    coin,
    heal,
    rest,
    trade,
    sell,
    crack,
    crumble,
    reform,
    shatter,
    tap,
    hollow,
    grip,
    splash,
    stroke,
    spring,
    warp,
    change_plane,
    thud,
    scrape,
    lift,
    hurl,
    lock_on,
    pull,
    push,
    refuse,
    custom,
};

constexpr auto spellings(Cue /*tag*/) {
    return std::to_array<Spelling<Cue>>({
        {"jump", Cue::jump},
        {"wall-jump", Cue::wall_jump},
        {"land", Cue::land},
        {"skid", Cue::skid},
        {"wall-hug", Cue::wall_hug},
        {"wall-slide", Cue::wall_slide},
        {"drop", Cue::drop},
        {"death", Cue::death},
        {"respawn", Cue::respawn},
        {"rescue", Cue::rescue},
        {"enter-room", Cue::enter_room},
        {"resume", Cue::resume},
        {"checkpoint", Cue::checkpoint},
        {"gem", Cue::gem},
        {"gear", Cue::gear},
        {"goal", Cue::goal},
        {"hop", Cue::hop},
        {"slam", Cue::slam},
        {"air-jump", Cue::air_jump},
        {"attack", Cue::attack},
        {"toss", Cue::toss},
        {"charged", Cue::charged},
        {"swap", Cue::swap},
        {"hit", Cue::hit},
        {"block", Cue::block},
        {"bash", Cue::bash},
        {"shield-break", Cue::shield_break},
        {"ache", Cue::ache},
        {"hurt", Cue::hurt},
        {"defeat", Cue::defeat},
        {"coin", Cue::coin},
        {"heal", Cue::heal},
        {"rest", Cue::rest},
        {"trade", Cue::trade},
        {"sell", Cue::sell},
        {"crack", Cue::crack},
        {"crumble", Cue::crumble},
        {"reform", Cue::reform},
        {"shatter", Cue::shatter},
        {"tap", Cue::tap},
        {"hollow", Cue::hollow},
        {"grip", Cue::grip},
        {"splash", Cue::splash},
        {"stroke", Cue::stroke},
        {"spring", Cue::spring},
        {"warp", Cue::warp},
        {"change-plane", Cue::change_plane},
        {"thud", Cue::thud},
        {"scrape", Cue::scrape},
        {"lift", Cue::lift},
        {"hurl", Cue::hurl},
        {"lock-on", Cue::lock_on},
        {"pull", Cue::pull},
        {"push", Cue::push},
        {"refuse", Cue::refuse},
        {"custom", Cue::custom},
    });
}

struct Sound;

/// How the picture answers a cue.
struct Effect {
    static constexpr std::string_view noun = "effect";
    Place place;
    Name id;
    std::vector<Cue> on;
    Ref<Sprite> sprite;
    Ref<Sound> sound;
    int count = 1;
    int ticks = 20;
    Vec2 speed;
    Vec2 spread;
    Fixed gravity;
    int shake = 0;
    Fixed flash;
    Colour flash_colour{255, 255, 255};

    static void describe(auto& self, auto& fields) {
        constexpr Rule velocity{.min = -16, .max = 16};
        constexpr Rule amount{.min = 0, .max = 16};
        fields.attribute("id", self.id, "Its name.", required);
        fields.attribute("on", self.on, "The cues that set it off, besides whatever names it.");
        fields.attribute("sprite", self.sprite, "What its particles look like.");
        fields.attribute("sound", self.sound, "What is heard with it.");
        fields.attribute("count", self.count, "How many particles.", {.min = 1, .max = 256});
        fields.attribute("ticks", self.ticks, "How long they last.", {.min = 1, .max = 600});
        fields.attribute("speed-x", self.speed.x, "Their speed toward the cue's side.", velocity);
        fields.attribute("speed-y", self.speed.y, "Their speed downward.", velocity);
        fields.attribute("spread-x", self.spread.x, "How far their speeds fan out.", amount);
        fields.attribute("spread-y", self.spread.y, "The same, up and down.", amount);
        fields.attribute("gravity", self.gravity, "Added to their fall each tick.", velocity);
        fields.attribute("shake", self.shake, "Pixels of screen shake.", amount);
        fields.attribute("flash", self.flash, "The strength of a flash.", {.min = 0, .max = 1});
        fields.attribute("flash-colour", self.flash_colour, "Its colour.");
    }
};

} // namespace afterglow
