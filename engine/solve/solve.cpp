#include "engine/solve/solve.h"

#include "engine/replay/run.h"
#include "engine/solve/tour.h"

namespace afterglow {
namespace {

/// The steps spent on finding a more forgiving route than the first, and those that each such
/// search gets on top of a few times what the first took.
constexpr std::int64_t steps_for_forgiveness = 5 * steps_per_second;
constexpr std::int64_t spare_retry_steps = 200000;

class Solver {
public:
    Solver(const Content& content, const Stage& stage, std::int64_t steps)
        : content_{content}, stage_{stage}, steps_{steps}, start_{start_world(content, stage)},
          field_{content, goals_of(content, start_)} {}

    Verdict run(const Inputs& known) {
        consider(known);
        if (!verdict_.solution && needs_a_tour(content_, stage_)) {
            const Findings findings = tour(content_, stage_, steps_left() / 2);
            verdict_.steps += findings.steps;
            consider(findings.route.value_or(Inputs{}));
            verdict_.attempt = findings.attempt;
            verdict_.stuck = findings.nearest;
        }
        verdict_.nearest = verdict_.stuck;
        int least_left = verdict_.stuck.room
                             ? field_.distance(verdict_.stuck.room, verdict_.stuck.box.centre())
                             : INT32_MAX;
        for (const int grain : grains) {
            if (verdict_.solution) {
                break;
            }
            const Findings findings =
                try_search(grain, steps_left() / (grain == grains.back() ? 1 : 2), {});
            if (const int left =
                    field_.distance(findings.nearest.room, findings.nearest.box.centre());
                left < least_left) {
                least_left = left;
                verdict_.nearest = findings.nearest;
            }
            if (findings.route) {
                seek_forgiveness(consider(*findings.route), grain,
                                 4 * findings.steps + spare_retry_steps);
            }
        }
        return std::move(verdict_);
    }

private:
    [[nodiscard]] std::int64_t steps_left() const { return steps_ - verdict_.steps; }

    Findings try_search(int grain, std::int64_t steps, std::span<const Area> no_jumping) {
        Findings findings = search(content_, start_, {field_, {}, grain, steps, no_jumping});
        verdict_.steps += findings.steps;
        return findings;
    }

    /// Plays `route` again, and keeps it if it is the most forgiving solution so far.
    TightSpot consider(const Inputs& route) {
        const Run run = play_through(content_, stage_, route);
        if (!run.finished() || run.world().deaths > 0) {
            return {};
        }
        Replay replay = run.replay();
        const TightSpot tightest = tightest_jump(content_, start_, replay.inputs);
        verdict_.steps += tightest.steps;
        if (!verdict_.solution || tightest.window > verdict_.tightest.window) {
            verdict_.solution = std::move(replay);
            verdict_.tightest = tightest;
        }
        return tightest;
    }

    /// A tight jump may be a short cut, so it is forbidden to see what other way there is.
    void seek_forgiveness(TightSpot tightest, int grain, std::int64_t steps) {
        std::vector<Area> no_jumping;
        steps_ = std::min(steps_, verdict_.steps + steps_for_forgiveness);
        while (tightest.at.room && steps_left() > 0) {
            no_jumping.push_back(tightest.at);
            const Findings findings = try_search(grain, std::min(steps, steps_left()), no_jumping);
            tightest = findings.route ? consider(*findings.route) : TightSpot{};
        }
    }

    const Content& content_;
    const Stage& stage_;
    std::int64_t steps_;
    World start_;
    DistanceField field_;
    Verdict verdict_;
};

} // namespace

Verdict solve(const Content& content, const Stage& stage, std::int64_t steps, const Inputs& known) {
    return Solver{content, stage, steps}.run(known);
}

} // namespace afterglow
