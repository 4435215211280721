#include "engine/solve/solve.h"

#include "engine/replay/run.h"
#include "engine/solve/search.h"

namespace afterglow {
namespace {

/// Coarse searches are quick and find forgiving routes; fine ones find what those pass over.
constexpr std::array grains{6, 4, 2, 1};

/// Takes `route` as the verdict's solution if it is one.
void consider(const Content& content, const Stage& stage, const Inputs& route, Verdict& verdict) {
    const Run run = play_through(content, stage, route);
    if (!run.finished() || run.world().deaths > 0) {
        return;
    }
    verdict.solution = run.replay();
    verdict.tightest =
        tightest_jump(content, start_world(content, stage), verdict.solution->inputs);
}

} // namespace

Verdict solve(const Content& content, const Stage& stage, std::int64_t steps, const Inputs& known) {
    Verdict verdict;
    consider(content, stage, known, verdict);
    const World start = start_world(content, stage);
    const DistanceField field{content, goals_of(content, start)};
    int least_left = INT32_MAX;
    for (const int grain : grains) {
        if (verdict.solution) {
            break;
        }
        const std::int64_t share = (steps - verdict.steps) / (grain == grains.back() ? 1 : 2);
        const Findings findings = search(content, start, {field, {}, grain, share});
        verdict.steps += findings.steps;
        if (findings.route) {
            consider(content, stage, *findings.route, verdict);
        }
        if (const int left = field.distance(findings.nearest.room, findings.nearest.box.centre());
            left < least_left) {
            least_left = left;
            verdict.nearest = findings.nearest;
        }
    }
    return verdict;
}

} // namespace afterglow
