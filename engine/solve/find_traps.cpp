#include "engine/solve/findings.h"

#include "engine/replay/fingerprint.h"
#include "engine/solve/traps.h"
#include "engine/world/handle.h"

#include <fmt/format.h>

namespace afterglow {
namespace {

constexpr std::int64_t proof_steps = 4000000;

class TrapFinder {
public:
    TrapFinder(Desk& desk, const Journey& journey, Router& router, FindingList& findings)
        : desk_{desk}, lore_{desk.lore}, content_{lore_.content}, stops_{journey.stops()},
          router_{router}, findings_{findings}, dead_{journey.dead_ends()},
          ways_{journey.quickest_ways({})}, fingerprint_{fingerprint_of(content_, lore_.stage)} {}

    void find_all() {
        for (int index = 0; index < std::ssize(stops_); ++index) {
            const Stop& stop = stops_[index];
            if (!stop.is_explored || stop.site->survey->outcomes.empty() ||
                (dead_[index] && !dead_[0])) {
                continue;
            }
            for (const Lead& trap : stop.site->survey->traps) {
                add_trap(index, trap);
            }
            for (const Way& way : stop.ways) {
                if (!dead_[index] && way.to != Way::goal && dead_[way.to]) {
                    add_strand(way);
                }
            }
        }
    }

private:
    /// Whether no finding has this key yet, or only a suspect that may now be proved.
    bool is_news(std::uint64_t key, bool is_proved) {
        const auto known = known_.find(key);
        return known == known_.end() ||
               (is_proved && findings_[known->second].kind == Finding::Kind::suspect);
    }

    void put(std::uint64_t key, Finding finding) {
        const auto [entry, is_new] = known_.try_emplace(key, findings_.size());
        findings_.resize(findings_.size() + (is_new ? 1 : 0));
        findings_[entry->second] = std::move(finding);
    }

    void add_trap(int index, const Lead& trap) {
        const Id<Room> room = stops_[index].room();
        const std::uint64_t key = trap.name + room.index;
        if (!is_news(key, trap.is_proved)) {
            return;
        }
        const Errand errand{{{trap.end.x, trap.end.y, 1, 1}},
                            [&](const World& world, Footing& footing) {
                                return world.room == room && footing.perch_of(world) == trap.name &&
                                       circumstances_of(lore_, world) == trap.circumstances &&
                                       (trap.loop == 0 || world.checkpoint == trap.loop);
                            }};
        Finding finding{Finding::Kind::suspect, room, trap.end,
                        trap.loop == 0 ? "no way on or out was found, nor a way to die"
                                       : "no way on or out was found, and a death leads back here"};
        if (auto trail = router_.route_to(index, trap, errand)) {
            trail->follow({Inputs(ticks_to_settle(lore_, trail->world))});
            finding.at = trail->world.hero.body.box.centre();
            finding.script = trail->inputs;
            if (trap.is_proved &&
                is_trapped(content_, trail->world, trap.loop != 0, desk_.headway.steps)) {
                finding.kind = Finding::Kind::softlock;
                finding.what = trap.loop == 0
                                   ? "the hero can neither go on nor die"
                                   : "the hero cannot go on, and a death leads back here";
            }
        }
        put(key, std::move(finding));
    }

    /// The stop, and all that follow it.
    [[nodiscard]] std::vector<int> region_of(int first) const {
        std::set<int> seen{first};
        std::vector region{first};
        for (std::size_t done = 0; done < region.size(); ++done) {
            for (const Way& way : stops_[region[done]].ways) {
                if (seen.insert(way.to).second) {
                    region.push_back(way.to);
                }
            }
        }
        return region;
    }

    [[nodiscard]] const Survey& survey_at(int index) const { return *stops_[index].site->survey; }

    [[nodiscard]] std::string deed_of(const Way& way) const {
        const Id<Room> room = stops_[way.from].room();
        const Point cell = tile_of(way.outcome->end);
        std::vector<std::string> deeds;
        for (const Fact& change : way.outcome->changes) {
            if (change.is_amount() && change.value < 0) {
                deeds.push_back("spending " + (change.gear ? std::string{content_[change.gear].id}
                                                           : spell(change.kind)));
            } else if (change.flag) {
                deeds.push_back(
                    fmt::format("setting {} to {}", spell(content_[change.flag].id), change.value));
            } else if (change.kind == Fact::Kind::moved) {
                deeds.push_back("letting the " +
                                spell(find_placement(content_[change.room], change.guid)->type) +
                                " go");
            }
        }
        const auto gain = std::ranges::find_if(
            way.outcome->changes, [](const Fact& each) { return each.gear && each.value > 0; });
        if (deeds.empty() && way.outcome->arrival) {
            return fmt::format("leaving {} at {},{}", spell(content_[room].id), cell.x, cell.y);
        }
        if (deeds.empty()) {
            deeds.push_back(gain != way.outcome->changes.end()
                                ? "taking " + spell(content_[gain->gear].id)
                                : "a lasting change");
        }
        return fmt::format("{} in {} at {},{}", fmt::join(deeds, " and "), spell(content_[room].id),
                           cell.x, cell.y);
    }

