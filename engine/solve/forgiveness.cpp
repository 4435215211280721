#include "engine/solve/window.h"

namespace afterglow {
namespace {

/// A route whose presses all have this many ticks is not worth bettering.
constexpr int easy_window = 10;
/// While one has fewer than this, more rounds are spent on it.
constexpr int fair_window = 6;
constexpr int easy_rounds = 1;
constexpr int most_rounds = 6;
/// Each further search gets this many steps on top of twice what the first took.
constexpr std::int64_t spare_steps = 20000;

/// What a route may not do.
struct Bans {
    std::vector<Box> take_offs;
    std::vector<std::pair<Perch, Perch>> leaps;
};

struct Attempt {
    Bans bans;
    int grain = grains.front();
    Findings findings{};
    Timing timing{};

    /// The higher the better: the tightest window first, and then how few are as tight.
    [[nodiscard]] std::pair<int, std::ptrdiff_t> merit() const {
        const int window = findings.route ? timing.tightest().window : 0;
        return {window, -std::ranges::count_if(timing.presses, [&](const Press& each) {
                    return each.window < std::max(window + 1, fair_window);
                })};
    }
};

void carry_out(const Lore& lore, const World& start, const Errand& errand,
               const DistanceField& field, std::int64_t steps, Attempt& attempt) {
    Footing footing{lore.content};
    const Judge judge = judge_of(errand, footing);
    const auto keeps_to_bans = [&](const Trial& trial) {
        if (const Perch perch = trial.world.room == start.room ? footing.perch_of(trial.world) : 0;
            perch != 0) {
            if (std::ranges::count(attempt.bans.leaps, std::pair{trial.note, perch}) > 0) {
                return Ruling::drop;
            }
            trial.note = perch;
        }
        return judge(trial);
    };
    attempt.findings = search(
        lore, std::array{Start{&start, footing.perch_of(start)}},
        {&field, keeps_to_bans, attempt.grain, steps, Manner::careful, attempt.bans.take_offs});
}

/// One forbids each tight take-off, and the other the tightest leap wherever it is made from.
std::vector<Attempt> variations_of(const Attempt& last, int round) {
    const int grain = round % 2 == 0 ? grains[0] : grains[1];
    std::vector<Attempt> attempts(2, {last.bans, grain});
    const Press tightest = last.timing.tightest();
    for (const Press& press : last.timing.presses) {
        if (press.window <= std::max(tightest.window, fair_window - 1)) {
            attempts[0].bans.take_offs.push_back(press.at.box);
        }
    }
    if (tightest.from != tightest.to) {
        attempts[1].bans.leaps.emplace_back(tightest.from, tightest.to);
    } else {
        attempts[1].bans.take_offs.push_back(tightest.at.box.grown(tile_size / 2));
    }
    return attempts;
}

} // namespace

Findings seek_forgiving(const Lore& lore, Crew& crew, const World& start, const Errand& errand,
                        std::int64_t steps, const std::optional<Inputs>& known) {
    Attempt best;
    best.findings = known ? Findings{known} : seek(lore, start, errand, steps);
    if (!best.findings.route) {
        return best.findings;
    }
    best.timing = time_presses(lore, crew, start, *best.findings.route);
    const std::int64_t share = known ? steps / 2 : 2 * best.findings.steps + spare_steps;
    std::int64_t spent = best.findings.steps + best.timing.steps;
    const DistanceField field{lore.content, lore.content[start.room], errand.targets};
    Attempt last = best;
    for (int round = 0; best.merit().first < (round < easy_rounds ? easy_window : fair_window) &&
                        round < most_rounds;
         ++round) {
        std::vector<Attempt> attempts = variations_of(last, round);
        crew.share(attempts.size(), [&](std::size_t i) {
            carry_out(lore, start, errand, field, share * (round < easy_rounds ? 1 : 3),
                      attempts[i]);
            if (const auto& route = attempts[i].findings.route) {
                attempts[i].timing = time_presses(lore, crew, start, *route);
            }
        });
        for (const Attempt& attempt : attempts) {
            spent += attempt.findings.steps + attempt.timing.steps;
        }
        const Attempt& better = *std::ranges::max_element(attempts, {}, &Attempt::merit);
        if (!better.findings.route && round > 0) {
            break;
        }
        last = better.findings.route ? better : last;
        best = last.merit() > best.merit() ? last : best;
    }
    best.findings.steps = spent;
    return best.findings;
}

} // namespace afterglow
