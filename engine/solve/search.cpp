#include "engine/solve/search.h"
#include "engine/solve/moves.h"

#include "engine/rules/step.h"

#include <deque>
#include <queue>
#include <unordered_map>
#include <unordered_set>

namespace afterglow {
namespace {

// A state's cost is counted in ticks.
constexpr int cost_per_pixel_left = 1;
constexpr int cost_per_visit = 16;
constexpr int cost_per_jump = 12;
/// One made in passing, and not from a slide, is hard to time.
constexpr int cost_per_snatched_wall_jump = 90;
constexpr int cost_per_wound = 2000;
constexpr int worth_of_gear = 100000;

/// In a room where things move, states this many ticks apart count as one.
constexpr int remembered_ticks = 512;
constexpr int ticks_per_moment = 32;
/// What the queue and the tables take for each state that is held.
constexpr std::size_t bookkeeping_bytes = 400;

/// What a route has asked of the player so far.
struct Effort {
    int jumps = 0;
    int cost = 0;
    /// The most kinds that it has held, so that spending a key is no loss.
    int gear = 0;
};

/// A state that has been expanded.
struct Visited {
    World world;
    int parent = -1;
    Input move;
    Effort effort;
};

/// A state that waits; it is played again from its parent if its turn comes.
struct Lead {
    std::int64_t cost = 0;
    int parent = 0;
    int move = 0;

    friend bool operator>(const Lead& a, const Lead& b) {
        return std::tie(a.cost, a.parent, a.move) > std::tie(b.cost, b.parent, b.move);
    }
};

class Searcher {
public:
    Searcher(const Content& content, const Search& how) : content_{content}, how_{how} {
        for (const Room& room : content.all<Room>()) {
            const auto moves_about = [&](const Placement& placement) {
                return content[placement.parts].platform || content[placement.parts].behaviour;
            };
            lively_.push_back(std::ranges::any_of(room.placements, moves_about));
        }
    }

    Findings run(const World& start) {
        nodes_.push_back({start, -1, {}, {}});
        findings_.nearest = {start.room, start.hero.body.box};
        std::size_t bytes = 0;
        while (!expand() && !leads_.empty() && findings_.steps < how_.steps &&
               bytes < search_memory_bytes) {
            const Lead lead = leads_.top();
            leads_.pop();
            play(lead.parent, moves.at(lead.move).input);
            nodes_.push_back({trial_, lead.parent, moves.at(lead.move).input, effort_});
            bytes += sizeof(Visited) + trial_.entities.size() * sizeof(Entity) + bookkeeping_bytes;
        }
        return findings_;
    }

private:
    [[nodiscard]] bool may_jump(const Area& from) const {
        return effort_.jumps <= how_.most_jumps &&
               std::ranges::none_of(how_.no_jumping, [&](const Area& area) {
                   return area.room == from.room && area.box.contains(from.box.centre());
               });
    }

    /// Holds `move` from a node, through any pause, into `trial_`. True if that arrived.
    bool play(int parent, Input move) {
        trial_ = nodes_[parent].world;
        effort_ = nodes_[parent].effort;
        for (int held = 0; held < how_.grain || trial_.pause_ticks > 0; ++held) {
            const Area from{trial_.room, trial_.hero.body.box};
            const bool hugged = trial_.hero.hugged_wall != Side::none;
            step(content_, trial_, move, events_);
            if (took_off(events_)) {
                const bool snatched = happened(events_, Cue::wall_jump) && !hugged;
                effort_.jumps += happened(events_, Cue::jump) ? 1 : 0;
                effort_.cost += snatched ? cost_per_snatched_wall_jump : cost_per_jump;
                trial_.hero.fate = may_jump(from) ? trial_.hero.fate : Fate::dead;
            }
            effort_.gear = std::max(effort_.gear, trial_.gear.count());
            effort_.cost += happened(events_, Cue::hurt) ? cost_per_wound : 0;
            findings_.steps += cost_of_step(trial_);
            if (trial_.hero.fate != Fate::running || (how_.arrived && how_.arrived(trial_))) {
                return trial_.hero.fate != Fate::dead;
            }
        }
        return false;
    }

    /// Tries each move from the newest node. True if one arrived.
    bool expand() {
        const int parent = static_cast<int>(nodes_.size()) - 1;
        const int situation = situation_of(content_, nodes_.back().world);
        for (int index = 0; index < static_cast<int>(moves.size()); ++index) {
            const Input move = moves.at(index).input;
            if ((moves.at(index).apt & situation) == 0) {
                continue;
            }
            if (play(parent, move)) {
                findings_.route = route_to(parent, move);
                return true;
            }
            if (trial_.hero.fate == Fate::running && trial_.tick <= how_.last_tick &&
                seen_.insert(state_key()).second) {
                leads_.push({appraise() + effort_.cost, parent, index});
            }
        }
        return false;
    }

    [[nodiscard]] Hash place_key(int pixels, int ticks) const {
        const Box& box = trial_.hero.body.box;
        const int time =
            lively_[trial_.room.index] ? trial_.room_tick % remembered_ticks / ticks : 0;
        Hash key;
        key.add(trial_.room.index).add(trial_.gear.hash()).add(time);
        return key.add(box.x / pixels).add(box.y / pixels);
    }

    [[nodiscard]] std::uint64_t state_key() const {
        const Hero& hero = trial_.hero;
        const int flags = (hero.holds(Button::jump) ? 1 : 0) + (hero.grace_ticks > 0 ? 2 : 0) +
                          (hero.kick_ticks > 0 ? 4 : 0) + (hero.buffer_ticks > 0 ? 8 : 0) +
                          hero.air_jumps * 16;
        Hash key = place_key(how_.grain, how_.grain);
        key.add(flags).add(hero.vitals.health).add((hero.hold_ticks + how_.grain - 1) / how_.grain);
        add_toys(key, content_, trial_);
        const Fixed fineness = Fixed{4} / how_.grain;
        key.add((hero.body.velocity.x * fineness).rounded());
        return key.add((hero.body.velocity.y * fineness).rounded()).value();
    }

    /// Places that have been visited often cost more, which leads the search out of dead ends.
    std::int64_t appraise() {
        const Box& box = trial_.hero.body.box;
        const int left = how_.field.distance(trial_.room, box.centre());
        if (left < least_left_) {
            least_left_ = left;
            findings_.nearest = {trial_.room, box};
        }
        const int visits = visits_[place_key(tile_size, ticks_per_moment).value()]++;
        return std::int64_t{left} * cost_per_pixel_left + trial_.tick / 4 +
               visits * cost_per_visit - effort_.gear * worth_of_gear;
    }

    [[nodiscard]] Inputs route_to(int parent, Input move) const {
        Inputs route;
        for (int end = trial_.tick; parent >= 0; parent = nodes_[parent].parent) {
            const Visited& node = nodes_[parent];
            route.insert(route.end(), end - node.world.tick, move);
            end = node.world.tick;
            move = node.move;
        }
        std::ranges::reverse(route);
        return route;
    }

    const Content& content_;
    const Search& how_;
    std::vector<bool> lively_;
    std::deque<Visited> nodes_;
    std::priority_queue<Lead, std::vector<Lead>, std::greater<>> leads_;
    std::unordered_set<std::uint64_t> seen_;
    std::unordered_map<std::uint64_t, int> visits_;
    World trial_;
    Effort effort_;
    Events events_;
    int least_left_ = DistanceField::cut_off;
    Findings findings_;
};

} // namespace

Findings search(const Content& content, const World& start, const Search& how) {
    return Searcher{content, how}.run(start);
}

} // namespace afterglow
