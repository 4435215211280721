#include "engine/solve/tour.h"
#include "engine/replay/input_script.h"

#include "engine/rules/step.h"
#include "engine/solve/fight.h"
#include "engine/world/rooms.h"

namespace afterglow {
namespace {

/// The hero walks to within this many pixels of a quarry before the fight.
constexpr int fighting_distance = 8 * tile_size;

constexpr std::int64_t first_leg_steps = 40000;
constexpr std::int64_t steps_to_rest = 200000;

bool is_quarry(const Parts& parts) {
    return parts.lasting && parts.health && !parts.rigid;
}

class Tourist {
public:
    Tourist(const Content& content, const Stage& stage, std::int64_t steps)
        : content_{content}, world_{start_world(content, stage)}, steps_{steps} {}

    Findings run() {
        const std::vector<Id<Room>> rooms = rooms_joined_to(content_, world_.room);
        const auto has_goal = [&](Id<Room> room) {
            return std::ranges::any_of(content_[room].placements, [&](const Placement& each) {
                return content_[each.parts].goal.has_value();
            });
        };
        for (auto room = std::ranges::find(rooms, world_.room); world_.hero.fate == Fate::running;
             ++room) {
            const auto visits = [&](const Waypoint& waypoint) { return visit(*room, waypoint); };
            const bool kept_to_route = std::ranges::all_of(content_[*room].waypoints, visits);
            if (kept_to_route) {
                clear(*room);
            }
            const bool is_last = room + 1 == rooms.end() || has_goal(*room);
            if (!kept_to_route ||
                !(is_last ? go(goals_of(content_, world_), {}) : go_to(room[1]))) {
                findings_.nearest = {world_.room, world_.hero.body.box};
                findings_.attempt = std::move(route_);
                return findings_;
            }
        }
        findings_.route = std::move(route_);
        return findings_;
    }

private:
    [[nodiscard]] std::int64_t share() const { return (steps_ - findings_.steps) / 2; }

    bool follow(const Findings& leg) {
        findings_.steps += leg.steps;
        Events events;
        for (const Input input : leg.route.value_or(Inputs{})) {
            step(content_, world_, input, events);
            route_.push_back(input);
        }
        return leg.route.has_value();
    }

    /// Every grain gets a small budget before any gets a larger one, so that a leg which is easy at
    /// a fine grain does not spend the rest of the tour's at a coarse one.
    bool go(const std::vector<Area>& targets, const std::function<bool(const World&)>& arrived) {
        const DistanceField field{content_, targets};
        const std::int64_t limit = findings_.steps + share();
        bool is_there = world_.hero.fate == Fate::goal;
        for (std::int64_t steps = first_leg_steps; !is_there && steps / 4 < limit - findings_.steps;
             steps *= 4) {
            is_there = std::ranges::any_of(grains, [&](int grain) {
                return follow(
                    search(content_, world_,
                           {field, arrived, grain, std::min(steps, limit - findings_.steps)}));
            });
        }
        return is_there;
    }

    bool go_to(Id<Room> room) {
        return world_.room == room || go({{room, content_[room].bounds()}},
                                         [&](const World& world) { return world.room == room; });
    }

    /// Goes to the cell, comes to rest in the middle of it if that can be done, and plays the
    /// script.
    bool visit(Id<Room> room, const Waypoint& waypoint) {
        const Box cell = Box{waypoint.cell.x, waypoint.cell.y, 1, 1}.scaled(tile_size);
        const auto is_there = [&](const World& world) {
            const Hero& hero = world.hero;
            return world.room == room && cell.contains(hero.body.box.centre()) &&
                   (hero.body.contacts.floor || hero.body.grip != Grip::none || hero.swims);
        };
        const auto is_at_rest = [&](const World& world) {
            const Point off = world.hero.body.box.centre() - cell.centre();
            return is_there(world) && std::abs(off.x) <= 1 && world.hero.body.velocity == Vec2{} &&
                   world.hero.held == 0 && (std::abs(off.y) <= 1 || !content_[room].is_top_down());
        };
        if (!is_there(world_) && !go({{room, cell}}, is_there)) {
            return false;
        }
        if (!waypoint.script.empty() && world_.hero.fate == Fate::running) {
            const DistanceField field{content_, {{room, cell}}, fighting_distance};
            follow(search(
                content_, world_,
                {field, is_at_rest, 1, steps_to_rest, {}, 0, world_.tick + ticks_per_second}));
            Diagnostics reported_by_check;
            follow({.route = script_of(waypoint, reported_by_check), .nearest = {}, .attempt = {}});
        }
        return world_.deaths == 0;
    }

    /// A fight that is not won is left out, as the way may be open all the same.
    void clear(Id<Room> room) {
        for (const Placement& placement : content_[room].placements) {
            const auto is_near = [&](const World& world) {
                return world.room == room &&
                       length_of(world.hero.body.box.feet() - placement.feet()) <
                           fighting_distance &&
                       world.gear.in(Hand::weapon);
            };
            if (is_quarry(content_[placement.parts]) && go({{room, placement.box()}}, is_near)) {
                follow(fight(content_, world_, placement.guid, share()));
            }
        }
    }

    const Content& content_;
    World world_;
    std::int64_t steps_;
    Inputs route_;
    Findings findings_;
};

} // namespace

Inputs script_of(const Waypoint& waypoint, Diagnostics& faults) {
    std::string text;
    int line = 1;
    for (const TextLine& each : waypoint.script) { // each on its own line, for messages
        text.append(std::max(each.line - line, 0), '\n').append(each.text);
        line = each.line;
    }
    return parse_input_script(text, waypoint.place, faults);
}

bool needs_a_tour(const Content& content, const Stage& stage) {
    const auto has_errand = [&](Id<Room> room) {
        return !content[room].waypoints.empty() ||
               std::ranges::any_of(content[room].placements, [&](const Placement& each) {
                   return is_quarry(content[each.parts]);
               });
    };
    return mode_of(content, stage) != Mode::speedrun ||
           (stage.exit ? has_errand(stage.room)
                       : std::ranges::any_of(rooms_joined_to(content, stage.room), has_errand));
}

Findings tour(const Content& content, const Stage& stage, std::int64_t steps) {
    return Tourist{content, stage, steps}.run();
}

} // namespace afterglow
