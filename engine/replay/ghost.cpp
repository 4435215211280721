#include "engine/replay/ghost.h"

#include "engine/physics/solids.h"

#include <cmath>

namespace afterglow {
namespace {

constexpr int mark_interval_ticks = ticks_per_second / 10;

/// Pixels a tick. What goes faster has warped, and is not seen on the way.
constexpr int fastest_ghost = 16;

bool makes_corner(const Event& event) {
    constexpr std::array cues{Cue::jump,     Cue::wall_jump, Cue::land,    Cue::wall_hug,
                              Cue::drop,     Cue::death,     Cue::respawn, Cue::enter_room,
                              Cue::resume,   Cue::gear,      Cue::goal,    Cue::hurt,
                              Cue::air_jump, Cue::warp,      Cue::spring,  Cue::grip};
    return std::ranges::find(cues, event.cue) != cues.end();
}

std::optional<Point> on_map(const GhostMark& mark, const Content& content, const Room& viewer) {
    const Id<Room> id = content.all<Room>().find(mark.room);
    if (!id || (&content[id] != &viewer && (!viewer.map || content[id].map != viewer.map))) {
        return std::nullopt;
    }
    return mark.feet + content[id].origin;
}

/// The slope that a curve takes between two stretches. It never overshoots either.
float blended_slope(float one, float other) {
    return one * other > 0 ? 2 * one * other / (one + other) : 0;
}

/// The distance covered `share` of the way through a stretch of `distance`, given the distances
/// that the stretches before and after would cover in the same time, if they join it smoothly.
int along_curve(float share, float distance, std::optional<float> before,
                std::optional<float> after) {
    float start = before ? blended_slope(*before, distance) : distance;
    float end = after ? blended_slope(distance, *after) : distance;
    start = before ? start : 2 * distance - end; // a free end makes it a parabola
    end = after ? end : 2 * distance - start;
    const float rest = 1 - share;
    return static_cast<int>(std::lround(share * share * (3 - 2 * share) * distance +
                                        share * rest * (rest * start - share * end)));
}

/// The way from mark `from` toward the next, at `tick`.
Point way_from(const Ghost& ghost, Ghost::const_iterator from, Point way, int tick) {
    const auto to = from + 1;
    const auto ticks = static_cast<float>(to->tick - from->tick);
    const auto along = [&](int Point::*axis) {
        const auto pace = [&](Ghost::const_iterator mark) {
            return static_cast<float>(mark[1].feet.*axis - mark->feet.*axis) * ticks /
                   static_cast<float>(mark[1].tick - mark->tick);
        };
        const bool before = !from->corner && from != ghost.begin() && from[-1].room == from->room;
        const bool after = !to->corner && to + 1 != ghost.end() && to[1].room == to->room;
        return along_curve(static_cast<float>(tick - from->tick) / ticks,
                           static_cast<float>(way.*axis),
                           before ? std::optional{pace(from - 1)} : std::nullopt,
                           after ? std::optional{pace(to)} : std::nullopt);
    };
    return {along(&Point::x), along(&Point::y)};
}

} // namespace

void record_ghost(Ghost& ghost, const Content& content, const World& world, const Events& events) {
    const bool bumped = world.hero.body.contacts.ceiling && world.pause_ticks == 0;
    const bool corner = bumped || std::ranges::any_of(events, makes_corner);
    if ((corner || world.tick % mark_interval_ticks == 0) &&
        (ghost.empty() || ghost.back().tick < world.tick)) {
        const Body& body = world.hero.body;
        ghost.push_back({world.tick, content[world.room].id,
                         drawn_feet(content[world.room], world.holes, body), body.facing,
                         pose_of(world.hero), corner});
    }
}

std::optional<Figure> ghost_at(const Ghost& ghost, const Content& content, const Room& viewer,
                               int tick) {
    const auto next = std::ranges::upper_bound(ghost, tick, {}, &GhostMark::tick);
    if (next == ghost.begin()) {
        return std::nullopt;
    }
    const auto mark = next - 1;
    const std::optional<Point> from = on_map(*mark, content, viewer);
    if (!from) {
        return std::nullopt;
    }
    auto first = mark;
    while (first != ghost.begin() && first[-1].pose == mark->pose) {
        --first;
    }
    Figure figure{*from, mark->pose, mark->facing, tick - first->tick};
    if (next != ghost.end() && mark->pose != Pose::death) {
        if (const std::optional<Point> to = on_map(*next, content, viewer);
            to && length_of(*to - *from) <= fastest_ghost * (next->tick - mark->tick)) {
            figure.feet = *from + way_from(ghost, mark, *to - *from, tick);
            Body body;
            body.head(viewer.is_top_down() ? *to - *from : Point{});
            figure.heading = body.heading;
        }
    }
    return figure;
}

std::optional<int> arrival_in(const Ghost& ghost, const Room& room) {
    const auto mark = std::ranges::find(ghost, room.id, &GhostMark::room);
    return mark == ghost.end() ? std::nullopt : std::optional{mark->tick};
}

} // namespace afterglow
