#include "engine/solve/targets.h"

#include "engine/world/handle.h"

namespace afterglow {
namespace {

constexpr int deed_reach = 2 * tile_size;

/// Whether progress that is made with the hero's middle here may be the target's doing.
bool is_by(const Target& target, Point centre) {
    return target.box.grown(deed_reach).contains(centre);
}

} // namespace

void Targets::find_exits(const Bound& bound, const Room& other) {
    const Point size = content_.hero().body.size;
    const Box there = other.bounds_on_map().moved(Point{} - room_.origin).tiles();
    const std::size_t first = all.size();
    for_each_point(there.clipped(room_.tiles.area().grown(1)), [&](Point cell) {
        const Box box = Box{cell.x, cell.y, 1, 1}.scaled(tile_size);
        const Bitmap& touched = bound.reach.visits().at(start_.room.index).touched;
        if (!bound.is_cut_short && !touched.any_in(box.moved(Point{} - size / 2))) {
            return;
        }
        if (all.size() > first && all.back().box.grown(1).overlaps(box)) {
            all.back().box = all.back().box.joined(box);
        } else {
            all.push_back({Target::Kind::exit, box, name_of(other)});
        }
    });
}

void Targets::find(const Bound& bound) {
    for (const Id<Room> other : room_.neighbours) {
        find_exits(bound, content_[other]);
    }
    for (const Entity& entity : start_.entities) {
        const Parts& parts = content_[entity.parts];
        if (parts.goal && bound.may_finish) {
            all.push_back({Target::Kind::goal,
                           open_part(room_, tiles_of(room_, entity.body.plane, start_.holes),
                                     entity.body.box),
                           goal_name});
        } else if (parts.warp && parts.link && parts.link->room != start_.room &&
                   bound.may_meet(entity.guid) && bound.may_leave) {
            all.push_back(
                {Target::Kind::exit, entity.body.box, name_of(content_[parts.link->room])});
        } else if (lore_.is_needed(entity)) {
            all.push_back({Target::Kind::drop, entity.body.box, entity.guid});
        }
    }
    for (const Lore::RoomLore::Role& role : lore_[start_.room].roles) {
        if (presence_of(content_, start_, start_.room, role.guid) != Presence::destroyed) {
            add_targets_of(role, bound);
        }
    }
}

bool Targets::is_worth_taking(const Lore::RoomLore::Role& role) const {
    const PickupPart& pickup = *content_[role.placement->parts].pickup;
    World taken = start_;
    if (pickup.gear) {
        taken.gear.add(content_, pickup.gear, pickup.count);
    }
    return !pickup.gear || pickup.then || chart_.has_progressed(taken);
}

void Targets::add_targets_of(const Lore::RoomLore::Role& role, const Bound& bound) {
    const auto add_if = [&](bool is_wanted, Target::Kind kind) {
        if (is_wanted) {
            all.push_back({kind, role.placement->box(), role.guid});
        }
    };
    const auto is = [&](int parts) { return (role.parts & parts) != 0; };
    const bool is_pickup = content_[role.placement->parts].pickup.has_value();
    const bool is_near = bound.may_meet(role.guid);
    add_if(is(part::quarry) && start_.gear.in(Hand::weapon), Target::Kind::quarry);
    add_if(is(part::milestone) && !is(part::quarry) && !is_pickup && bound.may_stir(role.guid),
           Target::Kind::deed);
    const bool is_on_way =
        is_pickup ? is(part::milestone) && is_worth_taking(role)
                  : is(part::machinery | part::usable | part::checkpoint) && !is(part::quarry);
    add_if(is_near && (is_on_way || is(part::prize)),
           is_on_way ? Target::Kind::role : Target::Kind::prize);
}

bool Targets::is_hit(const Target& target) const {
    const auto takes_it = [&](const Outcome& outcome) {
        if (target.kind != Target::Kind::deed) {
            return target.kind == Target::Kind::goal ? outcome.finishes : !outcome.changes.empty();
        }
        return content_[find_placement(room_, target.guid)->parts].persists()
                   ? std::ranges::count(outcome.changes, target.guid, &Fact::guid) > 0
                   : !outcome.changes.empty() && is_by(target, outcome.end);
    };
    switch (target.kind) {
    case Target::Kind::goal:
    case Target::Kind::deed:
    case Target::Kind::drop:
        return std::ranges::any_of(survey_.outcomes, takes_it);
    case Target::Kind::exit:
        return chart_.has_left_by(target.box.grown(tile_size + content_.hero().body.size.y));
    case Target::Kind::quarry:
        return target.is_done;
    default:
        return chart_.has_met(target.guid);
    }
}

bool Targets::is_reached(const Target& target, const World& world) const {
    const bool is_here = world.room == start_.room;
    const Entity* entity = is_here ? resolve(world, {target.guid}) : nullptr;
    const Point centre = world.hero.body.box.centre() + content_[world.room].origin - room_.origin;
    switch (target.kind) {
    case Target::Kind::goal:
        return world.hero.fate == Fate::goal;
    case Target::Kind::deed:
        return is_here && is_by(target, centre) && chart_.has_progressed(world);
    case Target::Kind::exit:
        return !is_here && (target.box.grown(tile_size).contains(centre) ||
                            std::ranges::count(room_.neighbours, world.room) == 0);
    default:
        if (entity != nullptr && content_[entity->parts].checkpoint) {
            return world.checkpoint == target.guid;
        }
        return entity == nullptr
                   ? is_here && presence_of(content_, world, world.room, target.guid) ==
                                    Presence::destroyed
                   : !content_[entity->parts].pickup &&
                         world.hero.body.box.grown(entity->has(role::platform) ? 1 : 0)
                             .overlaps(entity->body.box);
    }
}

Errand errand_onward(const Lore& lore, Id<Room> id) {
    const Content& content = lore.content;
    const Room& room = content[id];
    const auto is_later = [&lore, id](Id<Room> other) {
        return std::ranges::find(lore.rooms, other) > std::ranges::find(lore.rooms, id);
    };
    std::vector<Box> boxes = goals_in(content, room);
    const bool has_goal = !boxes.empty();
    for (const Id<Room> other : has_goal ? std::span<const Id<Room>>{} : room.neighbours) {
        boxes.push_back(
            is_later(other) ? content[other].bounds_on_map().moved(Point{} - room.origin) : Box{});
    }
    for (const Placement& placement : has_goal ? std::span<const Placement>{} : room.placements) {
        const Parts& parts = content[placement.parts];
        boxes.push_back(parts.warp && parts.link && is_later(parts.link->room) ? placement.box()
                                                                               : Box{});
    }
    std::erase(boxes, Box{});
    return {boxes, [=](const World& world, Footing& /*footing*/) {
                return world.hero.fate == Fate::goal || (!has_goal && is_later(world.room));
            }};
}

} // namespace afterglow
