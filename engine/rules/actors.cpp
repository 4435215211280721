#include "engine/physics/sweep.h"
#include "engine/rules/systems.h"

namespace afterglow {
namespace {

bool faces_ledge(const Tick& tick, const Entity& entity) {
    const Box& box = entity.body.box;
    const int ahead = entity.body.facing == Side::left ? box.x - 1 : box.right();
    const int reach = box.width + 2; // as far as a 1:1 slope falls under the box
    return clearance_below(tick.solids(), {ahead, entity.last_floor - 1, 1, 1}, reach) == reach;
}

void patrol(Tick& tick, Entity& entity, const PatrolPart& part) {
    Body& body = entity.body;
    if (body.contacts.floor) {
        entity.last_floor = body.box.bottom();
    }
    const bool fallen = body.box.bottom() > entity.last_floor;
    if (body.contacts.wall == body.facing ||
        (part.minds_ledges && !fallen && faces_ledge(tick, entity))) {
        body.facing = opposite(body.facing);
    }
    if (part.hop_speed > 0 && body.contacts.floor &&
        (tick.world.room_tick + part.hop_phase) % part.hop_ticks == 0) {
        body.velocity.y = -part.hop_speed;
        tick.announce(Cue::hop, body.box.feet(), body.facing);
    }
    body.velocity.x = part.speed * sign(body.facing);
}

/// Doorways are for the hero alone.
void keep_inside(const Box& bounds, Body& body) {
    const int x = std::max(std::min(body.box.x, bounds.right() - body.box.width), 0);
    if (x != body.box.x) {
        body.contacts.wall = side_of(body.box.x - x);
        body.box.x = x;
    }
}

} // namespace

void run_patrols(Tick& tick) {
    for (Entity& entity : tick.world.entities) {
        if (const auto& part = parts_of(tick.room, entity).patrol) {
            patrol(tick, entity, *part);
        }
    }
}

void move_bodies(Tick& tick) {
    const Solids solids = tick.solids();
    const Box bounds = tick.room.bounds();
    for (Entity& entity : tick.world.entities) {
        const auto& weight = parts_of(tick.room, entity).weight;
        if (!weight) {
            continue;
        }
        Body& body = entity.body;
        body.velocity.y = std::min(body.velocity.y + weight->gravity, weight->fall_speed);
        move_body(solids, body);
        keep_inside(bounds, body);
        if (body.box.y >= bounds.bottom()) {
            tick.destroy(entity);
        }
    }
}

void remove_destroyed(Tick& tick) {
    if (tick.any_destroyed) {
        std::erase_if(tick.world.entities, [](const Entity& entity) { return entity.guid == 0; });
    }
}

} // namespace afterglow
