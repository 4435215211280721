#include "engine/solve/search.h"

#include "engine/rules/step.h"
#include "engine/solve/footing.h"
#include "engine/solve/moves.h"
#include "engine/solve/tally.h"

#include <deque>
#include <queue>

namespace afterglow {
namespace {

// A state's cost is counted in pixels from the target.
constexpr int cost_per_visit = 4;
constexpr int most_visits = 16;
constexpr int cost_per_timely_visit = 12;
constexpr int cost_per_jump = 28;
/// One made in passing, and not from a slide, is hard to time.
constexpr int cost_per_snatched_wall_jump = 90;
/// Of striking, throwing or using, which should not be done idly.
constexpr int cost_per_deed = 60;
constexpr int cost_per_wound = 2000;
constexpr int cost_per_curious_wound = 64;

/// In a room where things move, states this many ticks apart count as one.
constexpr int remembered_ticks = 512;
constexpr int ticks_per_moment = 32;
/// What the queue and the tables take for each state that is held.
constexpr std::size_t bookkeeping_bytes = 300;
/// Once half the memory is gone, a World is kept only for the newest states and those this many
/// moves apart. The others are played again when they are wanted.
constexpr int moves_per_anchor = 8;
constexpr std::size_t newest_kept = 1024;

/// What a route has asked of the player so far.
struct Effort {
    int jumps = 0;
    int cost = 0;
};

/// A state that has been expanded.
struct Visited {
    std::unique_ptr<World> world;
    int parent = -1;
    int start = 0;
    int move = 0;
    int tick = 0;
    int depth = 0;
    Effort effort;
    std::uint64_t note = 0;
};

/// A state that waits; it is played again from its parent if its turn comes.
struct Lead {
    int cost = 0;
    int parent = 0;
    int move = 0;
    std::uint64_t note = 0;

    friend bool operator>(const Lead& a, const Lead& b) {
        return std::tie(a.cost, a.parent, a.move) > std::tie(b.cost, b.parent, b.move);
    }
};

class Searcher {
public:
    Searcher(const Lore& lore, const Search& how, Id<Room> room)
        : lore_{lore}, how_{how}, room_{room}, is_lively_{lore[room].is_lively},
          has_machinery_{lore[room].has(part::machinery) || lore[room].has_loose_things ||
                         lore[room].has_brittle_tiles},
          route_{[this] { return route_to(parent_, move_); }} {}

    Searcher(const Searcher&) = delete;
    Searcher& operator=(const Searcher&) = delete;

    Findings run(std::span<const Start> starts) {
        for (const Start& start : starts) {
            trial_ = *start.world;
            bytes_ += bytes_of(trial_);
            nodes_.push_back({std::make_unique<World>(trial_),
                              -1,
                              static_cast<int>(nodes_.size()),
                              -1,
                              trial_.tick,
                              0,
                              {},
                              start.note});
            leads_.push(
                {starts.size() > 1 ? distance_left() : 0, nodes_.back().start, -1, start.note});
        }
        while (!leads_.empty() && findings_.steps < how_.steps && bytes_ < search_memory_bytes) {
            const Lead lead = leads_.top();
            leads_.pop();
            if (expand(lead.move < 0 ? lead.parent : take_up(lead), lead.cost)) {
                return findings_;
            }
        }
        findings_.is_exhausted = leads_.empty();
        return findings_;
    }

private:
    int take_up(const Lead& lead) {
        restore(lead.parent);
        const Visited& parent = nodes_[lead.parent];
        effort_ = parent.effort;
        play(lead.move);
        nodes_.push_back({std::make_unique<World>(trial_), lead.parent, parent.start, lead.move,
                          trial_.tick, parent.depth + 1, effort_, lead.note});
        bytes_ += bytes_of(trial_) + bookkeeping_bytes;
        if (bytes_ > search_memory_bytes / 2 && nodes_.size() > newest_kept) {
            if (Visited& old = nodes_[nodes_.size() - newest_kept];
                old.depth % moves_per_anchor != 0) {
                bytes_ -= bytes_of(*old.world);
                old.world.reset();
            }
        }
        return static_cast<int>(nodes_.size()) - 1;
    }

