#include "engine/base/angles.h"
#include "engine/rules/systems.h"
#include "engine/world/building.h"

namespace afterglow {
namespace {

void loose(Tick& tick, const Attack& attack, Id<Gear> source) {
    const Hero& hero = tick.world.hero;
    Entity shot = centred_on(tick.content, attack.shot, hero.body.box.centre(), hero.body.facing);
    const Fixed speed = hero.aims_high ? attack.speed * slant : attack.speed;
    shot.body.velocity = {speed * sign(hero.body.facing),
                          (hero.aims_high ? -speed : 0) - attack.lift};
    if (tick.top_down) {
        shot.body.velocity = exact(hero.body.ahead()) * attack.speed;
        shot.body.heading = hero.body.heading;
        shot.tumble.climb = shot.has(role::rigid) ? attack.lift : 0;
    }
    shot.source = source;
    shot.owner = {hero_guid};
    give_birth(tick, shot, hero.body.plane);
}

void strike(Tick& tick, const Weapon& weapon, const Attack& attack) {
    Hero& hero = tick.world.hero;
    Body& body = hero.body;
    const Id<Gear> source = tick.world.gear.in(hero.hand);
    if (attack.swing) {
        Entity swing = build_spawned(tick.content, attack.swing, body.box.feet(), body.facing);
        swing.source = source;
        swing.owner = {hero_guid};
        swing.pinned = true;
        give_birth(tick, swing, body.plane);
    }
    if (attack.shot) {
        loose(tick, attack, source);
    }
    if (attack.dash > 0) {
        const Vec2 dash = exact(body.ahead()) * attack.dash;
        body.velocity = {dash.x, tick.top_down ? dash.y : body.velocity.y};
    }
    hero.attack_ticks = attack.ticks;
    tick.announce(hero.hand == Hand::weapon ? Cue::attack : Cue::toss, body.box.centre(),
                  body.facing);
    if (weapon.spends) {
        give_gear(tick, source, -1);
    }
}

/// The weapon in that hand, if it can be used now.
std::optional<Weapon> ready_weapon(const Tick& tick, Hand hand) {
    const Id<Gear> gear = tick.world.gear.in(hand);
    if (!gear || !tick.world.gear.has(gear)) {
        return std::nullopt;
    }
    Weapon weapon = tick.world.gear.weapon_in(tick.content, hand);
    const auto is_out = [&](const Entity& entity) {
        return entity.source == gear && !entity.pinned;
    };
    if (weapon.most_out > 0 &&
        std::ranges::count_if(tick.world.entities, is_out) >= weapon.most_out) {
        return std::nullopt;
    }
    return weapon;
}

void take_up(Tick& tick, Input input) {
    Hero& hero = tick.world.hero;
    const auto weapon = ready_weapon(tick, hero.wanted);
    hero.wanted_ticks = 0;
    if (!weapon) {
        return;
    }
    hero.hand = hero.wanted;
    hero.charge_ticks = weapon->charge_ticks;
    hero.aims_high = input.has(Button::up) && !tick.top_down;
    hero.body.head(tick.top_down ? input.way() : Point{input.way().x, 0});
    if (!weapon->on_release) {
        strike(tick, *weapon, weapon->attack);
    }
}

void hold_or_release(Tick& tick, Input input) {
    Hero& hero = tick.world.hero;
    const bool pressed_anew = hero.wanted_ticks > 0 && hero.wanted == hero.hand;
    if (input.has(hero.hand == Hand::weapon ? Button::attack : Button::toss) && !pressed_anew) {
        hero.aims_high = !tick.top_down &&
                         (input.has(Button::up) || (hero.aims_high && !input.has(Button::down)));
        if (hero.charge_ticks > 0 && --hero.charge_ticks == 0) {
            tick.announce(Cue::charged, hero.body.box.centre(), hero.body.facing);
        }
        return;
    }
    if (const auto weapon = ready_weapon(tick, hero.hand);
        weapon && (hero.is_charged() || weapon->on_release)) {
        strike(tick, *weapon, hero.is_charged() ? weapon->charged : weapon->attack);
    }
    hero.hand = Hand::none;
}

} // namespace

void wield_weapons(Tick& tick, Input input) {
    Hero& hero = tick.world.hero;
    count_down(hero.attack_ticks);
    if (hero.vitals.is_helpless() || hero.fate != Fate::running) {
        hero.hand = Hand::none;
    } else if (hero.hand != Hand::none) {
        hold_or_release(tick, input);
    } else if (hero.wanted_ticks > 0 && hero.attack_ticks == 0) {
        take_up(tick, input);
    }
    count_down(hero.wanted_ticks);
}

} // namespace afterglow
