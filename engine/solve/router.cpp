#include "engine/solve/router.h"

#include "engine/data/field_hasher.h"
#include "engine/solve/shorten.h"
#include "engine/solve/tactics.h"

namespace afterglow {
namespace {

/// What a brief and a full search straight at an errand get, and what the slower ways get.
constexpr std::int64_t glance_steps = 20000;
constexpr std::int64_t direct_steps = 240000;
constexpr std::int64_t patient_steps = 6000000;
/// So many ways may fail to play before a stop is given up.
constexpr std::size_t most_barred = 8;

std::uint64_t hash_of(std::span<const Input> inputs) {
    return Hash{}.add(print_input_script(inputs)).value();
}

/// Of what decides how a script plays in the active room, as far as that is not chance.
std::uint64_t outset_of(const Lore& lore, const World& world) {
    FieldHasher hasher{lore.content};
    visit_fields(world.hero, hasher);
    hasher.add(lore[world.room].print);
    hasher.add(lore.key_of(facts_in(lore.content, world, lore[world.room].subjects)));
    hasher.add(world.room_tick);
    return hasher.value();
}

} // namespace

Router::Router(Desk& desk, const Journey& journey, Purpose purpose)
    : desk_{desk}, journey_{journey}, purpose_{purpose}, ways_{journey.quickest_ways({})} {
    legs_.emplace(0, Trail{&desk.lore.content, start_world(desk.lore.content, desk.lore.stage)});
}

Router::Task Router::task_of(const Way& way) const {
    const Lore& lore = desk_.lore;
    const Stop& from = journey_.stops()[way.from];
    const Outcome& outcome = *way.outcome;
    const Id<Room> room = from.room();
    const Id<Room> next = outcome.arrival ? outcome.arrival->room : room;
    const Perch gate = outcome.arrival ? journey_.stops()[way.to].gate : outcome.perch;
    const std::uint64_t before = lore.key_of(facts_in(from.facts, lore[room].subjects));
    const std::uint64_t after = lore.key_of(
        facts_in(changed(lore.content, from.facts, outcome.changes), lore[room].subjects));
    const auto key_in = [&lore, room](const World& world) {
        return lore.key_of(facts_in(lore.content, world, lore[room].subjects));
    };
    Errand errand{
        {Box{outcome.end.x, outcome.end.y, 1, 1}.grown(outcome.arrival ? tile_size / 2 : 1)},
        [=, finishes = outcome.finishes](const World& world, Footing& footing) {
            if (finishes || world.hero.fate == Fate::goal || world.room != next) {
                return finishes && world.hero.fate == Fate::goal;
            }
            std::int64_t steps = 0;
            const Perch here =
                next == room ? footing.perch_of(world) : footing.gate_of(world, steps);
            return (here == gate || gate == 0) && key_in(world) == after;
        }};
    if (before == after && !outcome.finishes) {
        const std::uint64_t mark = lore.mark_of(legs_.at(way.from).world, room);
        errand.is_spoilt = [&lore, room, mark](const World& world) {
            return lore.mark_of(world, room) != mark;
        };
    }
    if (const std::vector<Box> goals = goals_in(lore.content, lore.content[room]);
        outcome.finishes && !goals.empty()) {
        errand.targets = goals;
    }
    const std::uint64_t key =
        Hash{}.add(from.site->key).add(lore.content[next].id).add(gate).add(after).value();
    return {key,
            std::move(errand),
            way.is_recorded ? &from.site->origin : &from.site->survey->origin,
            &outcome.script,
            outcome.is_guided,
            lore[next].print};
}

Findings Router::work_out(const World& world, const Task& task) const {
    const Lore& lore = desk_.lore;
    Crew& crew = desk_.crew;
    const Seeker seeker = [&](const World& from, const Errand& errand, std::int64_t steps) {
        return purpose_ == Purpose::forgiving ? seek_forgiving(lore, crew, from, errand, steps)
                                              : seek(lore, from, errand, steps);
    };
    const Trail outset{&lore.content, world};
    Trail trail = outset;
    const auto tries = [&](const std::function<bool()>& way) {
        trail = {outset.content, outset.world, {}, trail.steps};
        return way();
    };
    const auto by_waypoints = [&] {
        return task.is_guided && follow_waypoints(lore, trail, seeker, patient_steps) == nullptr &&
               trail.follow(seeker(trail.world, task.errand, patient_steps / 4));
    };
    const auto by_search = [&] { return trail.follow(seeker(world, task.errand, direct_steps)); };
    const auto by_script = [&] {
        return trail.follow(mend(lore.content, world, task.errand, *task.script));
    };
    const auto by_stages = [&] {
        return retrace(lore, trail, world_of(lore, *task.origin), *task.script, task.errand, seeker,
                       patient_steps);
    };
    const auto by_glance = [&] {
        return trail.follow(seek(lore, world, task.errand, glance_steps));
    };
    const bool is_done = (purpose_ == Purpose::showing && (tries(by_glance) || tries(by_script))) ||
                         tries(by_waypoints) || tries(by_search) || tries(by_stages) ||
                         tries(by_script);
    return {is_done ? std::optional{std::move(trail.inputs)} : std::nullopt, 0, trail.steps};
}

bool Router::carry_out(Trail& trail, const Task& task) {
    const Lore& lore = desk_.lore;
    const std::uint64_t errand = Hash{}.add(task.key).add(static_cast<int>(purpose_)).value();
    desk_.announce(purpose_ == Purpose::racing ? "shortening" : "joining", trail.world.room);
    const Page& page = desk_.recall(
        Hash{}.add(errand).add(task.beyond).add(hash_of(lore.content, trail.world)).value(),
        [&](Page& fresh) {
            const Page* old = desk_.notebook.find_route(errand);
            Findings findings = old != nullptr
                                    ? mend(lore.content, trail.world, task.errand, old->script)
                                    : Findings{};
            if (!findings.route) {
                findings = work_out(trail.world, task);
                if (findings.route && purpose_ == Purpose::racing) {
                    findings = shorten(lore, desk_.crew, trail.world, task.errand, *findings.route);
                }
            }
            fresh.errand = errand;
            fresh.steps = noted(findings.steps);
            fresh.is_found = findings.route.has_value();
            fresh.script = {findings.route.value_or(Inputs{})};
        });
    return page.is_found &&
           trail.follow(rehearse(lore.content, trail.world, task.errand, page.script));
}

const Trail* Router::route_to(int stop) {
    const int goal = static_cast<int>(journey_.stops().size());
    std::vector<int> path{stop == Way::goal ? goal : stop};
    while (path.back() != 0 && ways_[path.back()] != nullptr) {
        path.push_back(ways_[path.back()]->from);
    }
    if (path.back() != 0) {
        return nullptr;
    }
    whole_ = legs_.at(0);
    for (auto place = path.rbegin() + 1; place != path.rend(); ++place) {
        if (!legs_.contains(*place)) {
            const Way& way = *ways_[*place];
            Trail leg{whole_->content, legs_.at(way.from).world};
            if (!carry_out(leg, task_of(way))) {
                barred_.insert(&way);
                ways_ = journey_.quickest_ways(barred_);
                legs_.erase(std::next(legs_.begin()), legs_.end());
                return barred_.size() % most_barred == 0 ? nullptr : route_to(stop);
            }
            legs_.emplace(*place, std::move(leg));
        }
        const Inputs& inputs = legs_.at(*place).inputs;
        whole_->inputs.insert(whole_->inputs.end(), inputs.begin(), inputs.end());
    }
    whole_->world = legs_.at(path.front()).world;
    return &*whole_;
}

std::optional<Trail> Router::route_to(int stop, const Lead& lead, const Errand& errand) {
    const Trail* there = route_to(stop);
    if (there == nullptr) {
        return std::nullopt;
    }
    Trail trail = *there;
    const Site& site = *journey_.stops()[stop].site;
    const Task task{Hash{}.add(site.key).add(lead.name).add(lead.circumstances).value(), errand,
                    &site.survey->origin, &lead.script};
    return carry_out(trail, task) ? std::optional{std::move(trail)} : std::nullopt;
}

Timing time_run(Desk& desk, const Inputs& inputs) {
    const Lore& lore = desk.lore;
    Timing all;
    World world = start_world(lore.content, lore.stage);
    for (auto next = inputs.begin(); next != inputs.end();) {
        const World outset = world;
        Inputs piece;
        for (; next != inputs.end() && world.room == outset.room; ++next) {
            piece.push_back(*next);
            play(lore.content, world, std::span{piece}.last(1));
        }
        desk.announce("timing", outset.room);
        const Page& page = desk.recall(
            Hash{}
                .add(outset_of(lore, outset))
                .add(hash_of(piece))
                .add(lore[world.room].print)
                .value(),
            [&](Page& fresh) {
                const Timing timing = time_presses(lore, desk.crew, outset, piece);
                fresh.steps = noted(timing.steps);
                for (const Press& press : timing.presses) {
                    for (const int value : {press.window, press.at.box.x, press.at.box.y}) {
                        fresh.values.push_back(static_cast<std::uint32_t>(value));
                    }
                }
            });
        for (std::size_t i = 0; i + 2 < page.values.size(); i += 3) {
            const auto value = [&](std::size_t place) {
                return static_cast<int>(page.values[i + place]);
            };
            const Point size = outset.hero.body.box.size();
            all.presses.push_back({value(0), {outset.room, {value(1), value(2), size.x, size.y}}});
        }
    }
    return all;
}

} // namespace afterglow
