#include "engine/solve/tour.h"

#include "engine/rules/step.h"
#include "engine/solve/fight.h"
#include "engine/world/rooms.h"

namespace afterglow {
namespace {

/// The hero walks to within this many pixels of a quarry before the fight.
constexpr int fighting_distance = 8 * tile_size;

bool is_quarry(const Parts& parts) {
    return parts.lasting && parts.health;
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
            clear(*room);
            const bool is_last = room + 1 == rooms.end() || has_goal(*room);
            const bool got_on = is_last
                                    ? go(goals_of(content_, world_), {})
                                    : go({{room[1], content_[room[1]].bounds()}},
                                         [&](const World& world) { return world.room == room[1]; });
            if (!got_on) {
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

    bool go(const std::vector<Area>& targets, const std::function<bool(const World&)>& arrived) {
        const DistanceField field{content_, targets};
        return world_.hero.fate == Fate::goal || std::ranges::any_of(grains, [&](int grain) {
                   return follow(search(content_, world_, {field, arrived, grain, share()}));
               });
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

bool needs_a_tour(const Content& content, const Stage& stage) {
    const auto has_quarry = [&](Id<Room> room) {
        return std::ranges::any_of(content[room].placements, [&](const Placement& each) {
            return is_quarry(content[each.parts]);
        });
    };
    return mode_of(content, stage) != Mode::speedrun ||
           (stage.exit ? has_quarry(stage.room)
                       : std::ranges::any_of(rooms_joined_to(content, stage.room), has_quarry));
}

Findings tour(const Content& content, const Stage& stage, std::int64_t steps) {
    return Tourist{content, stage, steps}.run();
}

} // namespace afterglow
