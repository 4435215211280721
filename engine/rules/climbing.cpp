#include "engine/physics/sweep.h"
#include "engine/rules/systems.h"

namespace afterglow {
namespace {

/// A hanging hero's hands are this far above the body.
constexpr int arm_length = 8;
/// Pixels from a pole or a bar within which it is caught in passing.
constexpr int catching_reach = 4;
/// Pixels a tick at which the hero is drawn to the middle of a ladder or pole.
constexpr int centring_speed = 2;
/// A hero who rises faster than this goes on past a bar.
constexpr Fixed fastest_catch = Fixed{3} / 2;
/// A ledge this far aside and at most this far down can be stepped on to from a ladder.
constexpr Point stepping_off{12, 8};

Point hands_of(const Box& box) {
    return {box.centre().x, box.y - arm_length};
}

/// The hero's hold on ladders, poles and bars.
class Climber {
public:
    Climber(Tick& tick, Input input)
        : tick_{tick}, tuning_{tick.tuning.climb}, hero_{tick.world.hero}, body_{hero_.body},
          solids_{tick.round_hero()}, way_{input.way()} {}

    void take_hold() {
        const Grip before = body_.grip;
        body_.grip = holds(body_.grip, body_.box) ? body_.grip : Grip::none;
        if (body_.grip == Grip::none && hero_.regrip_ticks == 0) {
            catch_upright();
        }
        if (body_.grip == Grip::none && hero_.regrip_ticks == 0) {
            catch_bar();
        }
        change_over();
        if (before == Grip::none && body_.grip != Grip::none) {
            hero_.hugged_wall = Side::none;
            hero_.hold_ticks = hero_.kick_ticks = hero_.air_jumps = 0;
            hero_.drift = 0;
            body_.remainder = {};
            tick_.announce(Cue::grip, body_.box.centre(), body_.facing);
        }
    }

    void move() {
        body_.facing = way_.x == 0 ? body_.facing : side_of(way_.x);
        body_.contacts = {};
        hero_.lent = at(held_point(body_)).carry;
        hero_.lent_ticks = 2;
        hero_.grace_ticks = tick_.tuning.jump.grace_ticks + 1;
        if (hero_.buffer_ticks > 0 || (body_.grip == Grip::bar && way_ == Point{0, 1}) ||
            steps_off()) {
            let_go();
        } else if (body_.grip == Grip::bar) {
            shimmy();
        } else {
            shin();
        }
    }

private:
    [[nodiscard]] const Traits& at(Point pixel) const { return tick_.traits(body_.plane, pixel); }

    [[nodiscard]] bool holds(Grip grip, const Box& box) const {
        if (grip == Grip::bar) {
            return at(hands_of(box)).offers(grip);
        }
        return grip != Grip::none &&
               (at(box.centre()).offers(grip) ||
                (grip == Grip::ladder ? at(box.feet() - Point{0, 1}).offers(grip) ||
                                            at({box.centre().x, box.y}).offers(grip)
                                      : at(hands_of(box)).grip == Grip::cross));
    }

    bool shift(Point way) {
        const bool open = !is_blocked(solids_, body_.box.moved(way));
        body_.box = open ? body_.box.moved(way) : body_.box;
        return open;
    }

    void catch_upright() {
        const bool airborne = !body_.contacts.floor;
        const bool passing = airborne && way_.y == 0 &&
                             std::abs(way_to_middle(body_.box.centre()).x) <= catching_reach;
        if (holds(Grip::ladder, body_.box) && (way_.y < 0 || (way_.y > 0 && airborne))) {
            body_.grip = Grip::ladder;
        } else if (at(body_.box.centre()).offers(Grip::pole) && (way_.y < 0 || passing)) {
            body_.grip = Grip::pole;
        } else if (way_.y > 0 && !airborne && at(body_.box.feet()).offers(Grip::ladder)) {
            const Point down{way_to_middle(body_.box.centre()).x, 1};
            body_.grip = shift({0, 1}) || shift(down) ? Grip::ladder : Grip::none;
        }
    }

    void catch_bar() {
        const int gap = way_to_middle(hands_of(body_.box)).y;
        const int reach = std::max(catching_reach, body_.velocity.y.rounded() / 2 + 1);
        if (!body_.contacts.floor && way_.y <= 0 && body_.velocity.y > -fastest_catch &&
            std::abs(gap) <= reach && holds(Grip::bar, body_.box) && shift({0, gap})) {
            body_.grip = Grip::bar;
        }
    }