    void restore(int index) {
        if (const Visited& node = nodes_[index]; node.world) {
            trial_ = *node.world;
        } else {
            restore(node.parent);
            effort_ = nodes_[node.parent].effort;
            play(node.move);
        }
    }

    [[nodiscard]] bool may_jump(Point from) const {
        return effort_.jumps <= how_.most_jumps &&
               std::ranges::none_of(how_.no_jumping,
                                    [&](const Box& box) { return box.contains(from); });
    }

    /// Holds a move in `trial_`, through any pause. False if it took a jump that it may not.
    bool play(int move) {
        effort_.cost += moves.at(move).apt >= apt::can_use && how_.manner == Manner::careful
                            ? cost_per_deed
                            : 0;
        for (int held = 0; held < how_.grain || trial_.pause_ticks > 0; ++held) {
            const Point from = trial_.hero.body.box.centre();
            const bool hugged = trial_.hero.hugged_wall != Side::none;
            step(lore_.content, trial_, moves.at(move).input, events_);
            findings_.steps += cost_of_step(trial_);
            if (!events_.empty() && !note_events(from, hugged)) {
                return false;
            }
            if (trial_.hero.fate != Fate::running || trial_.room != room_) {
                break;
            }
        }
        return true;
    }

    bool note_events(Point from, bool hugged) {
        const bool is_careful = how_.manner == Manner::careful;
        if (happened(events_, Cue::hurt)) {
            effort_.cost +=
                how_.manner == Manner::curious ? cost_per_curious_wound : cost_per_wound;
        }
        if (!took_off(events_)) {
            return true;
        }
        const bool snatched = happened(events_, Cue::wall_jump) && !hugged;
        effort_.jumps += happened(events_, Cue::jump) ? 1 : 0;
        effort_.cost += !is_careful ? 0 : snatched ? cost_per_snatched_wall_jump : cost_per_jump;
        return may_jump(from);
    }

    /// Tries each move from a node. True if one arrived.
    bool expand(int index, int cost) {
        const Visited& node = nodes_[index];
        const int situation = situation_of(lore_, *node.world);
        parent_ = index;
        for (move_ = 0; move_ < std::ssize(moves); ++move_) {
            if ((moves.at(move_).apt & situation) == 0) {
                continue;
            }
            trial_ = *node.world;
            effort_ = node.effort;
            std::uint64_t note = node.note;
            const Ruling ruling =
                play(move_) ? how_.judge({trial_, node.start, note, route_}) : Ruling::drop;
            if (ruling == Ruling::arrive) {
                findings_.route = route_();
                findings_.start = node.start;
                return true;
            }
            if (ruling == Ruling::go_on && trial_.hero.fate == Fate::running &&
                trial_.room == room_ && trial_.tick <= how_.last_tick && is_new()) {
                leads_.push(
                    {std::min(appraise(), cost_of_carrying_on(node, cost)), index, move_, note});
            }
        }
        return false;
    }

    /// A flight is followed to its end before its other turnings are, and a wait is cheap to
    /// prolong.
    [[nodiscard]] int cost_of_carrying_on(const Visited& node, int cost) const {
        const bool is_flying = !is_steady(trial_) && !is_steady(*node.world);
        const bool is_waiting =
            !moves.at(move_).input.any() && is_steady(trial_) && how_.manner != Manner::hasty;
        if (move_ != node.move || effort_.cost != node.effort.cost || !(is_flying || is_waiting)) {
            return INT32_MAX;
        }
        return cost + (is_flying ? 0 : how_.grain / 2);
    }

