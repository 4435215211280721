#include "engine/bound/furnishing.h"
#include "engine/bound/crates.h"

#include "engine/physics/sweep.h"
#include "engine/world/rooms.h"

namespace afterglow {
namespace {

/// The furthest that a walker may go past the place where it turns.
constexpr int overshoot = 4;

/// The floor that a walker keeps to, who turns at walls and ledges. Nothing if it may fall out.
std::optional<Box> beat_of(const Room& room, const Actor& actor) {
    const Solids solids{tiles_of(room, actor.body.plane)};
    Box home = actor.body.box;
    const int height = room.bounds().height;
    const int drop = clearance_below(solids, home, height);
    Box beat = home.joined(home.moved({0, drop}));
    home = home.moved({0, drop});
    const int step_down = home.width + 2;
    if (drop == height || (drop > 0 && actor.speed.x > 0) || actor.speed.x > overshoot) {
        return std::nullopt;
    }
    for (const int way : {-1, 1}) {
        for (Box box = home; actor.speed.x > 0 && room.bounds().shares_columns(box);) {
            const Box toe{way < 0 ? box.x - 1 : box.right(), box.bottom() - 1, 1, 1};
            if (clearance_below(solids, toe, step_down) == step_down ||
                sweep(solids, box, {way, 0}, {.hugs_floor = true}).wall != Side::none) {
                break;
            }
            box.y += clearance_below(solids, box, step_down);
            beat = beat.joined(box);
        }
    }
    return actor.speed.x > 0
               ? Box{beat.x - overshoot, beat.y, beat.width + 2 * overshoot, beat.height}
               : beat;
}

/// Whether anything could knock, carry or drop a walker out of its beat.
bool is_disturbed(const Prospects& prospects, const Actor& actor, const Box& beat) {
    const Content& content = *prospects.content;
    const Room& room = content[actor.room];
    bool disturbed = room.is_top_down() || room.has_front() ||
                     (prospects.breaks != Breaks::never && content[actor.parts].health);
    for_each_point(room.has_traits ? beat.grown(1).tiles() : Box{},
                   [&](Point cell) { disturbed |= room.back.special_at(cell) != 0; });
    return disturbed || std::ranges::any_of(prospects.cast.at(actor.room.index), [&](int index) {
               const Actor& other = prospects.actors[index];
               const Parts& parts = content[other.parts];
               // A door that stands in its way can only stop it.
               const bool bears =
                   parts.platform && (other.area != other.body.box || other.area.y >= beat.y);
               return (bears || parts.spring || parts.rigid) && other.area.overlaps(beat.grown(1));
           });
}

Box path_of(const PlatformPart& platform, const Box& home) {
    const Point way = (platform.to * tile_size).rounded();
    return home.joined(home.moved(way));
}

/// The most speed that a platform has along its path, to the side and upward.
Vec2 speed_of(const PlatformPart& platform) {
    Vec2 most;
    for (int tick = 0; tick < platform.period(); ++tick) {
        const Vec2 speed = platform_offset(platform, tick + 1) - platform_offset(platform, tick);
        most = {std::max(most.x, abs(speed.x)), std::min(most.y, speed.y)};
    }
    return most;
}

void add_platform(const Content& content, const Powers& powers, const Actor& actor,
                  Furniture& furniture) {
    const Parts& parts = content[actor.parts];
    const PlatformPart& platform = *parts.platform;
    const Room& room = content[actor.room];
    const bool moves = actor.area != actor.body.box;
    furniture.is_free |= actor.strays;
    if (moves) {
        const Vec2 speed =
            platform.to != Vec2{} ? speed_of(platform) : Vec2{actor.speed.x, -actor.lift};
        furniture.launchers.push_back(
            lender(powers, actor.area, speed,
                   speed.x == 0 || has_headroom(content, room, powers, actor.area)));
    }
    if (moves && platform.solid) {
        furniture.perils.push_back(actor.area.grown(1));
    }
    if (moves || actor.may_end || actor.is_buried || room.has_front() ||
        (platform.opens && actor.lit.may_hold())) {
        furniture.zones.push_back(platform.solid || moves
                                      ? actor.area
                                      : Box{actor.area.x, actor.area.y, actor.area.width, 1});
    } else {
        (platform.solid ? furniture.walls : furniture.ledges).push_back(actor.area);
    }
}

void add_harm(const Content& content, const Powers& powers, const Actor& actor,
              Furniture& furniture) {
    const Parts& parts = content[actor.parts];
    const int reach = parts.look && parts.look->sprite ? content[parts.look->sprite].reach : 0;
    const bool has_boxes = parts.look && content[parts.look->sprite].plays;
    const Box area = actor.area.grown(has_boxes ? reach : 0);
    furniture.perils.push_back(area);
    if (const Fixed speed = parts.harm->knockback; speed > 0) {
        furniture.launchers.push_back(
            {Launcher::Kind::knocks, area, speed * powers.knock_lift, speed});
    }
}

void add_crates(const Prospects& prospects, const Powers& powers, Id<Room> room,
                Furniture& furniture) {
    const auto haunts = haunts_of_crates(prospects, powers, room);
    furniture.is_free = !haunts;
    for (const Box& box : haunts.value_or(std::vector<Box>{})) {
        furniture.zones.push_back(box);
        const bool is_roomy = has_headroom(*prospects.content, (*prospects.content)[room], powers,
                                           box.grown(-box.width / 4));
        furniture.launchers.push_back(lender(powers, box, {powers.haul, 0}, is_roomy));
    }
}

} // namespace

void let_roam(const Prospects& prospects, Actor& actor) {
    const Content& content = *prospects.content;
    const Parts& parts = content[actor.parts];
    const Box everywhere = everywhere_in(content[actor.room]);
    actor.strays |= parts.rigid || parts.shot || parts.clings || parts.rides;
    if (parts.platform && parts.platform->to != Vec2{}) {
        actor.area = actor.area.joined(path_of(*parts.platform, actor.body.box));
    } else if (parts.weight && !actor.strays) {
        const auto beat = actor.leaps ? std::nullopt : beat_of(content[actor.room], actor);
        actor.strays = !beat || parts.weight->gravity == 0 || parts.platform ||
                       is_disturbed(prospects, actor, *beat);
        actor.area = beat.value_or(actor.area);
    } else if (!actor.strays) {
        const Box& box = actor.body.box;
        const Box across = actor.speed.x > 0 ? everywhere : box;
        const Box along = actor.speed.y > 0 ? everywhere : box;
        actor.area = {across.x, along.y, across.width, along.height};
    }
    actor.area = actor.strays ? everywhere : actor.area;
}

Furniture furniture_of(const Prospects& prospects, const Powers& powers, Id<Room> room) {
    const Content& content = *prospects.content;
    Furniture furniture;
    furniture.breaks = prospects.breaks;
    add_crates(prospects, powers, room, furniture);
    for (const int index : prospects.cast.at(room.index)) {
        const Actor& actor = prospects.actors[index];
        const Parts& parts = content[actor.parts];
        if (parts.platform) {
            add_platform(content, powers, actor, furniture);
        }
        if (parts.harm && !actor.is_from_hero && !(parts.rigid && parts.rigid->lifts)) {
            add_harm(content, powers, actor, furniture);
        }
        if (parts.hazard) {
            furniture.perils.push_back(actor.area);
        }
        if (parts.spring) {
            furniture.launchers.push_back(
                {Launcher::Kind::throws, actor.area, parts.spring->up, parts.spring->ahead});
        }
        if (parts.magnet && !parts.rigid && powers.magnet_range > 0) {
            const Box field = actor.area.grown(powers.magnet_range * 5 / 4 + 1);
            furniture.zones.push_back(field);
            furniture.launchers.push_back(
                {Launcher::Kind::throws, field, powers.magnet_speed, powers.magnet_speed});
            furniture.launchers.push_back(
                {Launcher::Kind::lends, field, powers.jump, powers.magnet_speed});
        }
    }
    return furniture;
}

} // namespace afterglow
