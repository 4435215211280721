#include "engine/solve/solve.h"
#include "engine/solve/roaming.h"

#include "engine/replay/fingerprint.h"
#include "engine/replay/run.h"

namespace afterglow {
namespace {

constexpr int most_effort = 8;
constexpr int frontier_lead = 2;
/// Once the goal is reached, what is still in doubt gets no more than this.
constexpr int most_effort_for_doubts = 2;
constexpr int most_effort_for_suspects = 1;
/// A proof may have this share of the budget, and always this many steps.
constexpr int proof_share = 3;
constexpr int straight_share = 10;
constexpr std::int64_t least_proof_steps = 200000;
constexpr std::int64_t first_proof_steps = 2000000;

class Solver {
public:
    Solver(const Content& content, const Stage& stage, const Solving& how)
        : content_{content}, how_{how}, lore_{content, stage}, crew_{how.threads},
          desk_{lore_, crew_, how.notebook != nullptr ? *how.notebook : scrap_, how.steps,
                how.on_headway},
          journey_{desk_, how.stays} {}

    Verdict run() {
        const std::optional<Replay> known =
            how_.known != nullptr ? confirm(how_.known->inputs) : std::nullopt;
        if (known && desk_.notebook.find(signature_of(*known)) == nullptr) {
            journey_.learn_from(known->inputs);
            is_recorded_ = true;
        }
        find_goal(known.has_value());
        if (journey_.reaches_goal() && !journey_.is_whole()) {
            journey_.explore(0); // with the steps that were kept for a proof
        }
        FindingList unreached = settle_doubts();
        const bool is_current = known && how_.known->header &&
                                how_.known->header->fingerprint == known->header->fingerprint;
        choose_solution(known, is_current);
        Router router{desk_, journey_, Purpose::showing};
        if (verdict_.proof == Proof::none) {
            find_traps(desk_, journey_, router, verdict_.findings);
        }
        find_early(desk_, journey_, router, verdict_.findings);
        if (!verdict_.solution && verdict_.proof == Proof::none) {
            find_lost_waypoints(desk_, journey_, router, verdict_.findings);
        }
        std::ranges::move(unreached, std::back_inserter(verdict_.findings));
        sum_up();
        return std::move(verdict_);
    }

private:
    /// Notes that a solution is the solver's own, and so has nothing to teach it.
    static std::uint64_t signature_of(const Replay& replay) {
        return Hash{}.add("solution").add(print_input_script(replay.inputs)).value();
    }

    [[nodiscard]] std::optional<Replay> confirm(const Inputs& inputs) const {
        const Run run = play_through(content_, lore_.stage, inputs);
        return run.finished() && run.world().deaths == 0 ? std::optional{run.replay()}
                                                         : std::nullopt;
    }

    /// Searching and proving take turns, each with more steps than before.
    void find_goal(bool is_beatable) {
        journey_.explore(how_.steps / proof_share / 2);
        bool has_gone_straight = false;
        for (std::int64_t for_proof = first_proof_steps; !journey_.reaches_goal();) {
            const std::int64_t before = desk_.headway.steps;
            if (!is_beatable && for_proof > 0) {
                const std::int64_t steps =
                    std::clamp(how_.steps / proof_share, least_proof_steps, for_proof);
                desk_.announce("bounding", lore_.stage.room);
                verdict_.proof = prove_stuck(content_, start_world(content_, lore_.stage),
                                             {.returns = true}, steps, desk_.headway.steps);
                for_proof = desk_.headway.steps - before < for_proof ? 0 : 4 * for_proof;
            }
            if (verdict_.proof != Proof::none || (desk_.steps_left() == 0 && has_gone_straight)) {
                return;
            }
            if ((!std::exchange(has_gone_straight, true) && go_straight()) ||
                deepen_toward_goal() || !journey_.is_whole()) {
                journey_.explore(0);
            }
            if (desk_.headway.steps == before) {
                return;
            }
        }
    }

