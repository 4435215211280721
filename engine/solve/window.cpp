#include "engine/solve/window.h"
#include <deque>

#include "engine/rules/step.h"

namespace afterglow {
namespace {

/// The searches that try to rejoin a route: each one's grain and steps, for a press that is the
/// last before a landing. One with more to follow gets as much again for each.
constexpr std::array<std::pair<int, int>, 2> rejoin_searches{{{6, 3000}, {3, 6000}}};
constexpr int most_helpings = 6;
/// A route is rejoined within this many pixels sideways, and a tile up or down.
constexpr int rejoin_slack = 24;
constexpr int rejoin_delay_ticks = 90;
constexpr int rejoin_reach = 24 * tile_size;

/// One tick of a route: how things stood before it, and what was done in it.
struct Moment {
    Box box;
    /// Or, in another room, the gate.
    Perch perch = 0;
    Id<Room> room;
    int health = 0;
    int gear = 0;
    bool finished = false;
    Input input{};
    /// The button whose press took effect in it.
    std::optional<Button> press{};
    bool jumps = false;
    Side kick = Side::none; ///< Of a wall jump.
};

using Route = std::vector<Moment>;

std::optional<Button> press_in(const Events& events) {
    if (happened(events, Cue::pull) || happened(events, Cue::push)) {
        return happened(events, Cue::pull) ? Button::pull : Button::push;
    }
    return took_off(events) ? std::optional{Button::jump} : std::nullopt;
}

Route trace(const Content& content, World world, const Inputs& inputs, std::int64_t& steps) {
    Route route;
    Footing footing{content};
    const Id<Room> room = world.room;
    const auto note = [&] {
        route.push_back(
            {world.hero.body.box,
             world.room == room ? footing.perch_of(world) : footing.gate_of(world, steps),
             world.room, world.hero.vitals.health, world.gear.count(),
             world.hero.fate == Fate::goal});
    };
    Events events;
    for (const Input input : inputs) {
        note();
        const bool was_steady = is_steady(world);
        step(content, world, input, events);
        Moment& moment = route.back();
        moment.input = input;
        moment.press = press_in(events);
        // A magnet that leaves the hero standing drags something, which there is no hurry about.
        moment.press = moment.press != Button::jump && was_steady && is_steady(world)
                           ? std::nullopt
                           : moment.press;
        moment.jumps = happened(events, Cue::jump);
        moment.kick = happened(events, Cue::wall_jump) ? world.hero.kick : Side::none;
    }
    note();
    return route;
}

/// One press of a route, which can be tried again earlier or later.
class Retrial {
public:
    /// `lead_in` is the route's World at least `widest_window` ticks before it, or at the start.
    Retrial(const Lore& lore, const Route& route, World lead_in, int lead_tick, int tick)
        : lore_{lore}, route_{route}, lead_in_{std::move(lead_in)},
          lead_tick_{lead_tick}, tick_{tick}, button_{*route[tick].press}, footing_{lore.content},
          landing_{std::find_if(route.begin() + tick + 1, route.end() - 1,
                                [](const Moment& moment) { return moment.perch != 0; })},
          field_{lore.content, lore.content[lead_in_.room],
                 std::array{(landing_->room == lead_in_.room ? *landing_ : landing_[-1]).box},
                 rejoin_reach + length_of(landing_[-1].box.corner() - route[tick].box.corner())} {
        for (int before = tick; before >= 0 && from_ == 0; --before) {
            from_ = route[before].perch;
        }
    }

    [[nodiscard]] Press measure() {
        Input steering = route_[tick_].input;
        if (const Side kick = route_[tick_].kick; kick != Side::none) {
            steering = {kick == Side::left ? Button::right : Button::left}; // holding the wall
        }
        int late = 0;
        while (late + 1 < widest_window && works_at(tick_ + late + 1, steering)) {
            ++late;
        }
        int early = 0;
        while (early + late + 1 < widest_window && tick_ - early > lead_tick_ &&
               works_at(tick_ - early - 1, {})) {
            ++early;
        }
        // Whoever can press it as a room is entered, or as play begins, could have pressed it
        // sooner.
        const bool is_open =
            tick_ - early == 0 && early + late + 1 < widest_window && waits_safely();
        return {is_open ? widest_window : early + late + 1,
                {lead_in_.room, route_[tick_].box},
                from_,
                landing_->perch};
    }

    [[nodiscard]] std::int64_t steps() const { return steps_; }

private:
    void advance(World& world, Input input) {
        step(lore_.content, world, input, events_);
        steps_ += cost_of_step(world);
    }

    /// Whether the hero could as well have stood still first.
    [[nodiscard]] bool waits_safely() {
        World world = lead_in_;
        for (int tick = 0; tick < widest_window; ++tick) {
            advance(world, {});
        }
        for (int tick = 0; tick <= tick_; ++tick) {
            advance(world, route_[tick].input);
        }
        return world.deaths == lead_in_.deaths && press_in(events_) == button_ &&
               rejoins(world, tick_ + 1);
    }

