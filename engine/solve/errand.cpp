#include "engine/solve/errand.h"

#include "engine/rules/step.h"

namespace afterglow {
namespace {

constexpr std::int64_t first_steps = 40000;
/// A script is mended by taking out or putting in up to this many ticks.
constexpr int most_mended_ticks = 3;
/// A script's last input is held this much longer, in case it falls just short.
constexpr int spare_ticks = 8;

} // namespace

Judge judge_of(const Errand& errand, Footing& footing) {
    return [&errand, &footing](const Trial& trial) {
        if (trial.world.hero.fate == Fate::dead ||
            (errand.is_spoilt && errand.is_spoilt(trial.world))) {
            return Ruling::drop;
        }
        return errand.is_done(trial.world, footing) ? Ruling::arrive : Ruling::go_on;
    };
}

Findings seek(const Lore& lore, const World& start, const Errand& errand, std::int64_t steps) {
    Footing footing{lore.content};
    Findings all;
    if (errand.is_done(start, footing)) {
        all.route.emplace();
    }
    const DistanceField field{lore.content, lore.content[start.room], errand.targets};
    std::vector<int> open{grains.begin(), grains.end()};
    for (std::int64_t share = first_steps; !all.route && all.steps < steps && !open.empty();
         share *= 4) {
        std::erase_if(open, [&](int grain) {
            if (all.route || all.steps >= steps) {
                return false;
            }
            Findings one = search(
                lore, start,
                {&field, judge_of(errand, footing), grain, std::min(share, steps - all.steps)});
            all.steps += one.steps;
            all.route = std::move(one.route);
            return one.is_exhausted;
        });
    }
    return all;
}

Findings rehearse(const Content& content, World world, const Errand& errand,
                  std::span<const Input> script) {
    Footing footing{content};
    const Id<Room> room = world.room;
    Findings findings;
    Events events;
    for (std::size_t played = 0; world.hero.fate != Fate::dead; ++played) {
        if (errand.is_done(world, footing)) {
            findings.route.emplace(script.begin(), script.begin() + static_cast<int>(played));
            break;
        }
        if (played == script.size() || world.room != room || world.hero.fate == Fate::goal) {
            break;
        }
        step(content, world, script[played], events);
        findings.steps += cost_of_step(world);
    }
    return findings;
}

Findings mend(const Content& content, const World& start, const Errand& errand,
              const Inputs& script) {
    Findings all;
    const auto fits = [&](int dropped, int added, Input input) {
        Inputs trial = script;
        trial.insert(trial.end(), spare_ticks, script.empty() ? Input{} : script.back());
        // What is held while play stands still makes no difference.
        const auto first =
            trial.begin() + std::min(start.pause_ticks, static_cast<int>(script.size()));
        trial.insert(trial.erase(first, first + dropped), added, input);
        Findings one = rehearse(content, start, errand, trial);
        all.steps += one.steps;
        all.route = std::move(one.route);
        return all.route.has_value();
    };
    for (int dropped = 0; dropped <= most_mended_ticks && !script.empty(); ++dropped) {
        for (int added = 0; added <= most_mended_ticks; ++added) {
            if (fits(dropped, added, script.front()) || (added > 0 && fits(dropped, added, {}))) {
                return all;
            }
        }
    }
    fits(0, 0, {});
    return all;
}

bool Trail::follow(const Findings& leg) {
    steps += leg.steps;
    if (leg.route) {
        play(*content, world, *leg.route);
        inputs.insert(inputs.end(), leg.route->begin(), leg.route->end());
    }
    return leg.route.has_value();
}

} // namespace afterglow
