#include "engine/solve/shorten.h"

namespace afterglow {
namespace {

constexpr std::int64_t racing_steps = 600000;
constexpr std::int64_t trimming_steps = 600000;
constexpr std::array racing_grains{6, 4, 3, 2};
/// The ticks that are tried to be cut out at once.
constexpr std::array cuts{32, 8, 3, 1};

/// Cuts out whatever ticks the errand can do without, from the end back.
void trim(const Content& content, const World& start, const Errand& errand, Findings& best) {
    const std::int64_t limit = best.steps + trimming_steps;
    for (const int cut : cuts) {
        World world = start;
        for (int kept = 0; kept + cut <= std::ssize(*best.route) && best.steps < limit;) {
            const std::span<const Input> rest = std::span{*best.route}.subspan(kept);
            const Findings trial = rehearse(content, world, errand, rest.subspan(cut));
            best.steps += trial.steps + 1;
            if (trial.route) {
                best.route->resize(kept);
                best.route->insert(best.route->end(), trial.route->begin(), trial.route->end());
            } else {
                const int stride = std::min(std::max(cut / 2, 2), static_cast<int>(rest.size()));
                best.steps += play(content, world, rest.first(stride));
                kept += stride;
            }
        }
    }
}

} // namespace

Findings shorten(const Lore& lore, Crew& crew, const World& start, const Errand& errand,
                 const Inputs& route) {
    const DistanceField field{lore.content, lore.content[start.room], errand.targets};
    std::vector<Findings> trials(racing_grains.size() + 2, {route});
    crew.share(trials.size(), [&](std::size_t i) {
        Footing footing{lore.content};
        if (i < racing_grains.size()) {
            trials[i] = search(lore, start,
                               {.field = &field,
                                .judge = judge_of(errand, footing),
                                .grain = racing_grains.at(i),
                                .steps = racing_steps,
                                .manner = Manner::hasty,
                                .last_tick = start.tick + static_cast<int>(route.size())});
        } else if (i == racing_grains.size()) {
            trials[i] = seek(lore, start, errand, racing_steps);
        }
        if (trials[i].route) {
            trim(lore.content, start, errand, trials[i]);
        }
    });
    Findings best = std::ranges::min(trials, {}, [](const Findings& each) {
        return each.route ? each.route->size() : SIZE_MAX;
    });
    best.steps = 0;
    for (const Findings& trial : trials) {
        best.steps += trial.steps;
    }
    return best;
}

} // namespace afterglow
