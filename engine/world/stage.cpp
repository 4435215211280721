#include "engine/world/stage.h"

#include "engine/world/handle.h"
#include "engine/world/rooms.h"

namespace afterglow {
namespace {

std::vector<Stage> stages_in_rooms(const Content& content) {
    std::vector<Stage> stages;
    for (const Id<Map> map : content.own_maps) {
        stages.push_back({.room = content[map].slots.front().room});
    }
    for (const Id<Room> room : content.own_rooms) {
        if (content.own_maps.empty() &&
            (content.own_rooms.size() == 1 || spawn_of(content, room) != nullptr)) {
            stages.push_back(room_stage(content, room));
        }
    }
    return stages;
}

} // namespace

Stage course_stage(const Content& content, Id<Course> course) {
    const std::vector<Ref<Gear>>& gear = content[course].gear;
    return {.course = course, .room = content[course].start, .gear = {gear.begin(), gear.end()}};
}

Stage room_stage(const Content& content, Id<Room> room) {
    Stage stage{.room = room};
    const auto is_goal = [&](const Placement& placement) {
        return content[placement.parts].goal.has_value();
    };
    const std::vector<Id<Room>> rooms = rooms_joined_to(content, room);
    if (room != rooms.back() && std::ranges::none_of(content[room].placements, is_goal)) {
        stage.exit = *(std::ranges::find(rooms, room) + 1);
    }
    return stage;
}

Result<Stage> with_gear(const Content& content, Stage stage,
                        const std::vector<std::string_view>& names) {
    stage.gear.clear();
    for (const std::string_view name : names) {
        const auto gear = look_up<Gear>(content, name);
        if (!gear) {
            return failure(gear.error());
        }
        if (std::ranges::count(stage.gear, *gear) == 0) {
            stage.gear.push_back(*gear);
        }
    }
    return stage;
}

std::vector<Stage> stages_of(const Content& content) {
    if (content.own_courses.empty() && !(content.own_maps.empty() && content.own_rooms.empty())) {
        return stages_in_rooms(content);
    }
    std::vector<Stage> stages;
    for (const Course& course : content.all<Course>()) {
        const Id<Course> id = content.all<Course>().id_of(course);
        if (content.own_courses.empty() || std::ranges::count(content.own_courses, id) > 0) {
            stages.push_back(course_stage(content, id));
        }
    }
    return stages;
}

const std::string& id_of(const Content& content, const Stage& stage) {
    return stage.course ? content[stage.course].id : content[stage.room].id;
}

const Placement* spawn_of(const Content& content, Id<Room> room) {
    const Placement* spawn = nullptr;
    for (const Placement& placement : content[room].placements) {
        if (content[placement.parts].start) {
            return &placement;
        }
        if (content[placement.parts].checkpoint &&
            (spawn == nullptr || placement.place.line < spawn->place.line)) {
            spawn = &placement;
        }
    }
    return spawn;
}

World start_world(const Content& content, const Stage& stage) {
    return start_world(content, stage, *spawn_of(content, stage.room));
}

World start_world(const Content& content, const Stage& stage, const Placement& spawn) {
    World world;
    activate_room(content, world, stage.room);
    world.exit = stage.exit;
    world.checkpoint = spawn.guid;
    world.checkpoint_room = stage.room;
    world.gear.refit(content);
    std::vector<Id<Gear>> gear = stage.gear; // a replay lists it in this order
    std::ranges::sort(gear, {}, [&](Id<Gear> id) { return std::string_view{content[id].id}; });
    for (const Id<Gear> id : gear) {
        world.gear.add(content, id, std::max(content[id].restock, 1));
    }
    put_hero_at(content, world, spawn);
    return world;
}

void put_hero_at(const Content& content, World& world, const Placement& spawn) {
    Hero hero;
    hero.held = world.hero.held;
    hero.body.box = Box::standing_at(spawn.feet(), content.hero().body.size);
    hero.body.facing = spawn.spot.facing;
    hero.body.plane = spawn.plane;
    hero.body.contacts.floor = true; // until the first tick finds otherwise
    hero.vitals.health = world.gear.tuning().combat.health;
    world.hero = hero;
}

void return_to_checkpoint(const Content& content, World& world) {
    renew_rooms(content, world, world.checkpoint_room);
    world.pause_ticks = 0;
    world.gear.end_boosts(content);
    world.gear.restock(content);
    put_hero_at(content, world, *find_placement(content[world.room], world.checkpoint));
}

} // namespace afterglow
