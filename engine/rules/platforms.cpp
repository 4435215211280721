#include "engine/physics/cling.h"
#include "engine/physics/shove.h"
#include "engine/physics/sweep.h"
#include "engine/rules/systems.h"
#include "engine/world/rooms.h"

namespace afterglow {
namespace {

/// A seesaw that lifts a rider by this many pixels in a tick launches it.
constexpr int least_kick = 2;

/// Moves a platform's entity to where it will be after this tick. Its block stays behind.
void advance(Tick& tick, const Mover& mover) {
    const PlatformPart& part = *tick.content[mover.entity->parts].platform;
    Body& body = mover.entity->body;
    if (mover.entity->pinned) {
        follow_pin(tick, *mover.entity);
        const Point way = body.box.corner() - mover.start.box.corner();
        body.velocity = {std::clamp(way.x, -any_speed.max, any_speed.max),
                         std::clamp(way.y, -any_speed.max, any_speed.max)};
        return;
    }
    if (part.to == Vec2{}) { // with no path, it goes where its tree steers it
        body.box = body.box.moved(take_whole_pixels(body));
        return;
    }
    const int now = tick.world.room_tick;
    const Vec2 from = platform_offset(part, now);
    const Vec2 to = platform_offset(part, now + 1);
    body.velocity = to - from;
    body.remainder = to - exact(to.rounded());
    body.box = Box::standing_at(mover.entity->home, body.box.size()).moved(to.rounded());
    if (!part.eases && from != to && to == part.to * tile_size) {
        tick.announce(Cue::slam, body.box.feet());
    }
}

/// The mover that takes the body along, or null. There is only one, or a rider across two would go
/// twice as far.
const Mover* carrier_of(const Tick& tick, const Body& body) {
    const Point down = outward(body.foothold);
    const Point along{std::abs(down.y), std::abs(down.x)};
    const Box sole = body.box.moved(down - along).joined(body.box.moved(down + along));
    for (const Mover& mover : tick.movers) {
        const Block& block = mover.start;
        const bool bears = body.foothold == Face::none || block.ramp
                               ? stands_on(body.box, block)
                               : block.box.overlaps(sole) && !block.box.overlaps(body.box);
        if (bears && mover.entity->body.plane == body.plane && !tick.top_down) {
            return &mover;
        }
    }
    return nullptr;
}

/// What clings goes with its platform whichever side it is on, for as long as there is room.
void cling_on(const Tick& tick, const Mover& carrier, Body& body) {
    const Point way = carrier.entity->body.box.corner() - carrier.start.box.corner();
    Block& block = tick.blocks[&carrier - tick.movers.data()];
    const Box end = carrier.entity->body.box;
    block.box = {};
    static_cast<void>(sweep(tick.solids(body.plane), body.box, {way.x, std::min(way.y, 0)}));
    for (int left = way.y; left > 0 && !is_blocked(tick.solids(body.plane), body.box.moved({0, 1}));
         --left) {
        ++body.box.y;
    }
    block.box = block.solid && end.overlaps(body.box) ? carrier.start.box : end;
}

void ride_seesaw(Tick& tick, const Mover& mover, Block& block, Body& body) {
    const auto way =
        tilt(tick.solids(body.plane), block, block_of(tick.content, *mover.entity), body.box);
    const Fixed fling = tick.content[mover.entity->parts].rigid->fling;
    if (way && *way <= -least_kick && fling > 0) {
        body.velocity.y = std::min(body.velocity.y, -fling);
        body.contacts.floor = false;
        tick.announce(Cue::spring, body.box.feet());
    }
}

/// Plays the movers' moves out against one body, and puts the blocks back. Gives what crushed it,
/// or null.
Entity* ride_out(Tick& tick, Body& body, int slip) {
    const Mover* carrier = carrier_of(tick, body);
    if (carrier != nullptr && body.foothold != Face::none && !carrier->start.ramp) {
        cling_on(tick, *carrier, body);
    }
    Entity* crusher = nullptr;
    for (std::size_t i = 0; i < tick.blocks.size(); ++i) {
        Block& block = tick.blocks[i];
        const Mover& mover = tick.movers[i];
        const Point delta = mover.entity->body.box.corner() - block.box.corner();
        if (mover.entity->body.plane != body.plane) {
            continue;
        }
        if (block.ramp) {
            ride_seesaw(tick, mover, block, body);
        } else if (!shove(tick.solids(body.plane), block, delta, body.box,
                          {&mover == carrier, slip, !tick.top_down})) {
            crusher = crusher != nullptr && !crusher->has(role::platform) ? crusher : mover.entity;
        }
    }
    for (std::size_t i = 0; i < tick.blocks.size(); ++i) {
        tick.blocks[i] = tick.movers[i].start;
    }
    return crusher;
}

/// A crate is too light to crush the hero, and stays where it was instead.
void move_hero_with_platforms(Tick& tick) {
    Hero& hero = tick.world.hero;
    if (const Mover* carrier = carrier_of(tick, hero.body);
        carrier != nullptr && hero.body.contacts.floor) {
        const Vec2 velocity = carrier->entity->body.velocity;
        if (carrier->entity->has(role::platform) ? velocity != Vec2{}
                                                 : velocity.rounded() != Point{}) {
            lend_speed(tick, velocity);
        }
    }
    const Body before = hero.body;
    Entity* crusher = ride_out(tick, hero.body, tick.tuning.jump.corner_slip);
    while (crusher != nullptr && !crusher->has(role::platform)) {
        crusher->body.box = std::ranges::find(tick.movers, crusher, &Mover::entity)->start.box;
        crusher->body.velocity = crusher->body.remainder = {};
        hero.body = before;
        crusher = ride_out(tick, hero.body, tick.tuning.jump.corner_slip);
    }
    if (crusher != nullptr) {
        kill_hero(tick);
    } else if (hero.body.velocity.y < before.velocity.y) { // a seesaw has kicked
        hero.hold_ticks = hero.grace_ticks = 0;
    }
}

bool is_mover(const Tick& tick, const Entity& entity) {
    const Parts& parts = tick.content[entity.parts];
    return parts.platform ? !(parts.platform->opens && entity.lit)
                          : parts.rigid->bears() && entity.handling == Handling::none;
}

} // namespace

void gather_movers(Tick& tick) {
    auto& blocks = tick.block_space.items;
    auto& movers = tick.mover_space.items;
    std::size_t count = 0;
    int roles = 0;
    for (const Plane plane : {Plane::back, Plane::front}) {
        tick.blocks_at_back = count;
        if (plane == Plane::front && !tick.room.has_front()) {
            break;
        }
        for (Entity& entity : tick.world.entities) {
            roles |= entity.roles;
            if (entity.has(role::platform | role::rigid) && entity.body.plane == plane &&
                count < blocks.size() && is_mover(tick, entity)) {
                blocks[count] = block_of(tick.content, entity);
                movers[count] = {&entity, blocks[count]};
                ++count;
            }
        }
    }
    tick.roles = roles;
    tick.blocks = {blocks.data(), count};
    tick.movers = {movers.data(), count};
}

void move_platforms(Tick& tick) {
    if (tick.any_door_moved) {
        gather_movers(tick);
    }
    for (const Mover& mover : tick.movers) {
        if (mover.entity->has(role::platform)) {
            advance(tick, mover);
        }
    }
    move_loose_things(tick);
    if (tick.movers.empty()) {
        return;
    }
    move_hero_with_platforms(tick);
    for (Entity& entity : tick.world.entities) {
        if (tick.content[entity.parts].weight && ride_out(tick, entity.body, 0) != nullptr) {
            lose(tick, entity);
        }
    }
    for (std::size_t i = 0; i < tick.blocks.size(); ++i) {
        tick.blocks[i] = block_of(tick.content, *tick.movers[i].entity);
    }
}

} // namespace afterglow