    /// At a crossing.
    void change_over() {
        const Point hands = hands_of(body_.box);
        if (body_.grip == Grip::bar && way_.y != 0 && at(hands).grip == Grip::cross &&
            at(hands + Point{0, way_.y * tile_size}).offers(Grip::pole)) {
            body_.grip = Grip::pole;
        }
        for (const Point point : {hands, body_.box.centre()}) {
            if (body_.grip == Grip::pole && way_.y == 0 && way_.x != 0 &&
                at(point).grip == Grip::cross &&
                at(point + Point{way_.x * tile_size, 0}).offers(Grip::bar) &&
                shift({0, point.y + way_to_middle(point).y - hands.y})) {
                body_.grip = Grip::bar;
            }
        }
    }

    [[nodiscard]] bool steps_off() const {
        const Box aside = body_.box.moved({way_.x * stepping_off.x, 0});
        return body_.grip == Grip::ladder && way_.x != 0 && way_.y == 0 &&
               !is_blocked(solids_, aside) &&
               clearance_below(solids_, {aside.centre().x, aside.y, 1, aside.height},
                               stepping_off.y) < stepping_off.y;
    }

    /// A jump that is waiting is then made as from a ledge, unless down is held.
    void let_go() {
        body_.grip = Grip::none;
        body_.velocity = {tick_.tuning.run.speed * way_.x, 0};
        hero_.regrip_ticks = tuning_.regrip_ticks;
        if (way_.y > 0) {
            hero_.buffer_ticks = hero_.grace_ticks = 0;
        }
    }

    /// The hero stops at a bar's end, unless the bar itself is moving that way.
    void shimmy() {
        body_.velocity = {tuning_.bar_speed * way_.x, 0};
        body_.remainder.x += hero_.lent.x;
        const int distance = take_whole_pixels(body_).x;
        const Point step{sign(side_of(distance)), 0};
        for (int left = std::abs(distance); left > 0; --left) {
            if ((!holds(Grip::bar, body_.box.moved(step)) && hero_.lent.x * step.x <= 0) ||
                !shift(step)) {
                body_.contacts.wall = side_of(step.x);
            }
        }
    }

    void shin() {
        shift(
            {std::clamp(way_to_middle(body_.box.centre()).x, -centring_speed, centring_speed), 0});
        body_.velocity = {0, (way_.y < 0 ? tuning_.speed : tuning_.slide_speed) * way_.y};
        body_.remainder.y += hero_.lent.y;
        const int distance = take_whole_pixels(body_).y;
        for (int left = std::abs(distance); left > 0 && body_.grip != Grip::none; --left) {
            distance < 0 ? go_up() : go_down();
        }
    }

    void stand() {
        body_.grip = Grip::none;
        body_.velocity = body_.remainder = {};
        body_.contacts.floor = true;
    }

    void go_up() {
        const bool is_last = !holds(body_.grip, body_.box.moved({0, -1}));
        if ((is_last && body_.grip == Grip::pole) || !shift({0, -1})) {
            body_.velocity.y = 0;
        } else if (is_last) {
            stand();
        }
    }

    void go_down() {
        const bool goes_on = at(body_.box.feet()).offers(body_.grip);
        if ((!goes_on && is_supported(solids_, body_.box)) || !shift({0, 1})) {
            stand();
        } else if (!holds(body_.grip, body_.box)) {
            body_.grip = Grip::none;
        }
    }

    Tick& tick_;
    const ClimbTuning& tuning_;
    Hero& hero_;
    Body& body_;
    const Solids solids_;
    const Point way_;
};

} // namespace

Point held_point(const Body& hero) {
    return hero.grip == Grip::bar ? hands_of(hero.box) : hero.box.centre();
}

bool climb(Tick& tick, Input input) {
    Hero& hero = tick.world.hero;
    if (!tick.room.has_traits || hero.vitals.is_helpless() || hero.labour == Labour::carry ||
        hero.force != Force::none) {
        hero.body.grip = Grip::none;
        return false;
    }
    Climber climber{tick, input};
    climber.take_hold();
    if (hero.body.grip == Grip::none) {
        return false;
    }
    climber.move();
    return hero.body.grip != Grip::none;
}

} // namespace afterglow
