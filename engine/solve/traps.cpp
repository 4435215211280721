#include "engine/solve/traps.h"
#include "engine/solve/tactics.h"

namespace afterglow {
namespace {

/// A way out is first looked for briefly, and after that only if the bound leaves room for one.
constexpr std::int64_t glance_steps = 6000;
constexpr std::int64_t proof_steps = 400000;
/// Machinery has come to rest when it has been still for this long.
constexpr int still_ticks = 120;

class Trapper {
public:
    Trapper(const Lore& lore, const World& start, Chart& chart, std::span<const Box> ways_out,
            std::int64_t patience, std::int64_t steps, Survey& survey)
        : lore_{lore}, start_{start}, chart_{chart}, survey_{survey}, limit_{steps},
          patience_{patience}, field_{lore.content, lore.content[start.room], ways_out} {}

    /// Each perch is tried once before any is tried again with the machinery in another state.
    void try_spots() {
        for (const bool again : {false, true}) {
            for (std::size_t i = 0; i < chart_.spots().size(); ++i) {
                const Chart::Spot& spot = chart_.spots()[i];
                if (!spot.escapes && !tried_.contains(i + 1) &&
                    (again || tried_perches_.insert(spot.perch).second) && has_steps()) {
                    try_spot(i + 1);
                }
            }
        }
    }

    /// The hero is put there, which says nothing of whether there is a way in.
    void try_haunt(const Haunt& haunt) {
        if (chart_.has_seen(haunt.perch) || cleared_.contains(haunt.perch) || !has_steps()) {
            return;
        }
        World world = start_;
        world.pause_ticks = 0;
        world.hero = {};
        world.hero.vitals.health = start_.hero.vitals.health;
        world.hero.body.box = haunt.box;
        world.hero.body.plane = haunt.plane;
        std::set<std::uint64_t> passed;
        if (escape(world, glance_steps, grains[0], Manner::curious, passed) ||
            escape_anyhow(world, passed)) {
            cleared_.insert(haunt.perch);
            return;
        }
        const Errand errand{{haunt.box},
                            [&](const World& each, Footing& footing) {
                                return each.room == start_.room &&
                                       footing.perch_of(each) == haunt.perch;
                            },
                            [&](const World& each) { return chart_.has_progressed(each); }};
        const Findings way = seek(lore_, start_, errand, patience_);
        steps_ += way.steps;
        if (way.route) {
            chart_.digest(*way.route);
        } else if (has_steps() && survey_.gap == Gap::none) {
            survey_.gap = Gap::doubt;
            survey_.doubt = haunt.box.centre();
        }
    }

    /// A death is no way out of a place that has a checkpoint in it.
    void try_checkpoints() {
        death_frees_ = false;
        for (const Outcome& outcome :
             survey_.checkpoints.empty() ? std::span<const Outcome>{} : survey_.outcomes) {
            World world = start_;
            for (std::size_t tick = 0; tick < outcome.script.size() && !is_over(world); ++tick) {
                on_ways_.insert(chart_.find(world, chart_.footing()));
                steps_ += play(lore_.content, world, std::span{outcome.script}.subspan(tick, 1));
            }
        }
        on_ways_.erase(0);
        for (const Lead& checkpoint : std::vector{survey_.checkpoints}) {
            if (has_steps()) {
                try_checkpoint(checkpoint);
            }
        }
    }

    [[nodiscard]] std::int64_t steps() const { return steps_; }

private:
    bool has_steps() {
        survey_.gap = steps_ >= limit_ && survey_.gap == Gap::none ? Gap::budget : survey_.gap;
        return steps_ < limit_;
    }

    /// `passed` gets the notes of the spots that it comes to.
    std::optional<Inputs> escape(const World& from, std::int64_t steps, int grain, Manner manner,
                                 std::set<std::uint64_t>& passed) {
        const bool is_as_at_start =
            circumstances_of(lore_, from) == circumstances_of(lore_, start_);
        const auto judge = [&](const Trial& trial) {
            const World& world = trial.world;
            if (is_over(world)) {
                return Ruling::arrive;
            }
            const std::uint64_t note = chart_.find(world, chart_.footing());
            passed.insert(note);
            if (!death_frees_) {
                return on_ways_.contains(note) ? Ruling::arrive : Ruling::go_on;
            }
            const bool is_safe =
                note != 0 ? chart_.spots()[note - 1].escapes
                          : is_as_at_start && cleared_.contains(chart_.footing().perch_of(world));
            return is_safe ? Ruling::arrive : Ruling::go_on;
        };
        const Findings findings =
            search(lore_, from,
                   {manner == Manner::curious ? nullptr : &field_, judge, grain,
                    std::min(steps * cost_of_step(from), limit_ - steps_), manner});
        steps_ += findings.steps;
        return findings.route;
    }

