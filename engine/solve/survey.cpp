#include "engine/solve/survey.h"

#include "engine/solve/tactics.h"
#include "engine/solve/targets.h"
#include "engine/solve/traps.h"
#include "engine/world/handle.h"

namespace afterglow {
namespace {

// In steps, for a room of one screen at the least effort:
constexpr std::int64_t roaming_steps = 120000;
/// Roaming ends after this many with nothing new.
constexpr std::int64_t stalling_steps = 16000;
constexpr std::int64_t target_steps = 30000;
constexpr std::int64_t escape_steps = 30000;
constexpr std::int64_t trap_steps = 300000;
constexpr std::int64_t bound_steps = 400000;
// In any room:
constexpr std::int64_t tour_steps = 2500000;
constexpr std::int64_t onward_steps = 1000000;
constexpr std::int64_t hunting_steps = 3000000;

constexpr int screen_tiles = screen_width * screen_height / (tile_size * tile_size);
constexpr std::int64_t dash_steps_per_pixel = 16;

constexpr int most_rounds = 4;
/// A search for a target sets out from no more than this many spots.
constexpr std::size_t most_starts = 48;
/// Past this effort only the way on is looked for.
constexpr int most_effort_for_prizes = 2;

/// The steps that one piece of work may take, and whether that is less than it asked for.
struct Allowance {
    std::int64_t steps = 0;
    bool is_short = false;
};

/// A state to search on from, and the way to it.
struct Seed {
    const World* world;
    const Inputs* route;
};

class Surveyor {
public:
    Surveyor(const Lore& lore, Crew& crew, const Origin& origin, int effort, std::int64_t steps)
        : lore_{lore}, content_{lore.content}, crew_{crew}, effort_{effort}, limit_{steps},
          start_{world_of(lore, origin)}, room_{content_[start_.room]},
          chart_{lore, start_, survey_}, weight_{lore[start_.room].has_loose_things ? 2 : 1},
          scale_{(std::int64_t{1} << (2 * effort)) * weight_ *
                 std::max(room_.tiles.area().width * room_.tiles.area().height, screen_tiles)} {
        survey_.origin = origin;
        const std::int64_t wanted = scaled(trap_steps) * weight_ >> (2 * std::max(effort - 2, 0));
        for_traps_ = {std::min(wanted, limit_ / 4), wanted > limit_ / 4};
        limit_ -= for_traps_.steps;
    }

    Survey finish(const Survey* earlier) {
        take_bearings();
        chart_.digest({});
        recall(earlier);
        if (survey_.origin.is_forward && survey_.origin.lead_in.empty()) {
            tour();
        }
        dash();
        dawdle();
        for (int round = 0; round < most_rounds &&
                            (round == 0 || roamed_ < chart_.spots().size() || !ends_.empty());
             ++round) {
            roam();
            pursue_targets();
        }
        if (!has_toured_ && misses_way()) {
            tour();
        }
        std::vector<Box> exits;
        for (const Target& target : targets_.all) {
            exits.insert(exits.end(), target.kind <= Target::Kind::exit ? 1 : 0, target.box);
        }
        spend(for_traps_,
              look_for_traps(lore_, start_, chart_, haunts_, exits, scaled(escape_steps) / weight_,
                             for_traps_.steps, survey_));
        for (const Target& target : targets_.all) {
            if (!targets_.is_hit(target)) {
                (target.kind == Target::Kind::prize ? survey_.missed_prizes : survey_.missed)
                    .push_back(target.guid);
            }
        }
        survey_.steps = static_cast<int>(std::min<std::int64_t>(steps(), INT32_MAX));
        return std::move(survey_);
    }

private:
    [[nodiscard]] std::int64_t steps() const { return steps_ + chart_.steps(); }
    [[nodiscard]] std::int64_t scaled(std::int64_t steps) const {
        return steps * scale_ / screen_tiles;
    }