    [[nodiscard]] bool works_at(int press, Input while_late) {
        const int from = std::max(std::min(press, tick_) - 1, lead_tick_);
        World world = lead_in_;
        for (int tick = lead_tick_; tick < from; ++tick) {
            advance(world, route_[tick].input);
        }
        world.hero.buffer_ticks = 0;
        for (int tick = from; tick < press; ++tick) {
            Input input = tick < tick_ ? route_[tick].input : while_late;
            input.clear(button_);
            advance(world, input);
        }
        Input input = route_[tick_].input;
        input.set(button_);
        int waited = 0;
        for (; world.pause_ticks > 0 && world.hero.fate == Fate::running; ++waited) {
            advance(world, input);
        }
        advance(world, input);
        // Left in the buffer, it would be credited with the precision of the landing before it.
        world.hero.buffer_ticks = 0;
        return world.deaths == lead_in_.deaths && rejoins(world, press + waited + 1);
    }

    [[nodiscard]] bool has_rejoined(const World& world) {
        if (world.hero.fate != Fate::running) {
            return world.hero.fate == Fate::goal;
        }
        if (world.room != lead_in_.room) {
            return world.room == route_.back().room &&
                   footing_.gate_of(world, steps_) == route_.back().perch;
        }
        const Perch perch = footing_.perch_of(world);
        const auto is_here = [&](const Moment& moment) {
            const Point off = world.hero.body.box.feet() - moment.box.feet();
            const bool is_near = std::abs(off.x) <= rejoin_slack && std::abs(off.y) < tile_size;
            const bool is_same = moment.perch == perch && (is_near || perch != from_);
            return moment.room == world.room && moment.perch != 0 &&
                   world.gear.count() >= moment.gear && world.hero.vitals.health >= moment.health &&
                   (is_same || (is_near && perch != from_ && moment.perch != from_));
        };
        const auto last =
            landing_ + std::min<std::ptrdiff_t>(rejoin_delay_ticks, route_.end() - landing_);
        return perch != 0 && std::any_of(landing_, last, is_here);
    }

    /// Most presses need only what the route did next, or the same way held.
    [[nodiscard]] bool carries_on(World world, int tick, bool in_step) {
        const int landing = static_cast<int>(landing_ - route_.begin());
        for (int gone = 1; gone <= landing - tick_ + widest_window; ++gone) {
            const int next = in_step ? std::max(tick + gone - 1, tick_) : tick_ + gone;
            advance(world, route_[std::min(next, landing - 1)].input);
            if (has_rejoined(world)) {
                return true;
            }
            if (world.hero.fate != Fate::running || world.room != lead_in_.room) {
                break;
            }
        }
        return false;
    }

    [[nodiscard]] bool rejoins(const World& from, int tick) {
        if (has_rejoined(from) || from.room != lead_in_.room) {
            return has_rejoined(from);
        }
        const auto later = route_.begin() + tick_ + 1;
        const auto presses = std::count_if(
            later, landing_, [](const Moment& each) { return each.press.has_value(); });
        const auto search_by = [&](const std::pair<int, int>& effort) {
            const Findings findings = search(
                lore_, from,
                {.field = &field_,
                 .judge = arriving_when([&](const World& world) { return has_rejoined(world); }),
                 .grain = effort.first,
                 .steps = effort.second *
                          std::min<std::int64_t>(1 + presses + (button_ == Button::jump ? 0 : 2),
                                                 most_helpings) *
                          cost_of_step(from),
                 // With more jumps than the route makes, backing off and trying again would count.
                 .most_jumps =
                     static_cast<int>(std::count_if(later, landing_, std::mem_fn(&Moment::jumps))),
                 .last_tick = from.tick + static_cast<int>(landing_ - later) + rejoin_delay_ticks});
            steps_ += findings.steps;
            return findings.route.has_value();
        };
        return carries_on(from, tick, false) || carries_on(from, tick, true) ||
               std::ranges::any_of(rejoin_searches, search_by);
    }

    const Lore& lore_;
    const Route& route_;
    World lead_in_;
    int lead_tick_;
    int tick_;
    Button button_;
    Footing footing_;
    Route::const_iterator landing_;
    DistanceField field_;
    Perch from_ = 0;
    Events events_;
    std::int64_t steps_ = 0;
};

} // namespace

Timing time_presses(const Lore& lore, Crew& crew, const World& start, const Inputs& inputs) {
    Timing timing;
    const Route route = trace(lore.content, start, inputs, timing.steps);
    std::deque<Retrial> retrials;
    World lead_in = start;
    for (int tick = 0, played = 0; tick < std::ssize(inputs); ++tick) {
        if (route[tick].press) {
            const int ticks = std::max(tick - widest_window - played, 0);
            timing.steps += play(lore.content, lead_in, std::span{inputs}.subspan(played, ticks));
            played += ticks;
            retrials.emplace_back(lore, route, lead_in, played, tick);
        }
    }
    timing.presses.resize(retrials.size());
    crew.share(retrials.size(), [&](std::size_t i) { timing.presses[i] = retrials[i].measure(); });
    for (const Retrial& retrial : retrials) {
        timing.steps += retrial.steps();
    }
    std::erase_if(timing.presses, [](const Press& press) { return press.window >= widest_window; });
    return timing;
}

} // namespace afterglow
