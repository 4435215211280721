#include "engine/check/check.h"
#include "engine/replay/fingerprint.h"
#include "engine/solve/tactics.h"
#include "engine/world/handle.h"

#include "engine/physics/solids.h"
#include "engine/rules/step.h"
#include "engine/solve/distance_field.h"
#include "engine/world/rooms.h"

#include <fmt/core.h>

namespace afterglow {
namespace {

/// Whether the room was understood well enough to be played.
bool is_whole(const Content& content, const Room& room, const Diagnostics& faults) {
    const auto is_known = [](const Placement& placement) { return bool{placement.type}; };
    return content.manifest.hero && !room.back.shapes.area().empty() &&
           !faults.any_in_file_of(room.place) && std::ranges::all_of(room.placements, is_known);
}

void check_spawn(const Content& content, Id<Room> room, const Placement& spawn,
                 Diagnostics& faults) {
    World world = start_world(content, {.room = room}, spawn);
    const std::string what = quote(spawn.type.name);
    if (is_blocked({tiles_of(content[room], spawn.plane)}, world.hero.body.box)) {
        faults.error(spawn.place, fmt::format("this {} puts the hero inside solid ground; x and y "
                                              "name the open cell that it stands in",
                                              what));
        return;
    }
    Events events;
    while (world.tick < ticks_per_second && world.hero.fate == Fate::running) {
        step(content, world, {}, events);
    }
    if (world.hero.fate == Fate::dead) {
        faults.error(spawn.place,
                     fmt::format("a hero who stands still at this {} dies after {} ticks; expected "
                                 "a safe place for a second",
                                 what, world.tick));
    }
}

/// Only the active room's entities exist, so a rider who was taken out of it would be dropped.
void check_path(const Content& content, const Room& room, const Placement& platform,
                Diagnostics& faults) {
    const Vec2 to = content[platform.parts].platform->to;
    const Box rider = Box{0, 0, platform.box().width, 1}.moved(
        platform.box().corner() + room.origin - Point{0, content.hero().body.size.y / 2});
    const Box way =
        rider.joined(rider.moved({(to.x * tile_size).rounded(), (to.y * tile_size).rounded()}));
    for (const Id<Room> other : room.neighbours) {
        if (way.overlaps(content[other].bounds_on_map())) {
            faults.error(platform.place,
                         fmt::format("this {} would take its rider into room {}, where it does not "
                                     "exist; expected a path inside its own room",
                                     quote(platform.type.name), quote(content[other].id)));
        }
    }
}

void check_warp(const Content& content, const Placement& warp, Diagnostics& faults) {
    const auto& link = content[warp.parts].link;
    if (!link) {
        faults.error(warp.place,
                     fmt::format(R"(this {} leads nowhere; expected <link to="ID"/> inside it)",
                                 quote(warp.type.name)));
        return;
    }
    const Placement* end = end_of_warp(content, content[warp.parts]);
    if (end == &warp) {
        faults.error(link->place, "this leads to itself; expected the id of another entity");
    } else if (end != nullptr && !content[link->room].back.shapes.area().empty() &&
               is_blocked({tiles_of(content[link->room], end->plane)},
                          Box::standing_at(end->feet(), content.hero().body.size))) {
        faults.error(link->place, fmt::format("this would put the hero inside solid ground at {}",
                                              end->place.text()));
    }
}

/// A room knows its neighbours' tiles but not their entities, so the hero would come in inside it.
void check_doorway(const Content& content, const Room& room, const Placement& block,
                   Diagnostics& faults) {
    const Point hero = content.hero().body.size;
    const Box box = block.box();
    const Box reach = room.is_top_down()
                          ? box.grown(hero.y)
                          : Box{box.x - hero.x, box.y, box.width + 2 * hero.x, box.height};
    const Box cells = reach.tiles().clipped(room.back.shapes.area());
    for (const Id<Room> other : room.neighbours) {
        bool is_open = false;
        for_each_point(
            cells.clipped(content[other].bounds_on_map().moved(Point{} - room.origin).tiles()),
            [&](Point cell) { is_open |= room.ground(block.plane).shapes[cell] != Shape::solid; });
        if (is_open) {
            faults.error(block.place,
                         fmt::format("this {} leaves no space for a hero who comes in from room "
                                     "{}; expected it a tile further in",
                                     quote(block.type.name), quote(content[other].id)));
        }
    }
}

bool is_in_ground(const Content& content, const Room& room, const Placement& placement) {
    const Parts& parts = content[placement.parts];
    const Point centre = placement.box().centre();
    const bool collides = parts.weight || parts.rigid;
    return (collides || parts.pickup || parts.target) && !placement.buried &&
           is_blocked({tiles_of(room, placement.plane)},
                      collides ? placement.box() : Box{centre.x, centre.y, 1, 1});
}

void check_waypoint(const Content& content, const Room& room, const Waypoint& waypoint,
                    Diagnostics& faults) {
    static_cast<void>(script_of(waypoint, faults));
    if (!may_be_open(content, room, waypoint.cell)) {
        faults.error(
            waypoint.place,
            "this waypoint is inside solid ground; x and y name the open cell to stand in");
    }
}

void check_room(const Content& content, Id<Room> id, Diagnostics& faults) {
    const Room& room = content[id];
    for (const Waypoint& waypoint : room.waypoints) {
        check_waypoint(content, room, waypoint, faults);
    }
    const Placement* start = nullptr;
    for (const Placement& placement : room.placements) {
        const Parts& parts = content[placement.parts];
        if (parts.start && start != nullptr) {
            faults.error(placement.place,
                         fmt::format("a room has one start; there is another on line {}",
                                     start->place.line));
        }
        start = parts.start ? &placement : start;
        if (parts.platform) {
            check_path(content, room, placement, faults);
        }
        if ((parts.platform && parts.platform->solid) || (parts.rigid && parts.rigid->solid)) {
            check_doorway(content, room, placement, faults);
        }
        if (parts.warp) {
            check_warp(content, placement, faults);
        }
        if (parts.start || parts.checkpoint) {
            check_spawn(content, id, placement, faults);
        } else if (is_in_ground(content, room, placement)) {
            faults.error(placement.place,
                         fmt::format("this {} is inside solid ground; x and y name "
                                     "the open cell that it stands in",
                                     quote(placement.type.name)));
        }
    }
}

void check_course(const Content& content, const Course& course, Diagnostics& faults) {
    const Stage stage = course_stage(content, content.all<Course>().id_of(course));
    if (course.mode == Mode::speedrun && faults.ok() && has_loose_things(content, stage)) {
        faults.error(
            course.place,
            fmt::format(
                R"(course {} is ranked, so nothing <rigid> may be placed, dropped or thrown in it; )"
                R"(expected no crate, vase or bomb, or mode="training")",
                quote(course.id)));
    }
    if (check_start(content, stage, faults) && !has_goal(content, stage)) {
        faults.error(course.place, fmt::format("course {} has no goal; expected one in room {} or "
                                               "on its map",
                                               quote(course.id), quote(course.start.name)));
    }
}

} // namespace

bool check_start(const Content& content, const Stage& stage, Diagnostics& faults) {
    const Room& room = content[stage.room];
    if (spawn_of(content, stage.room) == nullptr) {
        faults.error(room.place,
                     fmt::format("room {} has nowhere to begin; expected an entity such "
                                 "as <entity type=\"start\" x=\"1\" y=\"1\"/>",
                                 quote(room.id)));
    }
    return spawn_of(content, stage.room) != nullptr;
}

void check_content(const Content& content, Diagnostics& faults) {
    const Catalog<Room>& rooms = content.all<Room>();
    const bool loaded = faults.ok();
    std::vector<bool> whole;
    for (const Room& room : rooms) {
        whole.push_back(is_whole(content, room, faults));
    }
    const auto are_whole = [&](const std::vector<Id<Room>>& ids) {
        return std::ranges::all_of(ids, [&](Id<Room> id) { return id && whole[id.index]; });
    };
    for (const Room& room : rooms) {
        if (whole[rooms.id_of(room).index]) {
            check_room(content, rooms.id_of(room), faults);
        }
    }
    for (const Course& course : content.all<Course>()) {
        const bool equipped =
            std::ranges::all_of(course.gear, [](Id<Gear> id) { return bool{id}; });
        if (course.start && equipped && are_whole(rooms_joined_to(content, course.start))) {
            check_course(content, course, faults);
        }
    }
    check_text(content, faults);
    check_names_in_sprites(content, faults);
    check_intent(content, faults);
    for (const Stage& stage : loaded ? stages_of(content) : std::vector<Stage>{}) {
        check_start(content, stage, faults);
    }
}

} // namespace afterglow
