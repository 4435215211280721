#include "engine/physics/shove.h"
#include "engine/physics/sweep.h"
#include "engine/rules/systems.h"
#include "engine/world/rooms.h"

namespace afterglow {
namespace {

/// Moves a platform's entity to where it will be after this tick. Its block stays behind.
void advance(Tick& tick, const Mover& mover) {
    const PlatformPart& part = *mover.part;
    Body& body = mover.entity->body;
    if (mover.entity->pinned) {
        follow_pin(tick, *mover.entity);
        const Point way = body.box.corner() - mover.start.corner();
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
    body.velocity = {to.x - from.x, to.y - from.y};
    body.box = Box::standing_at(mover.entity->home, body.box.size())
                   .moved({to.x.rounded(), to.y.rounded()});
    if (!part.eases && from != to && to == Vec2{part.to.x * tile_size, part.to.y * tile_size}) {
        tick.announce(Cue::slam, body.box.feet());
    }
}

/// The platform that takes the body along, or `blocks.size()`. There is only one, or a rider
/// across two would go twice as far.
std::size_t carrier_of(const Tick& tick, const Body& body) {
    const auto under = [&](const Block& block) { return stands_on(body.box, block.box); };
    return std::ranges::find_if(tick.blocks, under) - tick.blocks.begin();
}

/// Plays the platforms' moves out against one body, and puts the blocks back. False if crushed.
bool ride_out(Tick& tick, Body& body, int slip) {
    const std::size_t carrier = carrier_of(tick, body);
    bool alive = true;
    for (std::size_t i = 0; i < tick.blocks.size(); ++i) {
        Block& block = tick.blocks[i];
        const Point delta = tick.movers[i].entity->body.box.corner() - block.box.corner();
        alive &=
            shove(tick.solids(), block, delta, body.box, {.carries = i == carrier, .slip = slip});
    }
    for (std::size_t i = 0; i < tick.blocks.size(); ++i) {
        tick.blocks[i].box = tick.movers[i].start;
    }
    return alive;
}

void move_hero_with_platforms(Tick& tick) {
    Hero& hero = tick.world.hero;
    if (const std::size_t carrier = carrier_of(tick, hero.body);
        carrier < tick.movers.size() && hero.body.contacts.floor) {
        if (const Vec2 velocity = tick.movers[carrier].entity->body.velocity; velocity != Vec2{}) {
            hero.lent = velocity;
            hero.lent_ticks = tick.tuning.jump.lend_ticks + 1;
        }
    }
    if (!ride_out(tick, hero.body, tick.tuning.jump.corner_slip)) {
        kill_hero(tick);
    }
}

} // namespace

void gather_platforms(Tick& tick) {
    auto& blocks = tick.block_space.items;
    auto& movers = tick.mover_space.items;
    std::size_t count = 0;
    for (Entity& entity : tick.world.entities) {
        if (entity.is_platform && count < blocks.size()) {
            const PlatformPart& part = *tick.content[entity.parts].platform;
            blocks[count] = {entity.body.box, part.solid};
            movers[count] = {&entity, &part, entity.body.box};
            ++count;
        }
    }
    tick.blocks = {blocks.data(), count};
    tick.movers = {movers.data(), count};
}

void move_platforms(Tick& tick) {
    if (tick.movers.empty()) {
        return;
    }
    for (const Mover& mover : tick.movers) {
        advance(tick, mover);
    }
    move_hero_with_platforms(tick);
    for (Entity& entity : tick.world.entities) {
        if (tick.content[entity.parts].weight && !ride_out(tick, entity.body, 0)) {
            lose(tick, entity);
        }
    }
    for (std::size_t i = 0; i < tick.blocks.size(); ++i) {
        tick.blocks[i].box = tick.movers[i].entity->body.box;
    }
}

} // namespace afterglow
