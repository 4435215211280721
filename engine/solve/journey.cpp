#include "engine/solve/journey.h"
#include "engine/solve/doorways.h"

namespace afterglow {
namespace {

/// The most that the stops may take.
constexpr std::size_t stop_memory_bytes = std::size_t{128} << 20U;
constexpr std::size_t bookkeeping_bytes = 512;
/// Surveys are made side by side, in batches that do not depend on the number of threads.
constexpr std::int64_t largest_batch = 32;
/// A batch is no larger than leaves this many steps for each survey.
constexpr std::int64_t ample_steps = 3000000;
/// A batch is not kept waiting for longer than this many stops take to explore.
constexpr int batch_patience = 256;
/// A journey that should stay in its room leaves it only after this much effort.
constexpr int effort_before_leaving = 2;
/// Following a route that the designer has laid down is preferred by this much.
constexpr int guidance_share = 16;

Arrival arrival_in(const World& world) {
    return {world.room, world.pause_ticks, world.hero};
}

/// Where each tile is a perch, all those by one milestone count as one.
Perch gate_within(const Lore::RoomLore& room, const Outcome& outcome) {
    const auto distance = [&](const Lore::RoomLore::Role& role) {
        return (role.parts & part::milestone) == 0
                   ? INT32_MAX
                   : length_of(role.placement->box().centre() - outcome.end);
    };
    const bool is_wide = (outcome.perch & tile_perch_bit) == 0 || room.roles.empty();
    return is_wide ? outcome.perch : std::ranges::min(room.roles, {}, distance).guid;
}

} // namespace

Journey::Journey(Desk& desk, bool stays)
    : desk_{desk}, lore_{desk.lore}, stays_{stays}, start_{
                                                        start_world(lore_.content, lore_.stage)} {}

Site& Journey::site_at(const Origin& origin, Perch gate, Id<Room> from, Point cell) {
    const std::uint64_t key = Hash{}
                                  .add(lore_[origin.arrival.room].print)
                                  .add(gate)
                                  .add(origin.lead_in.empty() ? 0 : 1)
                                  .add(lore_.key_of(origin.facts))
                                  .value();
    const auto known = sites_.find(key);
    return known != sites_.end() ? known->second : sites_[key] = {key, origin, from, cell};
}

Site& Journey::first_site() {
    const Facts facts = facts_in(lore_.content, start_, lore_[start_.room].subjects);
    return site_at({arrival_in(start_), facts, {}, true}, 0, {},
                   tile_of(start_.hero.body.box.centre()));
}

int Journey::stop_at(Site& site, Perch gate, Facts facts) {
    const auto [entry, is_new] =
        stop_places_.try_emplace(site.key + lore_.key_of(facts), stops_.size());
    if (is_new) {
        open_.emplace(-static_cast<int>(facts.size()), entry->second);
        bytes_ += facts.capacity() * sizeof(Fact) + bookkeeping_bytes;
        stops_.push_back({&site, gate, std::move(facts)});
    }
    return entry->second;
}

void Journey::learn_from(const Inputs& recording) {
    const Content& content = lore_.content;
    Footing footing{content};
    World world = start_;
    Site* site = &first_site();
    Outcome outcome;
    Facts before = site->origin.facts;
    for (const Input input : recording) {
        const Id<Room> room = world.room;
        outcome.end = world.hero.body.box.centre();
        play(content, world, std::array{input});
        outcome.script.push_back(input);
        outcome.finishes = world.hero.fate == Fate::goal;
        if (world.room == room && !outcome.finishes) {
            continue;
        }
        outcome.changes = changes_between(before, facts_in(content, world, lore_[room].subjects));
        outcome.arrival = outcome.finishes ? std::nullopt : std::optional{arrival_in(world)};
        site->recorded.push_back(std::exchange(outcome, {}));
        if (world.hero.fate == Fate::goal) {
            return;
        }
        before = facts_in(content, world, lore_[world.room].subjects);
        site = enter(arrival_in(world), room, before, nullptr).first;
    }
}

std::pair<Site*, Perch> Journey::enter(const Arrival& arrival, Id<Room> from, const Facts& facts,
                                       const Outcome* outcome) {
    const bool is_forward =
        std::ranges::find(lore_.rooms, arrival.room) > std::ranges::find(lore_.rooms, from);
    const Origin origin{arrival, facts_in(facts, lore_[arrival.room].subjects), {}, is_forward};
    // The gate is not taken from the survey, as the room beyond may have changed since.
    const auto [entry, is_new] = gates_.try_emplace({outcome, lore_.key_of(origin.facts)});
    if (is_new || outcome == nullptr) {
        entry->second =
            Footing{lore_.content}.gate_of(world_of(lore_, origin), desk_.headway.steps);
    }
    return {&site_at(origin, entry->second, from, tile_of(arrival.hero.body.box.centre())),
            entry->second};
}

/// Rooms in a row would keep only one core busy, so those ahead are surveyed before they are come
/// to, as far as the next that gives gear.
void Journey::look_ahead(const Stop& stop, std::size_t largest, std::vector<Site*>& batch) {
    for (auto room = std::ranges::find(lore_.rooms, stop.room());
         room != lore_.rooms.end() && batch.size() < largest && !stays_; ++room) {
        const auto gives_gear = [&](const Lore::RoomLore::Role& role) {
            const auto& pickup = lore_.content[role.placement->parts].pickup;
            return (role.parts & part::milestone) != 0 && pickup && pickup->gear &&
                   lore_.is_everywhere(pickup->gear) &&
                   value_in(stop.facts, {.gear = pickup->gear}) == 0;
        };
        if (std::ranges::any_of(lore_[*room].roles, gives_gear)) {
            return;
        }
        if (!foreseen_.insert(room->index).second) {
            continue;
        }
        for (const Arrival& arrival : walks_out_of(lore_, *room, stop.facts, desk_.headway.steps)) {
            Site* site = enter(arrival, *room, stop.facts, nullptr).first;
            if (site->survey == nullptr && site->effort == 0 &&
                std::ranges::count(batch, site) == 0) {
                batch.push_back(site);
            }
        }
    }
}

void Journey::follow(int index, const Outcome& outcome, bool is_recorded) {
    Way way{index, Way::goal, &outcome, is_recorded};
    reaches_goal_ |= outcome.finishes;
    if (!outcome.finishes) {
        const Site& here = *stops_[index].site;
        const Id<Room> room = stops_[index].room();
        Facts facts = changed(lore_.content, stops_[index].facts, outcome.changes);
        if (outcome.arrival) {
            const auto [site, gate] = enter(*outcome.arrival, room, facts, &outcome);
            way.to = stop_at(*site, gate, std::move(facts));
        } else {
            Origin origin = here.survey->origin;
            origin.lead_in.insert(origin.lead_in.end(), outcome.script.begin(),
                                  outcome.script.end());
            Facts entered = std::exchange(origin.facts, facts_in(facts, lore_[room].subjects));
            const std::size_t known = sites_.size();
            Site& site =
                site_at(origin, gate_within(lore_[room], outcome), room, tile_of(outcome.end));
            site.origin.facts = sites_.size() > known ? std::move(entered) : site.origin.facts;
            way.to = stop_at(site, outcome.perch, std::move(facts));
        }
    }
    stops_[index].ways.push_back(way);
}

void Journey::expand(int index) {
    stops_[index].is_explored = true;
    const Site& site = *stops_[index].site;
    for (const Outcome& outcome : site.recorded) {
        follow(index, outcome, true);
    }
    for (const Outcome& outcome : site.survey->outcomes) {
        follow(index, outcome, false);
    }
}

void Journey::survey_all(const std::vector<Site*>& sites, std::int64_t steps) {
    const std::int64_t share = steps / std::ssize(sites);
    std::vector<Site*> unknown;
    const auto key_of = [&](const Site& site, bool is_cut) {
        return Hash{}.add(site.key).add(site.effort).add(is_cut ? share : 0).value();
    };
    for (Site* site : sites) {
        const Page* page = desk_.notebook.find(key_of(*site, false));
        page = page != nullptr ? page : desk_.notebook.find(key_of(*site, true));
        site->survey = page != nullptr && page->survey ? &*page->survey : nullptr;
        if (site->survey == nullptr) {
            unknown.push_back(site);
        }
    }
    desk_.headway.recalled += static_cast<int>(sites.size() - unknown.size());
    desk_.headway.searched += static_cast<int>(unknown.size());
    desk_.announce("exploring", sites.front()->origin.arrival.room);
    std::vector<Page> pages(unknown.size());
    desk_.crew.share(unknown.size(), [&](std::size_t i) {
        const Site& site = *unknown[i];
        pages[i].survey =
            survey(lore_, desk_.crew, site.earlier != nullptr ? site.earlier->origin : site.origin,
                   site.effort, share, site.earlier);
        pages[i].key = key_of(site, pages[i].survey->is_cut);
    });
    for (std::size_t i = 0; i < unknown.size(); ++i) {
        unknown[i]->survey = &*desk_.notebook.add(std::move(pages[i])).survey;
    }
    for (const Site* site : sites) {
        desk_.headway.steps += site->survey->steps;
    }
}

void Journey::reopen(std::vector<int>& indices) {
    for (const int index : std::exchange(indices, {})) {
        open_.emplace(-static_cast<int>(stops_[index].facts.size()), index);
    }
}

Journey::Batch Journey::gather(std::int64_t steps, std::vector<int>& elsewhere) {
    const auto largest =
        static_cast<std::size_t>(std::clamp<std::int64_t>(steps / ample_steps, 1, largest_batch));
    Batch batch;
    for (int waited = 0;
         !open_.empty() && batch.sites.size() < largest && waited <= batch_patience;) {
        const int index = open_.extract(open_.begin()).value().second;
        Site& site = *stops_[index].site;
        site.survey = site.survey == nullptr && steps <= 0 ? site.earlier : site.survey;
        if (stays_ && stops_[index].room() != start_.room) {
            elsewhere.push_back(index);
        } else if (bytes_ > stop_memory_bytes || (site.survey == nullptr && steps <= 0)) {
            is_whole_ = false;
        } else if (site.survey != nullptr) {
            expand(index);
            waited += batch.stops.empty() ? 0 : 1;
        } else {
            batch.stops.push_back(index);
            batch.sites.insert(batch.sites.end(),
                               std::ranges::count(batch.sites, &site) == 0 ? 1 : 0, &site);
        }
    }
    if (!batch.stops.empty()) {
        look_ahead(stops_[batch.stops.front()], largest / 2, batch.sites);
    }
    return batch;
}

void Journey::explore(std::int64_t reserve) {
    stops_.clear();
    bytes_ = 0;
    stop_places_.clear();
    reaches_goal_ = false;
    is_whole_ = true;
    stop_at(first_site(), 0, facts_in(lore_.content, start_, lore_.subjects()));
    const auto may_yield = [](const Stop& stop) {
        return stop.is_explored && stop.site->survey->misses_way() &&
               stop.site->effort < effort_before_leaving;
    };
    for (std::vector<int> elsewhere; !open_.empty();) {
        const std::int64_t steps = desk_.steps_left() - reserve;
        if (Batch batch = gather(steps, elsewhere); !batch.stops.empty()) {
            survey_all(batch.sites, steps);
            reopen(batch.stops);
        } else if (!elsewhere.empty() && !reaches_goal_ &&
                   std::ranges::none_of(stops_, may_yield)) {
            stays_ = false;
            reopen(elsewhere);
        }
    }
}

bool Journey::deepen(int most, const std::function<bool(const Stop&)>& is_chosen) {
    std::set<Site*> chosen;
    for (const Stop& stop : stops_) {
        if (stop.is_explored && stop.site->effort < most && is_chosen(stop)) {
            chosen.insert(stop.site);
        }
    }
    // Those that have had least go first.
    int least = most;
    for (const Site* site : chosen) {
        least = std::min(least, site->effort);
    }
    for (Site* site : chosen) {
        if (site->effort == least) {
            ++site->effort;
            site->earlier = std::exchange(site->survey, nullptr);
        }
    }
    return !chosen.empty();
}

std::vector<const Way*> Journey::quickest_ways(const std::set<const Way*>& barred) const {
    std::vector<const Way*> ways(stops_.size() + 1);
    std::vector<std::int64_t> ticks(ways.size(), INT64_MAX);
    ticks.front() = 0;
    for (std::set<std::pair<std::int64_t, int>> open{{0, 0}}; !open.empty();) {
        const auto [gone, index] = open.extract(open.begin()).value();
        for (const Way& way : gone == ticks[index] && index < std::ssize(stops_)
                                  ? stops_[index].ways
                                  : std::span<const Way>{}) {
            const int to = way.to == Way::goal ? static_cast<int>(stops_.size()) : way.to;
            const bool is_laid_down = way.is_recorded || way.outcome->is_guided;
            const std::int64_t then =
                gone + 1 + std::ssize(way.outcome->script) * (is_laid_down ? 1 : guidance_share);
            if (then < ticks[to] && !barred.contains(&way)) {
                ticks[to] = then;
                ways[to] = &way;
                open.emplace(then, to);
            }
        }
    }
    return ways;
}

std::vector<bool> Journey::dead_ends() const {
    std::vector<std::vector<int>> feeders(stops_.size());
    std::vector<int> alive;
    for (int index = 0; index < std::ssize(stops_); ++index) {
        for (const Way& way : stops_[index].ways) {
            (way.to == Way::goal ? alive : feeders[way.to]).push_back(index);
        }
        if (!stops_[index].is_explored || stops_[index].site->survey->is_cut) {
            alive.push_back(index);
        }
    }
    std::vector<bool> dead(stops_.size(), true);
    while (!alive.empty()) {
        const int index = alive.back();
        alive.pop_back();
        if (dead[index]) {
            dead[index] = false;
            alive.insert(alive.end(), feeders[index].begin(), feeders[index].end());
        }
    }
    return dead;
}

} // namespace afterglow
