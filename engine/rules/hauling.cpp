#include "engine/rules/systems.h"
#include "engine/world/handle.h"

/// \file
/// Pushing and pulling crates, and lifting and throwing vases.

namespace afterglow {
namespace {

/// In pixels: how far ahead the hero can lift a thing or get hold of a crate, and how much of a
/// crate must be in the hero's way.
constexpr int lifting_reach = 6;
constexpr int gripping_reach = 3;
constexpr int least_purchase = 6;
/// A load rests this far over the hero's body, and gets there at this many pixels a tick.
constexpr int load_height = 5;
constexpr int lifting_speed = 4;

/// The loose thing that passes `test` and has most of itself in `area`, or null.
template <class Test>
Entity* thing_in(Tick& tick, const Box& area, Test&& test) {
    Entity* found = nullptr;
    int most = 0;
    for (Entity& entity : tick.world.entities) {
        if (const Box shared = entity.body.box.clipped(area);
            entity.has(role::rigid) && !shared.empty() && shared.width * shared.height > most &&
            entity.body.plane == tick.world.hero.body.plane && !entity.pinned &&
            entity.handling == Handling::none && test(*tick.content[entity.parts].rigid, shared)) {
            found = &entity;
            most = shared.width * shared.height;
        }
    }
    return found;
}

Entity* crate_toward(Tick& tick, Point way, int reach) {
    const auto is_square_on = [&](const RigidPart& part, const Box& shared) {
        return part.solid && (way.x != 0 ? shared.height : shared.width) >= least_purchase;
    };
    return way == Point{}
               ? nullptr
               : thing_in(tick, tick.world.hero.body.box.moved(way * reach), is_square_on);
}

bool lift(Tick& tick) {
    Hero& hero = tick.world.hero;
    const Box& box = hero.body.box;
    const Box reach = box.joined(box.moved(hero.body.ahead() * lifting_reach)).grown(1);
    Entity* thing = thing_in(
        tick, reach, [](const RigidPart& part, const Box& /*shared*/) { return part.lifts; });
    if (thing == nullptr) {
        return false;
    }
    thing->handling = Handling::carried;
    thing->body.velocity = thing->body.remainder = {};
    thing->tumble = {};
    hero.labour = Labour::carry;
    hero.load = thing->guid;
    hero.hand = Hand::none;
    hero.uses = false;
    tick.announce(Cue::lift, thing->body.box.centre());
    gather_movers(tick);
    return true;
}

/// False if there is no room for it.
bool set_down(Tick& tick, Entity& load) {
    const Body& body = tick.world.hero.body;
    const Point ahead = body.ahead();
    const Point both = body.box.size() + load.body.box.size();
    const Point way{ahead.x * (both.x / 2 + 1),
                    ahead.y < 0 ? -body.box.height : ahead.y * load.body.box.height};
    const auto place = nearest_opening(
        tick.round_hero(), Box::standing_at(body.box.feet() + way, load.body.box.size()),
        lifting_reach);
    if (!place || place->overlaps(body.box)) {
        return false;
    }
    load.body.box = *place;
    load.handling = Handling::none;
    tick.announce(Cue::thud, place->feet());
    return true;
}

/// False if there is no room for it.
bool hurl(Tick& tick, Entity& load, Fixed effort) {
    const HaulTuning& tuning = tick.tuning.haul;
    const Hero& hero = tick.world.hero;
    const Body& body = hero.body;
    const Box in_hand = Box::standing_at(body.box.feet(), load.body.box.size());
    const int rise = body.box.height + load_height;
    auto place = nearest_opening(tick.round_hero(), in_hand, lifting_reach);
    if (!place) {
        return false;
    }
    const bool high = hero.holds(Button::up) && !tick.top_down;
    const Vec2 ahead = exact(body.ahead()) * (tuning.throw_speed * effort / (high ? 2 : 1));
    const Fixed lift = tuning.throw_lift * effort * (high ? 2 : 1);
    load.handling = Handling::thrown;
    load.body.velocity =
        ahead + Vec2{body.velocity.x / 2, tick.top_down ? body.velocity.y / 2 : -lift};
    load.body.box =
        place->moved({0, tick.top_down ? 0 : -clearance_above(tick.round_hero(), *place, rise)});
    load.tumble =
        tick.top_down ? Tumble{.angle = {}, .spin = {}, .height = rise, .climb = lift} : Tumble{};
    tick.announce(Cue::hurl, load.body.box.centre(), body.facing);
    return true;
}

void carry(Tick& tick, Entity& load) {
    Hero& hero = tick.world.hero;
    const bool wants_rid = hero.uses || hero.wanted_ticks > 0;
    const bool gently = !tick.top_down && hero.holds(Button::down);
    hero.uses = false;
    hero.wanted_ticks = 0;
    if (hero.vitals.is_helpless()
            ? hurl(tick, load, 0)
            : wants_rid && (gently ? set_down(tick, load) : hurl(tick, load, 1))) {
        hero.labour = Labour::none;
        hero.load = 0;
        gather_movers(tick);
    }
}

/// With the use button held the hero keeps hold of the crate ahead, and can back away with it.
void haul(Tick& tick, Input input) {
    Hero& hero = tick.world.hero;
    const Point ahead = hero.body.ahead();
    const Point held = tick.top_down ? input.way() : Point{input.way().x, 0};
    const int effort = held.x * ahead.x + held.y * ahead.y;
    const bool grips = input.has(Button::use);
    Entity* crate =
        grips || effort > 0 ? crate_toward(tick, ahead, grips ? gripping_reach : 2) : nullptr;
    if (crate == nullptr) {
        return;
    }
    hero.labour = effort > 0 ? Labour::push : Labour::pull;
    hero.load = crate->guid;
    const bool is_cornered =
        effort < 0 &&
        obstacle_at(tick.round_hero(), hero.body.box.moved(ahead * -2)) >= Obstacle::wall;
    if (effort != 0 && !is_cornered) {
        const HaulTuning& tuning = tick.tuning.haul;
        hasten(crate->body, exact(ahead * effort), tuning.speed,
               tuning.strength / tick.content[crate->parts].rigid->mass);
    }
}

} // namespace

Entity* carried_load(World& world) {
    Handle handle{world.hero.load};
    Entity* load = world.hero.labour == Labour::carry ? resolve(world, handle) : nullptr;
    return load != nullptr && load->handling == Handling::carried ? load : nullptr;
}

void handle_loads(Tick& tick, Input input) {
    Hero& hero = tick.world.hero;
    if (Entity* load = carried_load(tick.world)) {
        carry(tick, *load);
        return;
    }
    hero.labour = Labour::none;
    hero.load = 0;
    if ((tick.roles & role::rigid) == 0 || hero.vitals.is_helpless() ||
        hero.body.grip != Grip::none) {
        return;
    }
    if (!(hero.uses && lift(tick)) && (hero.body.contacts.floor || hero.swims)) {
        haul(tick, input);
    }
}

void bring_load(Tick& tick) {
    const Hero& hero = tick.world.hero;
    if (Entity* load = carried_load(tick.world)) {
        Box& box = load->body.box;
        const int wanted = load_height + box.height;
        const int headroom = tick.top_down
                                 ? wanted
                                 : clearance_above({tiles_of(tick.content[tick.world.room],
                                                             hero.body.plane, tick.world.holes)},
                                                   hero.body.box, wanted);
        const Point feet{hero.body.box.centre().x, hero.body.box.y - headroom + box.height};
        box = Box::standing_at(
            {feet.x,
             std::max(feet.y, std::min(box.bottom(), hero.body.box.bottom()) - 2 * lifting_speed)},
            box.size());
        load->body.plane = hero.body.plane;
    }
}

} // namespace afterglow