    /// As much of it as the budget has left.
    [[nodiscard]] Allowance allow(std::int64_t steps) const {
        const std::int64_t left = std::max<std::int64_t>(limit_ - this->steps(), 0);
        return {std::min(steps, left), steps > left};
    }

    void spend(const Allowance& allowance, std::int64_t steps) {
        survey_.is_cut |= allowance.is_short && steps >= allowance.steps;
        steps_ += steps;
    }

    /// Asks the bound what there is to look for.
    void take_bearings() {
        const Allowance allowance =
            allow(std::min(scaled(bound_steps), std::max(limit_ / 2, bound_steps)));
        const Bound bound =
            bound_of(content_, start_, {.stays = true, .is_frozen = true}, allowance.steps);
        spend(allowance, bound.steps);
        haunts_ = haunts_in(content_, start_.room, bound, chart_.footing());
        targets_.find(bound);
        survey_.gap = bound.is_cut_short ? Gap::budget : gap_of_room();
    }

    [[nodiscard]] Gap gap_of_room() const {
        const Lore::RoomLore& lore = lore_[start_.room];
        const bool is_armed = start_.gear.in(Hand::weapon) || start_.gear.in(Hand::sub_weapon);
        const bool crumbles = std::ranges::any_of(room_.back.special.cells(), [&](TileIndex tile) {
            return content_.tiles[tile].traits.crumble_ticks > 0 &&
                   content_.tiles[tile].traits.return_ticks == 0;
        });
        if (lore.has_loose_things) {
            return Gap::loose_things;
        }

        const bool is_boosted = std::ranges::any_of(
            start_.gear.items(), [](const auto& item) { return item.ticks > 0; });
        return lore.has(part::machinery) || crumbles || is_boosted || lore.has_boosts ||
                       (lore.has_brittle_tiles && is_armed)
                   ? Gap::machinery
                   : Gap::none;
    }

    [[nodiscard]] bool misses_way() const {
        return std::ranges::any_of(targets_.all, [&](const Target& each) {
            return each.kind != Target::Kind::prize && !targets_.is_hit(each);
        });
    }

    void recall(const Survey* earlier) {
        for (const Outcome& outcome :
             earlier != nullptr ? earlier->outcomes : std::span<const Outcome>{}) {
            chart_.digest(outcome.script, outcome.is_guided);
        }
        for (const Lead& prize : earlier != nullptr ? earlier->prizes : std::span<const Lead>{}) {
            chart_.digest(prize.script);
        }
    }

    /// Straight at each way out, which in a plain room is all that it takes.
    void dash() {
        for (const Target& target : targets_.all) {
            if (target.kind <= Target::Kind::exit && !targets_.is_hit(target)) {
                const int pixels = length_of(target.box.centre() - start_.hero.body.box.centre());
                const Allowance allowance =
                    allow(dash_steps_per_pixel * pixels * cost_of_step(start_));
                const Findings findings = pursue(target, grains[0], allowance.steps);
                spend(allowance, findings.steps);
                chart_.digest(findings.route.value_or(Inputs{}));
            }
        }
    }

    /// Stands still, in case something opens or runs out by itself.
    void dawdle() {

        if (!chart_.spots().empty() && lore_[start_.room].has(part::machinery | part::milestone)) {
            chart_.digest(joined(chart_.spots().front().route, Inputs(patient_ticks)));
        }
    }

    /// Follows the waypoints, and goes on to the goal or else to a later room.
    void tour() {
        has_toured_ = true;
        if (room_.waypoints.empty()) {
            return;
        }
        Trail trail{&content_, start_};
        const Allowance allowance =
            allow(survey_.origin.is_forward ? (tour_steps << effort_) * weight_ * weight_
                                            : scaled(target_steps));
        if (const Waypoint* failed =
                follow_waypoints(lore_, trail, plain_seeker(lore_), allowance.steps)) {
            survey_.attempt = {static_cast<std::uint64_t>(failed - room_.waypoints.data()),
                               0,
                               trail.world.hero.body.box.centre(),
                               {trail.inputs}};
        } else if (!trail.follow(
                       seek(lore_, trail.world, errand_onward(lore_, start_.room),
                            std::min(allowance.steps - trail.steps, onward_steps << effort_)))) {
            survey_.attempt = {
                room_.waypoints.size(), 0, trail.world.hero.body.box.centre(), {trail.inputs}};
        }
        spend(allowance, trail.steps);
        add_end(chart_.digest(trail.inputs, true), trail.inputs);
    }