    /// Where progress comes thick and fast, one search that pays it no heed may get further.
    bool go_straight() {
        const Errand errand{
            goals_in(content_, content_[lore_.stage.room]),
            [](const World& world, Footing& /*footing*/) { return world.hero.fate == Fate::goal; }};
        if (errand.targets.empty() || journey_.stops().size() == 1) {
            return false;
        }
        const Findings findings =
            seek(lore_, start_world(content_, lore_.stage), errand, how_.steps / straight_share);
        desk_.headway.steps += findings.steps;
        if (findings.route) {
            journey_.learn_from(*findings.route);
        }
        return findings.route.has_value();
    }

    /// A survey that may lead somewhere new is always ahead of one that only may lead back.
    bool deepen_toward_goal() {
        std::set<std::uint64_t> known;
        for (const Stop& stop : journey_.stops()) {
            known.insert(name_of(content_[stop.room()]));
            for (const Way& way : stop.ways) {
                std::ranges::transform(way.outcome->changes, std::inserter(known, known.end()),
                                       &Fact::guid);
            }
        }
        const auto is_frontier = [&](const Stop& stop) {
            const std::vector<std::uint64_t>& missed = stop.site->survey->missed;
            return std::ranges::any_of(missed, [&](std::uint64_t name) {
                return !known.contains(name) &&
                       std::ranges::none_of(lore_[stop.room()].roles, [&](const auto& role) {
                           return role.guid == name &&
                                  (role.parts & (part::milestone | part::quarry)) == 0;
                       });
            });
        };
        const auto misses_way = [](const Stop& stop) { return stop.site->survey->misses_way(); };
        for (int effort = 1; effort <= most_effort + frontier_lead; ++effort) {
            if (journey_.deepen(std::min(effort, most_effort), is_frontier) ||
                journey_.deepen(effort - frontier_lead, misses_way)) {
                return true;
            }
        }
        return false;
    }

    /// Searches harder wherever something seems to be out of reach or a dead end.
    FindingList settle_doubts() {
        for (;;) {
            std::set<Guid> in_doubt;
            FindingList unreached = find_unreached(desk_, journey_, rooms(), in_doubt);
            const std::vector<bool> dead = journey_.dead_ends();
            const auto is_in_doubt = [&](std::uint64_t name) { return in_doubt.contains(name); };
            const auto is_worth_more = [&](const Stop& stop) {
                const Survey& survey = *stop.site->survey;
                const bool is_suspect =
                    (dead[&stop - journey_.stops().data()] && survey.misses_way()) ||
                    std::ranges::count(survey.traps, false, &Lead::is_proved) > 0;
                return (is_suspect && stop.site->effort < most_effort_for_suspects) ||
                       std::ranges::any_of(survey.missed, is_in_doubt) ||
                       std::ranges::any_of(survey.missed_prizes, is_in_doubt);
            };
            if (!journey_.reaches_goal() || desk_.steps_left() == 0 ||
                !journey_.deepen(most_effort_for_doubts, is_worth_more)) {
                return unreached;
            }
            journey_.explore(0);
        }
    }

    [[nodiscard]] std::optional<Replay> route_for(Purpose purpose) {
        Router router{desk_, journey_, purpose};
        const Trail* trail = router.route_to(Way::goal);
        return trail != nullptr ? confirm(trail->inputs) : std::nullopt;
    }

    /// One that was made for other content is kept only if the solver cannot better it.
    void choose_solution(const std::optional<Replay>& known, bool is_current) {
        const bool keeps = is_current && is_recorded_;
        verdict_.solution = keeps ? known : route_for(Purpose::forgiving);
        verdict_.timing = verdict_.solution ? time_run(desk_, verdict_.solution->inputs) : Timing{};
        bool is_own = !keeps && verdict_.solution;
        if (known && !keeps && (is_recorded_ || !verdict_.solution)) {
            Timing timing = time_run(desk_, known->inputs);
            if (!verdict_.solution ||
                timing.tightest().window >= verdict_.timing.tightest().window) {
                verdict_.solution = known;
                verdict_.timing = std::move(timing);
                is_own = false;
            }
        }
        if (is_own) {
            desk_.recall(signature_of(*verdict_.solution), [](Page& /*page*/) {});
        }
        if (verdict_.solution && how_.shortens) {
            verdict_.par = route_for(Purpose::racing);
            const bool is_shorter =
                verdict_.par && verdict_.par->inputs.size() < verdict_.solution->inputs.size();
            verdict_.par = is_shorter ? verdict_.par : verdict_.solution;
        }
    }

