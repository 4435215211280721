#include "engine/bound/actor.h"

#include "engine/world/building.h"
#include "engine/world/handle.h"
#include "engine/world/rooms.h"

namespace afterglow {
namespace {

/// What is spawned may be this far outside its room.
constexpr int outskirts = 1024;

void mark_running(const Behaviour& tree, const Entity& entity, int index, Actor& actor) {
    const Node& node = tree.nodes[index];
    actor.marks[index].runs = true;
    for (int child = 0; child < node.children; ++child) {
        const int cursor = entity.memory[node.slot];
        if (node.kind == NodeKind::parallel || child == std::abs(cursor) - 1) {
            mark_running(tree, entity, node.first + child, actor);
        }
        // Between two rounds or two states, the next has yet to start.
        actor.jumps_about |= node.kind == NodeKind::routine && cursor <= 0;
        actor.marks[index].loops |= cursor <= 0;
    }
}

Actor stray_actor(const Content& content, Id<Room> room, Id<EntityType> type, Id<Parts> parts) {
    Actor actor;
    actor.room = room;
    actor.type = type;
    actor.parts = parts;
    actor.area = everywhere_in(content[room]);
    actor.strays = true;
    const Id<Behaviour> tree = content[parts].compiled;
    actor.marks.resize(tree ? content[tree].nodes.size() : 0);
    return actor;
}

Actor actor_of(const Content& content, Id<Room> room, const Entity& entity) {
    const Parts& parts = content[entity.parts];
    Actor actor = stray_actor(content, room, entity.type, entity.parts);
    actor.guid = entity.guid;
    actor.body = entity.body;
    actor.lit = Range::only(entity.lit ? 1 : 0);
    actor.count = Range::only(entity.count);
    actor.is_from_hero = bool{entity.source};
    actor.is_away = entity.body.box.feet() != entity.home;
    const bool has_path = parts.platform && parts.platform->to != Vec2{};
    const bool walks = parts.weight && entity.body.contacts.floor;
    actor.strays = entity.pinned || (entity.body.velocity != Vec2{} && !has_path && !walks);
    actor.body.box =
        has_path ? Box::standing_at(entity.home, entity.body.box.size()) : entity.body.box;
    actor.area = actor.strays ? actor.area : actor.body.box;
    if (parts.compiled && entity.memory[0] == content[parts.compiled].signature) {
        actor.begins = false;
        mark_running(content[parts.compiled], entity, 0, actor);
    }
    return actor;
}

} // namespace

Box everywhere_in(const Room& room) {
    return room.bounds().grown(outskirts);
}

Actor spawned_actor(const Content& content, Id<Room> room, Id<EntityType> type) {
    return stray_actor(content, room, type, content[type].parts);
}

std::vector<Actor> actors_of(const Content& content, const World& world, Id<Room> room,
                             bool as_they_are) {
    std::vector<Actor> actors;
    const bool is_active = room == world.room;
    for (const Entity& entity : is_active ? world.entities : build_entities(content, world, room)) {
        actors.push_back(actor_of(content, room, entity));
    }
    for (const Placement& placement : content[room].placements) {
        const auto same = std::ranges::find(actors, placement.guid, &Actor::guid);
        const bool is_due_back = !content[placement.parts].persists() && !as_they_are;
        const bool is_hidden =
            same == actors.end() && placement.buried &&
            presence_of(content, world, room, placement.guid) == Presence::dormant;
        Actor fresh = actor_of(content, room, build_placed(content, placement));
        if (same != actors.end() && !as_they_are) { // it is built anew when the room is
            same->begins = true;
            if (is_due_back || content[placement.parts].health) {
                same->lit = same->lit.joined({});
                same->count = same->count.joined({});
                same->turns = same->body.facing != fresh.body.facing;
                same->strays |= same->body.box != fresh.body.box;
            }
        } else if (same == actors.end() && (is_hidden || is_due_back)) {
            fresh.is_buried = is_hidden;
            fresh.may_end = !is_hidden;
            actors.push_back(fresh);
        }
    }
    return actors;
}

} // namespace afterglow