    [[nodiscard]] bool is_new() {
        const Hero& hero = trial_.hero;
        const Box& box = hero.body.box;
        circumstances_ =
            trial_.gear.hash() + (has_machinery_ ? circumstances_of(lore_, trial_) : 0);
        const bool is_coarse = how_.manner == Manner::curious;
        const int pixels = is_coarse ? how_.grain + 2 : how_.grain;
        const int ticks = is_coarse && !is_steady(trial_) ? 2 * how_.grain : how_.grain;
        const Fixed fineness = Fixed{is_coarse ? 3 : 4} / how_.grain;
        const int flags = (hero.holds(Button::jump) ? 1 : 0) + (hero.grace_ticks > 0 ? 2 : 0) +
                          (hero.kick_ticks > 0 ? 4 : 0) + (hero.buffer_ticks > 0 ? 8 : 0) +
                          hero.air_jumps * 16 +
                          (hero.hold_ticks + how_.grain - 1) / how_.grain * 512;
        Hash key;
        key.add(circumstances_ + pair(box.x / pixels, box.y / pixels));
        key.add(
            pair(flags, hero.vitals.health +
                            1024 * (is_lively_ ? trial_.room_tick % remembered_ticks / ticks : 0)));
        key.add(pair((hero.body.velocity.x * fineness).rounded(),
                     (hero.body.velocity.y * fineness).rounded()));
        add_toys(key, lore_, trial_);
        return seen_.count(key.value()) == 0;
    }

    static std::uint64_t pair(int one, int other) {
        return std::uint64_t{static_cast<std::uint32_t>(one)} << 32U |
               static_cast<std::uint32_t>(other);
    }

    [[nodiscard]] int distance_left() const {
        return how_.field != nullptr ? how_.field->distance(trial_.hero.body) : 0;
    }

    /// Places that have been visited often cost more, which leads the search out of dead ends.
    int appraise() {
        const Point cell = tile_of(trial_.hero.body.box.corner());
        const std::uint64_t place = scramble(
            circumstances_ + pair(cell.x, 2 * cell.y + static_cast<int>(trial_.hero.body.plane)));
        const int moment =
            is_lively_ ? 1 + trial_.room_tick % remembered_ticks / ticks_per_moment : 1;
        const int visits = std::min(visits_.count(place), most_visits) * cost_per_visit +
                           visits_.count(scramble(place + moment)) * cost_per_timely_visit;
        const int ticks = trial_.tick - nodes_[nodes_[parent_].start].tick;
        return distance_left() + effort_.cost +
               (how_.manner == Manner::hasty ? 2 * ticks + visits / cost_per_timely_visit
                                             : ticks / 4 + visits);
    }

    [[nodiscard]] Inputs route_to(int parent, int move) const {
        Inputs route;
        for (int end = trial_.tick; parent >= 0; parent = nodes_[parent].parent) {
            const Visited& node = nodes_[parent];
            route.insert(route.end(), end - node.tick, moves.at(move).input);
            end = node.tick;
            move = node.move;
        }
        std::ranges::reverse(route);
        return route;
    }

    const Lore& lore_;
    const Search& how_;
    Id<Room> room_;
    bool is_lively_;
    bool has_machinery_;
    std::function<Inputs()> route_;
    std::deque<Visited> nodes_;
    std::priority_queue<Lead, std::vector<Lead>, std::greater<>> leads_;
    Tally seen_;
    Tally visits_;
    std::size_t bytes_ = 0;
    // The move being tried:
    int parent_ = 0;
    int move_ = 0;
    World trial_;
    Effort effort_;
    std::uint64_t circumstances_ = 0;
    Events events_;
    Findings findings_;
};

} // namespace

std::size_t bytes_of(const World& world) {
    return sizeof(World) + world.entities.size() * sizeof(Entity) +
           world.gear.items().size() * sizeof(Inventory::Item) +
           world.impulses.size() * sizeof(Impulse) +
           (world.holes.size() + world.cracks.size()) * sizeof(TileChange);
}

Judge arriving_when(std::function<bool(const World&)> is_there) {
    return [is_there = std::move(is_there)](const Trial& trial) {
        return trial.world.hero.fate != Fate::dead && is_there(trial.world) ? Ruling::arrive
                                                                            : Ruling::go_on;
    };
}

Findings search(const Lore& lore, std::span<const Start> starts, const Search& how) {
    return Searcher{lore, how, starts.front().world->room}.run(starts);
}

Findings search(const Lore& lore, const World& start, const Search& how) {
    return search(lore, std::array{Start{&start}}, how);
}

std::int64_t play(const Content& content, World& world, std::span<const Input> inputs) {
    Events events;
    std::int64_t steps = 0;
    for (const Input input : inputs) {
        step(content, world, input, events);
        steps += cost_of_step(world);
    }
    return steps;
}

} // namespace afterglow
