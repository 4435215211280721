#include "engine/physics/glide.h"
#include "engine/physics/sweep.h"
#include "engine/rules/systems.h"

namespace afterglow {
namespace {

/// How often a wall slide announces itself.
constexpr int slide_cue_ticks = 6;

Point hand_on_wall(const Body& body, Side wall) {
    return {wall == Side::left ? body.box.x : body.box.right(), body.box.centre().y};
}

void run(Tick& tick, Side steering) {
    const RunTuning& tuning = tick.tuning.run;
    Hero& hero = tick.world.hero;
    Body& body = hero.body;
    const bool grounded = body.contacts.floor;
    if (grounded && body.velocity.x * sign(steering) <= -tuning.speed && steering != Side::none) {
        tick.announce(Cue::skid, body.box.feet(), opposite(steering));
    }
    if (steering != Side::none) {
        body.facing = steering;
    }
    const bool braced = grounded || body.contacts.wall != Side::none;
    const bool resists = hero.drift * sign(steering) < 0 && abs(hero.drift) > tuning.speed;
    hero.drift = braced ? 0
                        : approach(hero.drift, Fixed{},
                                   resists ? tuning.air_acceleration : tick.tuning.jump.lent_drag);
    body.velocity.x = approach(body.velocity.x, tuning.speed * sign(steering) + hero.drift,
                               grounded ? tuning.acceleration : tuning.air_acceleration);
}

void hug_wall(Tick& tick, Side steering) {
    Hero& hero = tick.world.hero;
    const Body& body = hero.body;
    const bool hugs = tick.world.gear.grants(Ability::wall_slide) && steering != Side::none &&
                      !body.contacts.floor && body.velocity.y >= 0 &&
                      has_wall(tick.round_hero(), body.box, steering, 0);
    if (hugs && hero.hugged_wall == Side::none) {
        tick.announce(Cue::wall_hug, hand_on_wall(body, steering), opposite(steering));
    } else if (hugs && tick.world.room_tick % slide_cue_ticks == 0) {
        tick.announce(Cue::wall_slide, hand_on_wall(body, steering), opposite(steering));
    }
    hero.hugged_wall = hugs ? steering : Side::none;
}

void fall(Tick& tick, bool jump_held) {
    const FallTuning& tuning = tick.tuning.fall;
    Hero& hero = tick.world.hero;
    Fixed& speed = hero.body.velocity.y;
    if (!jump_held || hero.body.contacts.ceiling) {
        hero.hold_ticks = 0;
    }
    if (hero.hold_ticks > 0) {
        speed = hero.hold_speed;
        return;
    }
    const bool floats = jump_held && abs(speed) < tuning.apex_speed;
    const bool slides = hero.hugged_wall != Side::none;
    speed = std::min(speed + (floats ? tuning.apex_gravity : tuning.gravity),
                     slides ? tick.tuning.wall.slide_speed : tuning.speed);
}

/// Spends the press, so that it cannot also be spent on the ledge or a wall.
void use_up_jump(Hero& hero) {
    hero.buffer_ticks = 0;
    hero.grace_ticks = 0;
    hero.hugged_wall = Side::none;
    hero.body.contacts.floor = false;
}

void take_off(Tick& tick) {
    const JumpTuning& tuning = tick.tuning.jump;
    Hero& hero = tick.world.hero;
    const Vec2 lent = hero.lent_ticks > 0 ? hero.lent : Vec2{};
    use_up_jump(hero);
    hero.lent_ticks = 0;
    hero.drift = std::clamp(lent.x, -tuning.most_lent, tuning.most_lent);
    hero.hold_speed = std::clamp(lent.y, -tuning.most_lent, Fixed{}) - tuning.speed;
    hero.hold_ticks = tuning.hold_ticks;
    hero.body.velocity = {hero.body.velocity.x + hero.drift, hero.hold_speed};
    hero.body.remainder.y = 0;
}

bool drop_through_floor(Tick& tick) {
    Hero& hero = tick.world.hero;
    if (!hero.body.contacts.floor) {
        return false;
    }
    const Box lower = hero.body.box.moved({0, drop_from_balcony(tick) ? 0 : 1});
    if (is_blocked(tick.round_hero(), lower)) {
        return false;
    }
    use_up_jump(hero);
    hero.body.box = lower;
    hero.body.velocity.y += hero.lent_ticks > 0 ? std::max(hero.lent.y, Fixed{}) : 0;
    tick.announce(Cue::drop, lower.feet());
    return true;
}

bool jump_off_wall(Tick& tick) {
    const WallTuning& tuning = tick.tuning.wall;
    Hero& hero = tick.world.hero;
    for (const Side wall : {hero.body.facing, opposite(hero.body.facing)}) {
        if (has_wall(tick.round_hero(), hero.body.box, wall, tuning.reach)) {
            take_off(tick);
            hero.kick = hero.body.facing = opposite(wall);
            hero.kick_ticks = tuning.kick_ticks;
            hero.body.velocity.x = tuning.kick_speed * sign(hero.kick);
            tick.announce(Cue::wall_jump, hand_on_wall(hero.body, wall), hero.kick);
            hero.air_jumps = 0;
            return true;
        }
    }
    return false;
}

/// A press just before landing is kept for the floor, where it gives the higher jump.
void jump_in_air(Tick& tick) {
    const JumpTuning& tuning = tick.tuning.jump;
    Hero& hero = tick.world.hero;
    const int fall = (hero.body.velocity.y * (hero.buffer_ticks / 2)).rounded();
    if (hero.air_jumps >= tuning.air_jumps ||
        (fall > 0 && clearance_below(tick.round_hero(), hero.body.box, fall) < fall)) {
        return;
    }
    use_up_jump(hero);
    ++hero.air_jumps;
    hero.kick_ticks = 0;
    hero.hold_ticks = tuning.hold_ticks;
    hero.body.velocity.y = hero.hold_speed = -tuning.air_speed;
    tick.announce(Cue::air_jump, hero.body.box.feet(), hero.body.facing);
}

void jump(Tick& tick, Input input) {
    Hero& hero = tick.world.hero;
    if (hero.buffer_ticks == 0 || (input.has(Button::down) && drop_through_floor(tick))) {
        return;
    }
    if (hero.grace_ticks > 0) {
        take_off(tick);
        tick.announce(Cue::jump, hero.body.box.feet(), hero.body.facing);
    } else if (const Inventory& gear = tick.world.gear;
               !(gear.grants(Ability::wall_jump) && jump_off_wall(tick)) &&
               gear.grants(Ability::double_jump)) {
        jump_in_air(tick);
    }
}

void run_and_jump(Tick& tick, Input input) {
    Hero& hero = tick.world.hero;
    const Side steering = hero.kick_ticks > 0 ? hero.kick : input.steering();
    run(tick, steering);
    if (steering != Side::none && !hero.body.contacts.floor) {
        slip_into_gap(tick.round_hero(), hero.body.box, steering, tick.tuning.jump.corner_slip);
    }
    hug_wall(tick, steering);
    fall(tick, input.has(Button::jump));
    if (!hero.vitals.is_helpless()) {
        jump(tick, input);
    }
}

/// The hero keeps up with a crate that is pushed, and is moved by one that is pulled.
void keep_to_crate(Tick& tick) {
    Hero& hero = tick.world.hero;
    const Vec2 pace =
        exact(hero.body.ahead()) * (hero.labour == Labour::push ? tick.tuning.run.speed : 0);
    hero.body.velocity = {pace.x, tick.top_down ? pace.y : hero.body.velocity.y};
}

} // namespace

void launch_hero(Tick& tick, Vec2 velocity) {
    Hero& hero = tick.world.hero;
    hero.body.velocity = velocity;
    hero.body.contacts.wall = Side::none;
    hero.body.contacts.floor &= tick.top_down || velocity.y >= 0;
    hero.drift = approach(velocity.x, Fixed{}, tick.tuning.run.speed);
}

void lend_speed(Tick& tick, Vec2 velocity) {
    tick.world.hero.lent = velocity;
    tick.world.hero.lent_ticks = tick.tuning.jump.lend_ticks + 1;
}

void steer_hero(Tick& tick, Input input) {
    Hero& hero = tick.world.hero;
    Body& body = hero.body;
    if (tick.world.room_tick == 0 && body.contacts.floor) { // perhaps newly placed
        body.contacts.floor = tick.top_down || is_supported(tick.round_hero(), body.box);
    }
    if (body.contacts.floor) {
        hero.grace_ticks = tick.tuning.jump.grace_ticks + 1;
        hero.kick_ticks = 0;
        hero.air_jumps = 0;
    }
    input = hero.vitals.is_helpless() ? Input{} : input;
    const std::pair aim{body.facing, body.heading};
    wet_hero(tick);
    if (tick.top_down) {
        roam(tick, input);
    } else if (!climb(tick, input) && !swing(tick, input) && !swim(tick, input)) {
        run_and_jump(tick, input);
    }
    if (hero.hand != Hand::none || hero.attack_ticks > 0 || hero.labour == Labour::pull) {
        std::tie(body.facing, body.heading) = aim;
    }
    if (hero.labour == Labour::push || hero.labour == Labour::pull) {
        keep_to_crate(tick);
    }
    if (hero.force != Force::none) {
        feel_magnet(tick, input);
    }
    for (int* ticks : {&hero.buffer_ticks, &hero.grace_ticks, &hero.hold_ticks, &hero.kick_ticks,
                       &hero.lent_ticks, &hero.regrip_ticks, &hero.hop_ticks}) {
        count_down(*ticks);
    }
}

void move_hero(Tick& tick) {
    Hero& hero = tick.world.hero;
    Body& body = hero.body;
    hero.impact = 0;
    if (hero.fate != Fate::running || body.grip != Grip::none) {
        return;
    }
    if (const Vec2 current = drift_with_current(tick, body); current != Vec2{}) {
        lend_speed(tick, current);
    }
    if (tick.top_down) {
        const bool is_straight = body.velocity.x == 0 || body.velocity.y == 0;
        glide_body(tick.round_hero(), body,
                   is_straight && hero.labour != Labour::push ? tick.tuning.roam.corner_slip : 0);
        return;
    }
    const bool was_grounded = body.contacts.floor;
    const Fixed fall = body.velocity.y;
    move_body(tick.round_hero(), body, tick.tuning.jump.corner_slip);
    if (body.contacts.floor && !was_grounded) {
        hero.hugged_wall = Side::none;
        hero.impact = std::min(fall, top_speed);
        tick.announce(Cue::land, body.box.feet(), body.facing);
    }
}

} // namespace afterglow
