#include "engine/base/angles.h"
#include "engine/rules/systems.h"
#include "engine/world/anatomy.h"
#include "engine/world/building.h"
#include "engine/world/handle.h"

#include <utility>

namespace afterglow {
namespace {

/// Stands for the distance to something that is only a direction, in pixels.
constexpr int far = 64;
constexpr int longest_lob = 1024;

Point mirrored(Point offset, Side facing) {
    return {facing == Side::left ? -offset.x : offset.x, offset.y};
}

/// What has no weight passes through a plank that the hero is beneath.
int drop_to_floor(const Tick& tick, const Entity& self) {
    const Box& box = self.body.box;
    const int drop = clearance_below(tick.solids(self.body.plane), box, far);
    const Box lower = box.moved({0, drop + 1});
    const bool passes = drop < far && !tick.content[self.parts].weight &&
                        lower.bottom() <= tick.world.hero.body.box.y + 1 &&
                        !is_blocked(tick.solids(self.body.plane), lower);
    return passes ? far : drop;
}

/// From `from` to what the node names, or nothing if that is not in the room.
std::optional<Point> way_of(const Tick& tick, const Entity& self, Toward toward, Point from) {
    const Body& body = self.body;
    const auto way_to = [&](Guid guid) -> std::optional<Point> {
        const Entity* other = resolve(std::as_const(tick.world), {guid});
        if (other == nullptr && guid != hero_guid) {
            return std::nullopt;
        }
        return (other == nullptr ? tick.world.hero.body : other->body).box.centre() - from;
    };
    const auto& link = tick.content[self.parts].link;
    switch (toward) {
    case Toward::ahead:
        return body.ahead() * far;
    case Toward::back:
        return body.ahead() * -far;
    case Toward::left:
        return Point{-far, 0};
    case Toward::right:
        return Point{far, 0};
    case Toward::up:
        return Point{0, -far};
    case Toward::down:
        return Point{0, far};
    case Toward::hero:
        return way_to(hero_guid);
    case Toward::away:
        return from - tick.world.hero.body.box.centre();
    case Toward::home:
        return self.home - body.box.feet();
    case Toward::owner:
        return way_to(self.owner.guid);
    case Toward::link:
        return way_to(link ? link->guid : 0);
    default:
        return Point{0, drop_to_floor(tick, self)};
    }
}

/// At most the whole way.
Vec2 along(Point way, Fixed speed) {
    const int length = std::max(length_of(way), 1);
    const Fixed share = std::min(speed / length, Fixed{1});
    return {Fixed::from_raw(std::int64_t{share.raw} * way.x),
            Fixed::from_raw(std::int64_t{share.raw} * way.y)};
}

void turn(Body& body, Side side) {
    body.facing = side == Side::none ? body.facing : side;
}

Status face(const Tick& tick, Entity& self, const Node& action) {
    const auto way = way_of(tick, self, action.toward, self.body.box.centre());
    if (tick.top_down) {
        self.body.head(way.value_or(Point{}));
    } else {
        turn(self.body, way ? side_of(way->x) : Side::none);
    }
    return way ? Status::success : Status::failure;
}

Status fly(const Tick& tick, Entity& self, const Node& action) {
    Body& body = self.body;
    auto way = way_of(tick, self, action.toward, body.box.centre());
    if (!way) {
        return Status::failure;
    }
    const bool heads_somewhere = action.toward >= Toward::hero;
    const bool arrives = action.toward >= Toward::home;
    *way = *way + mirrored(action.offset, body.facing);
    if (arrives && *way == Point{}) {
        body.velocity = body.remainder = {};
        return Status::success;
    }
    const Vec2 wanted = along(*way, pace_of(tick, self, action.speed));
    const Fixed push = action.acceleration > 0 ? action.acceleration : 2 * top_speed;
    body.velocity = {approach(body.velocity.x, wanted.x, push),
                     approach(body.velocity.y, wanted.y, push)};
    if (!self.pinned && action.toward != Toward::back &&
        (!heads_somewhere || action.offset.x == 0)) {
        turn(body, side_of(body.velocity.x));
    }
    return Status::running;
}

Status wave(const Tick& tick, Entity& self, const Node& action) {
    const Fixed rise = sine(self.age, action.period) - sine(self.age - 1, action.period);
    self.body.velocity = {pace_of(tick, self, action.speed) * sign(self.body.facing),
                          rise * -action.height};
    return Status::running;
}

Fixed gravity_of(const Parts& parts) {
    if (parts.rigid) {
        return parts.rigid->gravity;
    }
    return parts.weight ? parts.weight->gravity : parts.shot.value_or(ShotPart{}).gravity;
}

Vec2 launch_of(Tick& tick, const Entity& self, const Node& action, const Entity& young) {
    const Point way = way_of(tick, self, action.toward, young.body.box.centre()).value_or(Point{});
    Vec2 velocity = along(way, action.speed);
    velocity = turned(velocity, velocity.x < 0 ? action.angle : -action.angle);
    if (const int ticks = action.arc_ticks; ticks > 0) {
        const Parts& parts = tick.content[young.parts];
        const Fixed gravity = tick.top_down ? 0 : gravity_of(parts);
        const auto pace = [&](int pixels) {
            return Fixed{std::clamp(pixels, -longest_lob, longest_lob)} / ticks;
        };
        velocity = {pace(way.x), pace(way.y) - gravity / 2 * (ticks + 1)};
    }
    for (Fixed* speed : {&velocity.x, &velocity.y}) {
        if (action.spread > 0) {
            *speed +=
                Fixed::from_raw(tick.world.random.between(-action.spread.raw, action.spread.raw));
        }
        *speed = std::clamp(*speed, -top_speed, top_speed);
    }
    return velocity;
}

Status spawn(Tick& tick, Entity& self, const Node& action) {
    if (action.most > 0 && self.young >= action.most) {
        return Status::failure;
    }
    const Body& from = action.near_hero ? tick.world.hero.body : self.body;
    const Point middle = action.pinned ? from.box.feet() : from.box.centre();
    const Point point = action.near_hero ? middle : point_of(tick.content, self, action.at, middle);
    const Point at = point + mirrored(action.offset, from.facing);
    Entity young = action.pinned ? build_spawned(tick.content, action.type, at, from.facing)
                                 : centred_on(tick.content, action.type, at, from.facing);
    young.owner = {self.guid};
    young.source = self.source;
    if (action.pinned) {
        young.pinned = true;
        young.pin = action.at;
        young.home = point;
    }
    young.body.velocity = launch_of(tick, self, action, young);
    turn(young.body, side_of(young.body.velocity.x));
    if (!give_birth(tick, young, from.plane)) {
        return Status::failure;
    }
    self.young += is_young(young) ? 1 : 0;
    return Status::success;
}

Status jump(Tick& tick, Entity& self, const Node& action) {
    Body& body = self.body;
    body.velocity.y = tick.top_down ? body.velocity.y : -action.speed;
    body.velocity.x = action.forward == 0 ? body.velocity.x : action.forward * sign(body.facing);
    tick.announce(Cue::hop, body.box.feet(), body.facing);
    return Status::success;
}

Status walk_on_ground(const Tick& tick, Entity& self, const Node& action) {
    Body& body = self.body;
    const bool is_stopped =
        body.heading == Heading::level ? body.contacts.wall != Side::none : body.contacts.ceiling;
    if (action.turning != Turning::never && is_stopped) {
        body.head(body.ahead() * -1);
    }
    body.velocity = exact(body.ahead()) * pace_of(tick, self, action.speed);
    return Status::running;
}

/// What falls goes on falling, and what is loose goes on rolling.
Status stand_still(const Tick& tick, Entity& self) {
    const auto& weight = tick.content[self.parts].weight;
    Vec2& velocity = self.body.velocity;
    velocity = self.has(role::rigid)
                   ? velocity
                   : Vec2{0, weight && weight->gravity > 0 && !tick.top_down ? velocity.y : 0};
    return Status::running;
}

} // namespace

Status act(Tick& tick, Entity& self, const Node& action) {
    if (self.gone) {
        return Status::running;
    }
    switch (action.kind) {
    case NodeKind::set:
        return Status::success;
    case NodeKind::coast:
        return Status::running;
    case NodeKind::walk:
        return walk_on_ground(tick, self, action);
    case NodeKind::face:
        return face(tick, self, action);
    case NodeKind::jump:
        return jump(tick, self, action);
    case NodeKind::fly:
        return fly(tick, self, action);
    case NodeKind::wave:
        return wave(tick, self, action);
    case NodeKind::spawn:
        return spawn(tick, self, action);
    case NodeKind::drop:
        drop_loot(tick, self, tick.content[action.loot]);
        return Status::success;
    case NodeKind::show:
        tick.events.push_back(
            {.cue = Cue::custom,
             .at = point_of(tick.content, self, action.at, self.body.box.centre()),
             .side = self.body.facing,
             .effect = action.effect});
        return Status::success;
    case NodeKind::vanish:
        end_entity(tick, self);
        return Status::running;
    default: // a wait, or a state with nothing in it
        return stand_still(tick, self);
    }
}

} // namespace afterglow