    /// The next roaming sets out from here too.
    void add_end(const World& world, const Inputs& route) {
        if (world.room == start_.room && world.hero.fate == Fate::running &&
            !chart_.has_progressed(world)) {
            ends_.emplace_back(world, route);
        }
    }

    [[nodiscard]] bool has_found_all() const {
        return survey_.gap == Gap::none &&
               std::ranges::all_of(targets_.all,
                                   [&](const Target& each) { return targets_.is_hit(each); }) &&
               std::ranges::all_of(haunts_,
                                   [&](const Haunt& each) { return chart_.has_seen(each.perch); });
    }

    void roam() {
        const auto ends = std::exchange(ends_, {});
        std::vector<Seed> seeds;
        if (roamed_ == 0) {
            seeds.push_back({&start_, &no_inputs_});
        }
        for (const auto& [world, route] : ends) {
            seeds.push_back({&world, &route});
        }
        for (; roamed_ < chart_.spots().size(); ++roamed_) {
            seeds.push_back({&chart_.spots()[roamed_].world, &chart_.spots()[roamed_].route});
        }
        int news = chart_.news();
        std::int64_t stalled = 0;
        const auto judge = [&](const Trial& trial) {
            const std::function<Inputs()> route = [&] {
                return joined(*seeds[trial.start].route, trial.route());
            };
            const bool goes_on = chart_.note(trial.world, trial.note, route);
            const bool is_news = std::exchange(news, chart_.news()) != news;
            stalled = is_news ? 0 : stalled + grains[0] * cost_of_step(trial.world);
            const bool is_over =
                is_news ? has_found_all()
                        : stalled > scaled(stalling_steps) * (lore_[start_.room].is_lively ? 2 : 1);
            return is_over ? Ruling::arrive : goes_on ? Ruling::go_on : Ruling::drop;
        };
        const int grain = grains[std::min(effort_, 2)];
        const Allowance allowance = allow(scaled(roaming_steps));
        spend(allowance, search(lore_, starts_of(seeds),
                                {nullptr, judge, grain, allowance.steps, Manner::curious})
                             .steps);
        roamed_ = chart_.spots().size();
    }

    std::vector<Start> starts_of(const std::vector<Seed>& seeds) {
        std::vector<Start> starts;
        starts.reserve(seeds.size());
        for (const Seed& seed : seeds) {
            starts.push_back({seed.world, chart_.find(*seed.world, chart_.footing())});
        }
        return starts;
    }

    static Inputs joined(Inputs first, const Inputs& second) {
        first.insert(first.end(), second.begin(), second.end());
        return first;
    }

    /// The start, and the spots nearest to the target.
    [[nodiscard]] std::vector<Seed> seeds_near(const DistanceField& field) const {
        std::vector<Seed> seeds;
        for (const Chart::Spot& spot : chart_.spots()) {
            seeds.push_back({&spot.world, &spot.route});
        }
        std::ranges::stable_sort(
            seeds, {}, [&](const Seed& seed) { return field.distance(seed.world->hero.body); });
        seeds.resize(std::min(seeds.size(), most_starts));
        seeds.push_back({&start_, &no_inputs_});
        return seeds;
    }