    [[nodiscard]] std::span<const Id<Room>> rooms() const {
        return how_.stays ? std::span{&lore_.stage.room, 1} : std::span{lore_.rooms};
    }

    void map_reach(std::span<const Id<Room>> rooms) {
        desk_.announce("mapping", rooms.front());
        std::vector<std::optional<Grid<std::uint8_t>>> tiles(rooms.size());
        crew_.share(rooms.size(),
                    [&](std::size_t i) { tiles[i] = tiles_reached(lore_, journey_, rooms[i]); });
        for (std::size_t i = 0; i < rooms.size(); ++i) {
            if (tiles[i]) {
                verdict_.reached[rooms[i].index] = std::move(*tiles[i]);
            }
        }
    }

    void sum_up() {
        std::set<const Site*> seen;
        for (const Stop& stop : journey_.stops()) {
            if (!stop.is_explored || !seen.insert(stop.site).second) {
                continue;
            }
            const Site& site = *stop.site;
            Coverage coverage{stop.room(),
                              site.cell,
                              site.from,
                              {},
                              site.survey->gap,
                              tile_of(site.survey->doubt),
                              site.survey->misses_way()};
            for (const Fact& fact : facts_in(stop.facts, lore_[stop.room()].subjects)) {
                if (fact.gear) {
                    coverage.gear.push_back(fact.gear);
                }
            }
            verdict_.coverage.push_back(std::move(coverage));
        }
        std::ranges::stable_sort(verdict_.coverage, {}, [&](const Coverage& each) {
            return std::ranges::find(lore_.rooms, each.room);
        });
        verdict_.is_whole = journey_.is_whole();
        if (!verdict_.coverage.empty() && (how_.maps_reach || !verdict_.solution)) {
            const Id<Room> last = how_.stays ? lore_.stage.room : verdict_.coverage.back().room;
            map_reach(how_.maps_reach ? rooms() : std::span{&last, 1});
        }
        verdict_.nearest = nearest();
        verdict_.headway = desk_.headway;
    }

    /// In the last room that was entered, to its goal or else to the next room.
    [[nodiscard]] Area nearest() const {
        const auto last =
            std::find_if(lore_.rooms.rbegin(), lore_.rooms.rend(),
                         [&](Id<Room> room) { return verdict_.reached.contains(room.index); });
        if (last == lore_.rooms.rend()) {
            return {lore_.stage.room, spawn_of(content_, lore_.stage.room)->box()};
        }
        const Room& room = content_[*last];
        std::vector<Box> targets = goals_in(content_, room);
        if (targets.empty() && last != lore_.rooms.rbegin()) {
            targets.push_back(content_[last[-1]].bounds_on_map().moved(Point{} - room.origin));
        }
        const DistanceField field{content_, room, targets};
        std::pair<std::pair<int, int>, Box> best{{INT32_MAX, 0}, {}};
        const Grid<std::uint8_t>& cells = verdict_.reached.at(last->index);
        for_each_point(cells.area(), [&](Point cell) {
            const Box box = Box{cell.x, cell.y, 1, 1}.scaled(tile_size);
            Body body;
            body.box = box;
            const std::pair way{
                std::min(field.distance(body), DistanceField::cut_off / 2),
                targets.empty() ? 0 : length_of(targets.front().centre() - box.centre())};
            best = cells[cell] != 0 && way < best.first ? std::pair{way, box} : best;
        });
        return {*last, best.second};
    }

    const Content& content_;
    const Solving& how_;
    Lore lore_;
    Crew crew_;
    Notebook scrap_;
    Desk desk_;
    Journey journey_;
    bool is_recorded_ = false;
    Verdict verdict_;
};

} // namespace

Verdict solve(const Content& content, const Stage& stage, const Solving& how) {
    return Solver{content, stage, how}.run();
}

} // namespace afterglow