    [[nodiscard]] bool is_over(const World& world) const {
        if (world.hero.fate != Fate::running) {
            return world.hero.fate == Fate::goal || death_frees_;
        }
        return world.room != start_.room || chart_.has_progressed(world);
    }

    std::optional<Inputs> escape_by_waypoints(const World& from, std::set<std::uint64_t>& passed) {
        if (lore_.content[from.room].waypoints.empty()) {
            return std::nullopt;
        }
        Trail trail{&lore_.content, from};
        follow_waypoints(lore_, trail, plain_seeker(lore_),
                         std::min(4 * patience_ * cost_of_step(from), limit_ - steps_));
        steps_ += trail.steps;
        const bool is_out =
            is_over(trail.world) || (death_frees_ && trail.world.deaths > from.deaths) ||
            (!trail.inputs.empty() &&
             trail.follow({escape(trail.world, patience_, grains[0], Manner::careful, passed)}));
        return is_out ? std::optional{trail.inputs} : std::nullopt;
    }

    std::optional<Inputs> escape_by_waiting(const World& from) {
        World world = from;
        Inputs wait;
        while (std::ssize(wait) < patient_ticks && world.hero.fate == Fate::running &&
               !is_over(world)) {
            wait.emplace_back();
            steps_ += play(lore_.content, world, std::span{wait}.last(1));
        }
        return is_over(world) ? std::optional{wait} : std::nullopt;
    }

    std::optional<Inputs> escape_anyhow(const World& from, std::set<std::uint64_t>& passed) {
        std::optional<Inputs> way = escape(from, patience_, grains[0], Manner::careful, passed);
        way = way ? way : escape_by_waiting(from);
        way = way ? way : escape_by_waypoints(from, passed);
        way = way ? way : escape(from, 2 * patience_, grains[0], Manner::curious, passed);
        return way ? way : escape(from, patience_, 3, Manner::careful, passed);
    }

    void try_spot(std::uint64_t note) {
        const Chart::Spot& spot = chart_.spots()[note - 1];
        std::set<std::uint64_t> passed{note};
        std::optional<Inputs> way =
            escape(spot.world, glance_steps, grains[0], Manner::curious, passed);
        Lead trap{spot.perch, 0, {}, {spot.route}};
        if (!way) {
            World settled = spot.world;
            const Inputs wait(ticks_to_settle(lore_, settled));
            steps_ += play(lore_.content, settled, wait);
            trap.script.insert(trap.script.end(), wait.begin(), wait.end());
            trap.circumstances = circumstances_of(lore_, settled);
            trap.end = settled.hero.body.box.centre();
            trap.is_proved = is_trapped(lore_.content, settled, false, steps_);
        }
        way = way || trap.is_proved ? way : escape_anyhow(spot.world, passed);
        if (!way && !trap.is_proved && !has_steps()) {
            return;
        }
        if (way) {
            way->insert(way->begin(), spot.route.begin(), spot.route.end());
            chart_.digest(*way);
            chart_.mark_escape(note);
            return;
        }
        keep(std::move(trap), passed);
    }

    void try_checkpoint(const Lead& checkpoint) {
        Trail trail{&lore_.content, start_};
        trail.follow({checkpoint.script});
        World back = trail.world;
        return_to_checkpoint(lore_.content, back);
        play(lore_.content, back, std::array{Input{}});
        const Perch perch = chart_.footing().perch_of(back);
        std::set<std::uint64_t> passed;
        const auto is_known = [&](const Lead& trap) { return trap.name == perch; };
        if (is_over(back) || std::ranges::any_of(survey_.traps, is_known) ||
            escape(back, glance_steps, grains[0], Manner::curious, passed)) {
            return;
        }
        const bool is_proved = is_trapped(lore_.content, back, true, steps_);
        if (!is_proved && (escape_anyhow(back, passed) || !has_steps())) {
            return;
        }
        const Errand errand{{back.hero.body.box}, [&](const World& world, Footing& footing) {
                                return footing.perch_of(world) == perch;
                            }};
        if (trail.follow(seek(lore_, trail.world, errand, patience_))) {
            survey_.traps.push_back({perch,
                                     circumstances_of(lore_, trail.world),
                                     trail.world.hero.body.box.centre(),
                                     {trail.inputs},
                                     is_proved,
                                     checkpoint.name});
        } else if (survey_.gap == Gap::none) {
            survey_.gap = Gap::doubt;
            survey_.doubt = back.hero.body.box.centre();
        }
        steps_ += trail.steps;
    }