    [[nodiscard]] Findings pursue(const Target& target, int grain, std::int64_t steps) const {
        const DistanceField field{content_, room_, std::array{target.box}};
        const std::vector<Seed> seeds = seeds_near(field);
        const auto is_there = [&](const World& world) {
            return targets_.is_reached(target, world);
        };
        std::vector<Start> starts;
        std::ranges::transform(seeds, std::back_inserter(starts),
                               [](const Seed& seed) { return Start{seed.world}; });
        Findings findings = search(lore_, starts, {&field, arriving_when(is_there), grain, steps});
        if (findings.route) {
            findings.route = joined(*seeds[findings.start].route, *findings.route);
        }
        return findings;
    }

    [[nodiscard]] Findings pursue_quarry(const Target& target, std::int64_t steps) const {
        const Seed seed =
            seeds_near({content_, room_, std::array{target.box.grown(screen_width / 2)}}).front();
        Trail trail{&content_, *seed.world, *seed.route};
        const bool wins = hunt(lore_, trail, target.guid, plain_seeker(lore_), steps);
        return {wins ? std::optional{trail.inputs} : std::nullopt, 0, trail.steps};
    }

    void pursue_targets() {
        std::vector<std::pair<Target*, int>> jobs;
        const bool has_moved_on =
            std::exchange(pursued_from_, chart_.spots().size()) != chart_.spots().size();
        for (Target& target : targets_.all) {
            if (targets_.is_hit(target) ||
                (target.is_tried && (!has_moved_on || target.kind == Target::Kind::quarry)) ||
                (target.kind == Target::Kind::prize && effort_ > most_effort_for_prizes)) {
                continue;
            }
            target.is_tried = true;
            for (const int grain : grains) {
                if (grain == grains[1] || (effort_ > 0 && target.kind != Target::Kind::quarry)) {
                    jobs.emplace_back(&target, grain);
                }
            }
        }
        const auto count = std::max<std::int64_t>(std::ssize(jobs), 1);
        Allowance share = allow(scaled(target_steps) * count);
        share.steps /= count;
        const Allowance hunting = allow(hunting_steps << effort_);
        std::vector<Findings> findings(jobs.size());
        crew_.share(jobs.size(), [&](std::size_t i) {
            const auto& [target, grain] = jobs[i];
            findings[i] = target->kind == Target::Kind::quarry
                              ? pursue_quarry(*target, hunting.steps)
                              : pursue(*target, grain, share.steps);
        });
        for (std::size_t i = 0; i < jobs.size(); ++i) {
            spend(jobs[i].first->kind == Target::Kind::quarry ? hunting : share, findings[i].steps);
            if (const auto& route = findings[i].route) {
                add_end(chart_.digest(*route), *route);
                jobs[i].first->is_done = true;
            }
        }
    }

    const Lore& lore_;
    const Content& content_;
    Crew& crew_;
    int effort_;
    std::int64_t limit_;
    const World start_;
    const Room& room_;
    Survey survey_;
    Chart chart_;
    /// A step among loose things takes more from a budget.
    int weight_;
    /// Of every budget: in tiles, as `screen_tiles` is 1.
    std::int64_t scale_;
    std::int64_t steps_ = 0;
    /// Kept back from `limit_`.
    Allowance for_traps_;
    std::vector<Haunt> haunts_;
    Targets targets_{lore_, start_, chart_, survey_};
    const Inputs no_inputs_;
    std::vector<std::pair<World, Inputs>> ends_;
    /// The spots before these have been roamed from, and were known at the last pursuit.
    std::size_t roamed_ = 0;
    std::size_t pursued_from_ = 0;
    bool has_toured_ = false;
};

} // namespace

Survey survey(const Lore& lore, Crew& crew, const Origin& origin, int effort, std::int64_t steps,
              const Survey* earlier) {
    Survey fresh = Surveyor{lore, crew, origin, effort, steps}.finish(earlier);
    if (earlier == nullptr || !fresh.is_cut || fresh.outcomes.size() > earlier->outcomes.size() ||
        fresh.prizes.size() > earlier->prizes.size()) {
        return fresh;
    }
    Survey kept = *earlier; // it had the steps to finish what it began
    kept.steps = fresh.steps;
    kept.is_cut = true;
    return kept;
}

} // namespace afterglow
