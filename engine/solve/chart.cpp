#include "engine/solve/chart.h"

#include "engine/rules/step.h"
#include "engine/world/handle.h"

namespace afterglow {
namespace {

/// How often the same tile is looked at as a way out, and the same progress as a place to go on
/// from.
constexpr int tries_per_exit = 3;
constexpr int tries_per_change = 12;
constexpr int outcomes_per_change = 2;
/// After progress the hero is given this long to land, and then the room this long to answer.
constexpr int landing_ticks = 90;
constexpr int answering_ticks = 30;
/// A lock or a switch is met from this many pixels away.
constexpr int meeting_reach = 2;
/// The most that the spots may take, as loose things make no end of them.
constexpr std::size_t spot_memory_bytes = std::size_t{24} << 20U;

} // namespace

Chart::Chart(const Lore& lore, const World& start, Survey& survey)
    : lore_{lore}, start_{start}, survey_{survey}, facts_{facts_in(lore.content, start,
                                                                   lore[start.room].subjects)},
      mark_{lore.mark_of(start, start.room)}, footing_{lore.content} {
    std::ranges::copy_if(lore[start.room].roles, std::back_inserter(unmet_), [&](const auto& role) {
        return presence_of(lore.content, start, start.room, role.guid) != Presence::destroyed;
    });
}

bool Chart::has_progressed(const World& world) const {
    return lore_.mark_of(world, start_.room) != mark_;
}

bool Chart::has_left_by(const Box& box) const {
    return std::ranges::any_of(exits_, [&](Point exit) { return box.contains(exit); });
}

std::uint64_t Chart::find(const World& world, Footing& footing) const {
    const Perch perch = footing.perch_of(world);
    const auto known =
        perch == 0 ? notes_.end() : notes_.find(perch + circumstances_of(lore_, world));
    return known == notes_.end() ? 0 : known->second;
}

void Chart::mark_escape(std::uint64_t note) {
    for (std::vector waiting{note}; !waiting.empty();) {
        const std::uint64_t next = waiting.back();
        waiting.pop_back();
        if (next != 0 && !std::exchange(spots_[next - 1].escapes, true)) {
            waiting.insert(waiting.end(), spots_[next - 1].feeders.begin(),
                           spots_[next - 1].feeders.end());
        }
    }
}

bool Chart::note(const World& world, std::uint64_t& last, const std::function<Inputs()>& route) {
    const bool is_here = world.room == start_.room && world.hero.fate != Fate::dead;
    if (is_here) {
        note_meetings(world, route);
    }
    if (!is_here || world.hero.fate == Fate::goal || has_progressed(world)) {
        mark_escape(last);
        survey_.can_die |= world.hero.fate == Fate::dead;
        if (is_here && world.hero.fate == Fate::running) {
            note_progress(world, route);
        } else if (world.hero.fate != Fate::dead) {
            note_end(world, route, false);
        }
        return false;
    }
    const Perch perch = footing_.perch_of(world);
    if (perch == 0) {
        return true;
    }
    const std::uint64_t circumstances = circumstances_of(lore_, world);
    std::uint64_t& here = notes_[perch + circumstances];
    if (here == 0 && bytes_ > spot_memory_bytes) {
        survey_.gap = survey_.gap == Gap::none ? Gap::budget : survey_.gap;
    } else if (here == 0) {
        spots_.push_back({perch, circumstances, world, route()});
        bytes_ += bytes_of(world) + spots_.back().route.size() * sizeof(Input);
        here = spots_.size();
        perches_.insert(perch);
        ++news_;
    }
    if (here != 0 && here != last) {
        spots_[here - 1].feeders.insert(last);
        mark_escape(spots_[here - 1].escapes ? last : 0);
        last = here;
    }
    return true;
}

void Chart::note_meetings(const World& world, const std::function<Inputs()>& route) {
    const Box& box = world.hero.body.box;
    std::erase_if(unmet_, [&](const Lore::RoomLore::Role& role) {
        const Entity* entity = resolve(world, {role.guid});
        const Parts& parts = lore_.content[role.placement->parts];
        const bool is_met =
            parts.checkpoint ? world.checkpoint == role.guid && world.checkpoint_room == world.room
            : parts.pickup
                ? entity == nullptr && !is_buried(*role.placement, world.holes)
                : entity != nullptr &&
                      box.grown(parts.platform ? meeting_reach : 0).overlaps(entity->body.box);
        if (is_met && (role.parts & part::prize) != 0) {
            survey_.prizes.push_back({role.guid, 0, box.centre(), {route()}});
        }
        if (is_met && parts.checkpoint) {
            survey_.checkpoints.push_back({role.guid, 0, box.centre(), {route()}});
        }
        if (is_met) {
            met_.insert(role.guid);
            ++news_;
        }
        return is_met;
    });
}

void Chart::note_end(const World& world, const std::function<Inputs()>& route, bool is_guided) {
    const Content& content = lore_.content;
    const bool finishes = world.hero.fate == Fate::goal;
    const bool warps =
        !finishes && std::ranges::count(content[start_.room].neighbours, world.room) == 0;
    const Point cell = tile_of(world.hero.body.box.centre());
    const std::uint64_t way = Hash{}
                                  .add(world.room.index)
                                  .add(cell.x)
                                  .add(cell.y)
                                  .add(lore_.mark_of(world, start_.room))
                                  .value();
    if (!is_guided && ++tries_[way] > (warps || finishes ? 1 : tries_per_exit)) {
        return;
    }
    const DormantRooms::Kept* left = finishes ? nullptr : world.dormant->find(start_.room);
    if (left != nullptr && std::ranges::any_of(left->entities, [&](const Entity& each) {
            return lore_.is_needed(each);
        })) {
        return; // the facts could not say that it still lies there
    }
    Outcome outcome;
    outcome.finishes = finishes;
    outcome.script = {route()};
    outcome.is_guided = is_guided;
    World before = start_;
    steps_ += play(content, before, std::span{outcome.script}.first(outcome.script.size() - 1));
    outcome.end = before.hero.body.box.centre();
    exits_.push_back(outcome.end);
    if (!finishes) {
        outcome.arrival = {world.room, world.pause_ticks, world.hero};
        outcome.arrival->hero.vitals = {world.gear.tuning().combat.health};
        outcome.perch = footing_.gate_of(world, steps_);
    }
    add(world, std::move(outcome));
}

/// The outcome ends where the hero is steady and the room has answered, if the hero lives so long.
void Chart::note_progress(const World& world, const std::function<Inputs()>& route) {
    if (++tries_[lore_.mark_of(world, start_.room)] > tries_per_change) {
        return;
    }
    Outcome outcome;
    outcome.script = {route()};
    World ending = world;
    World trial = world;
    Inputs more;
    std::size_t kept = 0;
    const Input steering = outcome.script.empty() ? Input{} : outcome.script.back();
    for (int calm = 0; calm < answering_ticks &&
                       std::ssize(more) < landing_ticks + answering_ticks &&
                       trial.room == start_.room && trial.hero.fate == Fate::running;) {
        if (is_steady(trial) && (outcome.perch == 0 || lore_.mark_of(trial, start_.room) !=
                                                           lore_.mark_of(ending, start_.room))) {
            ending = trial;
            kept = more.size();
            outcome.perch = footing_.perch_of(trial);
            calm = 0;
        }
        calm += outcome.perch != 0 && trial.pause_ticks == 0 ? 1 : 0;
        more.push_back(outcome.perch == 0 ? steering : Input{});
        steps_ += play(lore_.content, trial, std::span{more}.last(1));
    }
    outcome.script.insert(outcome.script.end(), more.begin(),
                          more.begin() + static_cast<int>(kept));
    outcome.end = ending.hero.body.box.centre();
    add(ending, std::move(outcome));
}

void Chart::add(const World& world, Outcome outcome) {
    outcome.changes =
        changes_between(facts_, facts_in(lore_.content, world, lore_[start_.room].subjects));
    const auto room_of = [](const Outcome& each) {
        return each.arrival ? each.arrival->room : Id<Room>{};
    };
    const std::uint64_t after = lore_.key_of(changed(lore_.content, facts_, outcome.changes));
    int alike = 0;
    for (Outcome& other : survey_.outcomes) {
        if (other.finishes != outcome.finishes || room_of(other) != room_of(outcome) ||
            lore_.key_of(changed(lore_.content, facts_, other.changes)) != after) {
            continue;
        }
        const bool is_inside = !outcome.finishes && !outcome.arrival;
        if (other.perch == outcome.perch ||
            (is_inside && (other.perch == 0 || outcome.perch == 0))) {
            const bool is_better = outcome.is_guided || (other.perch == 0 && outcome.perch != 0);
            other = is_better ? std::move(outcome) : other;
            return;
        }
        alike += is_inside ? 1 : 0;
    }
    if (alike < outcomes_per_change) {
        survey_.outcomes.push_back(std::move(outcome));
        ++news_;
    }
}

World Chart::digest(const Inputs& script, bool is_guided) {
    World world = start_;
    std::size_t played = 0;
    const std::function<Inputs()> route = [&] {
        return Inputs(script.begin(), script.begin() + static_cast<int>(played));
    };
    std::uint64_t last = 0;
    bool is_fresh = note(world, last, route);
    while (played < script.size() && world.room == start_.room &&
           world.hero.fate == Fate::running) {
        steps_ += play(lore_.content, world, std::span{script}.subspan(played++, 1));
        is_fresh = is_fresh && note(world, last, route);
    }
    if (world.hero.fate == Fate::goal ||
        (world.room != start_.room && world.deaths == start_.deaths)) {
        note_end(world, route, is_guided);
    }
    return world;
}

} // namespace afterglow