    /// Whatever can be come to from a trap is part of it.
    void keep(Lead trap, const std::set<std::uint64_t>& passed) {
        const auto is_met = [&](const Lead& other) {
            return std::ranges::any_of(passed, [&](std::uint64_t note) {
                return note != 0 && chart_.spots()[note - 1].perch == other.name;
            });
        };
        const auto known = std::ranges::find_if(survey_.traps, is_met);
        if (trap.is_proved || known == survey_.traps.end()) {
            tried_.insert(passed.begin(), passed.end());
        }
        tried_.insert(*passed.rbegin());
        if (known == survey_.traps.end()) {
            survey_.traps.push_back(std::move(trap));
        } else if (trap.is_proved && !known->is_proved) {
            *known = std::move(trap);
        }
    }

    const Lore& lore_;
    const World& start_;
    Chart& chart_;
    Survey& survey_;
    std::int64_t limit_;
    std::int64_t patience_;
    DistanceField field_;
    std::int64_t steps_ = 0;
    std::set<std::uint64_t> tried_;
    std::set<Perch> tried_perches_;
    /// Haunts from which there is a way on.
    std::set<Perch> cleared_;
    bool death_frees_ = true;
    /// The notes of the spots that the outcomes pass through.
    std::set<std::uint64_t> on_ways_;
};

} // namespace

std::vector<Haunt> haunts_in(const Content& content, Id<Room> room, const Bound& bound,
                             Footing& footing) {
    std::vector<Haunt> haunts;
    const Reach::Visit& visit = bound.reach.visits().at(room.index);
    if (!visit.layout) {
        return haunts;
    }
    std::set<Perch> seen;
    const Point size = content.hero().body.size;
    (visit.touched & visit.layout->rest).for_each([&](Point at) {
        const Box box{at.x, at.y, size.x, size.y};
        const Box& bounds = content[room].bounds();
        const bool is_inside =
            bounds.contains({box.centre().x, std::max(box.centre().y, 0)}) &&
            std::ranges::none_of(content[room].neighbours, [&](Id<Room> other) {
                return content[other].bounds_on_map().contains(box.centre() + content[room].origin);
            });
        for (const Plane plane : {Plane::back, Plane::front}) {
            if (is_inside && (plane == Plane::back || content[room].has_front()) &&
                !is_blocked({tiles_of(content[room], plane)}, box)) {
                if (const Perch perch = footing.perch_at(room, plane, box);
                    seen.insert(perch).second) {
                    haunts.push_back({perch, plane, box});
                }
            }
        }
    });
    return haunts;
}

std::int64_t look_for_traps(const Lore& lore, const World& start, Chart& chart,
                            std::span<const Haunt> haunts, std::span<const Box> exits,
                            std::int64_t patience, std::int64_t steps, Survey& survey) {
    std::vector<Box> ways_out{exits.begin(), exits.end()};
    for (const Outcome& outcome : survey.outcomes) {
        ways_out.push_back({outcome.end.x, outcome.end.y, 1, 1});
    }
    Trapper trapper{lore, start, chart, ways_out, patience, steps, survey};
    trapper.try_spots();
    // With a gap already there is nothing to be gained by ruling the others out.
    for (const Haunt& haunt : survey.gap == Gap::none ? haunts : haunts.first(0)) {
        trapper.try_haunt(haunt);
    }
    trapper.try_spots();
    std::erase_if(survey.traps, [&](const Lead& trap) {
        return !trap.is_proved && std::ranges::none_of(chart.spots(), [&](const Chart::Spot& spot) {
            return spot.perch == trap.name && !spot.escapes;
        });
    });
    trapper.try_checkpoints();
    return trapper.steps();
}

int ticks_to_settle(const Lore& lore, const World& world) {
    Footing footing{lore.content};
    World trial = world;
    const Perch perch = footing.perch_of(world);
    const auto stillness = [&] {
        Hash hash;
        for (const Entity& entity : trial.entities) {
            const auto& platform = lore.content[entity.parts].platform;
            if (platform && platform->to == Vec2{}) {
                hash.add(entity.body.box.x).add(entity.body.box.y);
            }
        }
        return hash.add(circumstances_of(lore, trial)).add(trial.hero.body.box.x).value();
    };
    int settled = 0;
    std::uint64_t last = stillness();
    for (int tick = 1; tick < settled + still_ticks; ++tick) {
        play(lore.content, trial, std::array{Input{}});
        if (tick == patient_ticks || trial.deaths != world.deaths || trial.room != world.room) {
            return 0;
        }
        settled = std::exchange(last, stillness()) != last ? tick + 2 : settled;
    }
    return footing.perch_of(trial) == perch ? settled : 0;
}

bool is_trapped(const Content& content, const World& world, bool is_loop, std::int64_t& spent) {
    return prove_stuck(content, world, {.returns = is_loop, .stays = true}, proof_steps, spent) !=
           Proof::none;
}

} // namespace afterglow