    /// Each thing that was spent on the way to the stop, in order.
    [[nodiscard]] std::string story_of(const Way& last) const {
        std::string story = deed_of(last);
        for (const Way* way = ways_[last.from]; way != nullptr; way = ways_[way->from]) {
            if (is_costly(way->outcome->changes)) {
                story.insert(0, deed_of(*way) + ", then ");
            }
        }
        return story;
    }

    /// With no way back, it is enough that there is no way to die.
    bool is_lost(const World& world) {
        desk_.announce("proving", world.room);
        return desk_
            .recall(Hash{}.add(fingerprint_).add(hash_of(content_, world)).value(),
                    [&](Page& page) {
                        std::int64_t steps = 0;
                        page.is_found =
                            prove_stuck(content_, world, {}, proof_steps, steps) != Proof::none ||
                            prove_stuck(content_, world, {.returns = true}, proof_steps, steps) !=
                                Proof::none;
                        page.steps = noted(steps);
                    })
            .is_found;
    }

    void add_strand(const Way& way) {
        const Stop& stop = stops_[way.to];
        const bool is_costly_way = is_costly(way.outcome->changes);
        const std::uint64_t key =
            is_costly_way ? Hash{}.add(story_of(way)).value() : stop.gate + stop.room().index;
        const bool is_repeat =
            std::ranges::count(
                stranded_, std::pair{stops_[way.from].room().index, lore_.key_of(stop.facts)}) > 0;
        if (!is_news(key, false) || is_repeat) {
            return;
        }
        const std::vector<int> region = region_of(way.to);
        const auto haven = std::ranges::find_if(
            region, [&](int index) { return !survey_at(index).checkpoints.empty(); });
        const bool is_lasting =
            is_costly_way || std::ranges::any_of(way.outcome->changes, [](const Fact& each) {
                return each.gear || each.kind == Fact::Kind::gone;
            });
        const bool is_undone = haven == region.end() && std::ranges::any_of(region, [&](int index) {
                                   return survey_at(index).can_die;
                               });
        if (is_undone && !is_lasting) {
            return;
        }
        stranded_.emplace_back(stops_[way.from].room().index, lore_.key_of(stop.facts));
        const std::string story = is_costly_way ? story_of(way) : deed_of(way);
        Finding finding{Finding::Kind::suspect, stop.room(),
                        way_to_middle({}) + stop.site->cell * tile_size,
                        "no way to the goal was found after " + story};
        const auto prove = [&](Trail trail) {
            land(trail);
            const bool is_proved = is_lost(trail.world);
            if (is_proved || !finding.script) {
                finding = {is_proved ? Finding::Kind::softlock : Finding::Kind::suspect,
                           trail.world.room, trail.world.hero.body.box.centre(),
                           is_proved ? "the goal cannot be reached after " + story : finding.what,
                           trail.inputs};
            }
            return is_proved;
        };
        const Trail* there = router_.route_to(way.to);
        bool is_proved = there != nullptr && prove(*there);
        if (const auto trail =
                is_proved || haven == region.end() ? std::nullopt : route_to_checkpoint(*haven)) {
            is_proved = prove(*trail);
        }
        if (is_proved || is_costly_way || !is_undone) {
            put(key, std::move(finding));
        }
    }

    std::optional<Trail> route_to_checkpoint(int index) {
        const Lead& lead = survey_at(index).checkpoints.front();
        const Errand errand{{{lead.end.x, lead.end.y, 1, 1}},
                            [&](const World& world, Footing& /*footing*/) {
                                return world.checkpoint == lead.name && is_steady(world);
                            }};
        return router_.route_to(index, lead, errand);
    }

    /// Lets the hero come down and the room come to rest, if that is safe.
    void land(Trail& trail) const {
        Trail trial = trail;
        for (int tick = 0; tick < 2 * ticks_per_second &&
                           (!is_steady(trial.world) || trial.world.pause_ticks > 0);
             ++tick) {
            trial.follow({Inputs(1)});
        }
        if (trial.world.deaths == 0 && trial.world.room == trail.world.room) {
            trial.follow({Inputs(ticks_to_settle(lore_, trial.world))});
            trail = std::move(trial);
        }
    }

    Desk& desk_;
    const Lore& lore_;
    const Content& content_;
    const std::vector<Stop>& stops_;
    Router& router_;
    FindingList& findings_;
    std::vector<bool> dead_;
    std::vector<const Way*> ways_;
    std::uint64_t fingerprint_;
    std::map<std::uint64_t, std::size_t> known_;
    std::vector<std::pair<int, std::uint64_t>> stranded_;
};

} // namespace

void find_traps(Desk& desk, const Journey& journey, Router& router, FindingList& findings) {
    TrapFinder{desk, journey, router, findings}.find_all();
}

} // namespace afterglow
