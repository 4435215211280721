#include "engine/solve/fight.h"

#include "engine/rules/step.h"
#include "engine/world/handle.h"

#include <set>

namespace afterglow {
namespace {

constexpr std::array<Input, 9> moves{{
    {},
    {Button::right},
    {Button::left},
    {Button::attack},
    {Button::right, Button::attack},
    {Button::left, Button::attack},
    {Button::jump},
    {Button::right, Button::jump},
    {Button::left, Button::jump},
}};

constexpr int ticks_per_move = 8;
constexpr std::size_t beam_width = 32;
/// A fight is given up after this many moves with no blow landed.
constexpr int most_stalled_moves = 120;

// A state's cost is counted in pixels from the weak point.
constexpr int cost_per_point_left = 200;
constexpr int cost_per_point_lost = 2000;

/// A move, and the one before it.
struct Link {
    int before;
    Input move;
    int ticks;
};

struct Contender {
    World world;
    Link link;
    int cost = 0;
};

int cost_of(const Content& content, const World& world, const Entity& quarry) {
    const Entity* target = &quarry;
    for (const Entity& entity : world.entities) {
        const auto& health = content[entity.parts].health;
        target = entity.owner.guid == quarry.guid && health && health->shares ? &entity : target;
    }
    const Point way = target->body.box.centre() - world.hero.body.box.centre();
    return std::abs(way.x) + 2 * std::abs(way.y) + quarry.vitals.health * cost_per_point_left -
           world.hero.vitals.health * cost_per_point_lost;
}

/// The best, but no two that stand in one tile and are doing the same.
void thin_out(std::vector<Contender>& contenders) {
    std::ranges::stable_sort(contenders, {}, &Contender::cost);
    std::set<std::tuple<int, int, bool, Hand>> places;
    std::erase_if(contenders, [&](const Contender& each) {
        const Hero& hero = each.world.hero;
        const Point cell = tile_of(hero.body.box.centre());
        return places.size() == beam_width ||
               !places.emplace(cell.x, cell.y, hero.attack_ticks > 0, hero.hand).second;
    });
}

Inputs route_of(const std::vector<Link>& links, Link last) {
    Inputs route(last.ticks, last.move);
    while (last.before >= 0) {
        last = links[last.before];
        route.insert(route.end(), last.ticks, last.move);
    }
    std::ranges::reverse(route);
    return route;
}

} // namespace

Findings fight(const Content& content, const World& start, Guid quarry, std::int64_t steps) {
    Findings findings;
    std::vector<Link> links;
    std::vector<Contender> beam{{start, {-1, {}, 0}}};
    Events events;
    int least_health = INT32_MAX;
    int stalled = 0;
    while (!beam.empty() && findings.steps < steps && ++stalled < most_stalled_moves) {
        std::vector<Contender> next;
        for (const Contender& parent : beam) {
            links.push_back(parent.link);
            for (const Input move : moves) {
                Contender trial{parent.world, {static_cast<int>(links.size()) - 1, move, 0}};
                const auto goes_on = [&] {
                    return trial.world.hero.fate == Fate::running && trial.world.room == start.room;
                };
                for (; trial.link.ticks < ticks_per_move && goes_on(); ++trial.link.ticks) {
                    step(content, trial.world, move, events);
                    findings.steps += cost_of_step(trial.world);
                }
                if (!goes_on()) {
                    continue;
                }
                const Entity* live = resolve(trial.world, {quarry});
                if (live == nullptr) {
                    findings.route = route_of(links, trial.link);
                    return findings;
                }
                stalled = live->vitals.health < least_health ? 0 : stalled;
                least_health = std::min(least_health, live->vitals.health);
                trial.cost = cost_of(content, trial.world, *live);
                next.push_back(std::move(trial));
            }
        }
        thin_out(next);
        beam = std::move(next);
    }
    return findings;
}

} // namespace afterglow
