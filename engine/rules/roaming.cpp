#include "engine/base/angles.h"
#include "engine/rules/systems.h"

namespace afterglow {

void roam(Tick& tick, Input input) {
    const RoamTuning& tuning = tick.tuning.roam;
    Hero& hero = tick.world.hero;
    Body& body = hero.body;
    body.grip = Grip::none;
    if (hero.hop_ticks > 0) {
        body.velocity = exact(body.ahead()) * tuning.speed;
        if (hero.hop_ticks == 1) {
            tick.announce(Cue::land, body.box.feet(), body.facing);
        }
        return;
    }
    const Point way = input.way();
    const bool diagonal = way.x != 0 && way.y != 0;
    const Fixed speed =
        (hero.swims ? tick.tuning.swim.speed : tuning.speed) * (diagonal ? slant : 1);
    body.velocity = approach(body.velocity, exact(way) * speed, tuning.acceleration);
    if (diagonal && abs(body.velocity.x) == abs(body.velocity.y)) {
        body.remainder.y = body.remainder.x * (way.x * way.y); // a straight line, not a staircase
    }
    // On a diagonal the hero goes on facing the way that was held first.
    body.head(diagonal && body.ahead().y == way.y ? Point{way.x, 2 * way.y} : way);
}

} // namespace afterglow
