#include "engine/solve/tactics.h"

#include "engine/rules/step.h"
#include "engine/solve/fight.h"
#include "engine/world/handle.h"

namespace afterglow {
namespace {

/// The hero walks to within this many pixels of a quarry before the fight.
constexpr int fighting_distance = 6 * tile_size;
constexpr std::int64_t steps_to_rest = 200000;
/// One waypoint gets no more than this share of the steps.
constexpr int waypoint_share = 2;
constexpr std::int64_t steps_per_milestone = 160000;
/// In choosing the nearest waypoint, a tile up counts as this many along.
constexpr int climbing_cost = 4;
constexpr int most_missed_milestones = 4;
/// Milestones that differ only in their perch are at least this many pixels apart.
constexpr int milestone_spacing = 2 * tile_size;

bool visit(const Lore& lore, Trail& trail, const Waypoint& waypoint, const Seeker& seeker,
           std::int64_t steps) {
    const Id<Room> room = trail.world.room;
    const Box cell = Box{waypoint.cell.x, waypoint.cell.y, 1, 1}.scaled(tile_size);
    const auto is_there = [&](const World& world) {
        return world.room == room && cell.contains(world.hero.body.box.centre()) &&
               is_steady(world);
    };
    const auto is_at_rest = [&](const World& world) {
        const Point off = world.hero.body.box.centre() - cell.centre();
        return is_there(world) && std::abs(off.x) <= 1 && world.hero.body.velocity == Vec2{} &&
               world.hero.held == 0 && (std::abs(off.y) <= 1 || !lore.content[room].is_top_down());
    };
    const Errand errand{
        {cell},
        [&](const World& world, Footing& /*footing*/) { return is_there(world); },
        [&, carries = trail.world.hero.labour == Labour::carry](const World& world) {
            return (world.hero.labour == Labour::carry) != carries;
        }};
    // The scripts to come expect loose things to be where they were left.
    Errand tidily = errand;
    tidily.is_spoilt = [&](const World& world) {
        return errand.is_spoilt(world) || world.hero.labour == Labour::push;
    };
    if (!trail.follow(seeker(trail.world, tidily, steps / 2)) &&
        !trail.follow(seeker(trail.world, errand, steps / 2))) {
        return false;
    }
    if (!waypoint.script.empty()) {
        const DistanceField field{lore.content, lore.content[room], errand.targets,
                                  fighting_distance};
        const Errand rest{
            {},
            [&](const World& world, Footing& /*footing*/) { return is_at_rest(world); },
            errand.is_spoilt};
        Footing footing{lore.content};
        trail.follow(search(lore, trail.world,
                            {.field = &field,
                             .judge = judge_of(rest, footing),
                             .grain = 1,
                             .steps = steps_to_rest,
                             .most_jumps = 0,
                             .last_tick = trail.world.tick + ticks_per_second}));
        Diagnostics reported_by_check;
        const Errand leave{{}, [&](const World& world, Footing& /*footing*/) {
                               return world.room != room || world.hero.fate == Fate::goal;
                           }};
        const Inputs script = script_of(waypoint, reported_by_check);
        const int deaths = trail.world.deaths;
        trail.follow({rehearse(lore.content, trail.world, leave, script).route.value_or(script)});
        return trail.world.deaths == deaths;
    }
    return true;
}

/// A place on a route, and how things stood there.
struct Milestone {
    Perch perch = 0;
    std::uint64_t state = 0;
    Box box;
    /// What was destroyed on the way to it.
    Guid quarry = 0;
};

std::uint64_t state_of(const Lore& lore, const World& world) {
    return circumstances_of(lore, world) + lore.mark_of(world, world.room);
}

/// Without the loops that it makes.
std::vector<Milestone> milestones_of(const Lore& lore, World world, const Inputs& script) {
    Footing footing{lore.content};
    const Id<Room> room = world.room;
    std::vector<Milestone> stones{
        {footing.perch_of(world), state_of(lore, world), world.hero.body.box}};
    std::vector<Guid> alive;
    for (const Lore::RoomLore::Role& role : lore[room].roles) {
        if ((role.parts & part::quarry) != 0 && resolve(world, {role.guid}) != nullptr) {
            alive.push_back(role.guid);
        }
    }
    for (std::size_t tick = 0; tick < script.size(); ++tick) {
        play(lore.content, world, std::span{script}.subspan(tick, 1));
        if (world.room != room) {
            break;
        }
        Milestone stone{footing.perch_of(world), state_of(lore, world), world.hero.body.box};
        if (const auto slain = std::ranges::find_if(
                alive, [&](Guid guid) { return resolve(world, {guid}) == nullptr; });
            slain != alive.end()) {
            stone.quarry = *slain;
            alive.erase(slain);
        }
        const auto same = std::ranges::find_if(stones, [&](const Milestone& each) {
            return each.perch == stone.perch && each.state == stone.state;
        });
        const bool is_apart =
            stone.state != stones.back().state ||
            length_of(stone.box.corner() - stones.back().box.corner()) >= milestone_spacing;
        if (stone.quarry == 0 && stone.perch != 0 && same != stones.end()) {
            stones.erase(same + 1, stones.end());
        } else if (stone.quarry != 0 || (stone.perch != 0 && is_apart)) {
            stones.push_back(stone);
        }
    }
    stones.erase(stones.begin());
    return stones;
}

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

const Waypoint* follow_waypoints(const Lore& lore, Trail& trail, const Seeker& seeker,
                                 std::int64_t steps) {
    const Id<Room> room = trail.world.room;
    const std::int64_t limit = trail.steps + steps;
    std::span<const Waypoint> waypoints = lore.content[room].waypoints;
    if (trail.world.room_tick > 0) {
        const auto distance = [&](const Waypoint& each) {
            const Point way = each.cell - tile_of(trail.world.hero.body.box.centre());
            return std::abs(way.x) + std::abs(way.y) * (way.y < 0 ? climbing_cost : 1);
        };
        waypoints = waypoints.subspan(std::ranges::min_element(waypoints, {}, distance) -
                                      waypoints.begin());
    }
    for (const Waypoint& waypoint : waypoints) {
        if (trail.world.room != room || trail.world.hero.fate == Fate::goal) {
            break;
        }
        if (!visit(lore, trail, waypoint, seeker,
                   std::min(steps / waypoint_share, limit - trail.steps))) {
            return &waypoint;
        }
    }
    return nullptr;
}

bool hunt(const Lore& lore, Trail& trail, Guid quarry, const Seeker& seeker, std::int64_t steps) {
    const Entity* entity = resolve(trail.world, {quarry});
    if (entity == nullptr || !trail.world.gear.in(Hand::weapon)) {
        return entity == nullptr;
    }
    const Id<Room> room = trail.world.room;
    const Errand approach{{entity->body.box}, [&](const World& world, Footing& /*footing*/) {
                              const Entity* live =
                                  world.room == room ? resolve(world, {quarry}) : nullptr;
                              return live != nullptr && is_steady(world) &&
                                     length_of(world.hero.body.box.feet() - live->body.box.feet()) <
                                         fighting_distance;
                          }};
    Trail trial = trail;
    const bool wins =
        trial.follow(seeker(trial.world, approach, std::min(steps, steps_per_milestone))) &&
        trial.follow(fight(lore.content, trial.world, quarry, steps));
    trail.steps = trial.steps;
    if (wins) {
        trail = std::move(trial);
    }
    return wins;
}

bool retrace(const Lore& lore, Trail& trail, const World& model, const Inputs& script,
             const Errand& errand, const Seeker& seeker, std::int64_t steps) {
    const Id<Room> room = trail.world.room;
    const std::int64_t limit = trail.steps + steps;
    const auto share = [&] {
        return std::min(steps_per_milestone * cost_of_step(trail.world), limit - trail.steps);
    };
    const std::vector<Milestone> stones = milestones_of(lore, model, script);
    int missed = 0;
    for (auto stone = stones.begin(); stone != stones.end() && missed < most_missed_milestones;
         ++stone) {
        // What is done in a fight is no guide to another.
        const auto slain = std::find_if(stone, stones.end(),
                                        [](const Milestone& each) { return each.quarry != 0; });
        if (slain != stones.end() && slain->state != stone->state &&
            std::all_of(stone, slain,
                        [&](const Milestone& each) { return each.state == stone->state; }) &&
            missed == 0 && hunt(lore, trail, slain->quarry, seeker, limit - trail.steps)) {
            stone = slain;
            continue;
        }
        const Errand step{{stone->box},
                          [&](const World& world, Footing& footing) {
                              return world.room == room &&
                                     footing.perch_of(world) == stone->perch &&
                                     state_of(lore, world) == stone->state;
                          },
                          errand.is_spoilt};
        const bool arrives = stone->quarry != 0
                                 ? hunt(lore, trail, stone->quarry, seeker, limit - trail.steps)
                                 : trail.follow(seeker(trail.world, step, share()));
        missed = arrives ? 0 : missed + 1;
    }
    return trail.follow(seeker(trail.world, errand, std::min(4 * share(), limit - trail.steps)));
}

} // namespace afterglow
