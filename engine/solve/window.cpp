#include "engine/solve/window.h"

#include "engine/physics/solids.h"
#include "engine/rules/step.h"
#include "engine/solve/search.h"

namespace afterglow {
namespace {

constexpr std::int64_t steps_to_rejoin = 80000;
constexpr std::array rejoin_grains{8, 3};
/// The route is rejoined within this many pixels sideways, and a tile up or down.
constexpr int rejoin_slack = 24;
constexpr int rejoin_delay_ticks = 90;
constexpr int rejoin_reach = 128 * tile_size;

/// One tick of a route.
struct Moment {
    World before;
    Input input;
    bool jumps = false;
    bool wall_jumps = false;
};

using Route = std::vector<Moment>;

bool on_firm_ground(const Content& content, const World& world) {
    const Body& body = world.hero.body;
    return body.contacts.floor && is_supported({content[world.room].shapes}, body.box);
}

/// The next moment on ground that does not move, or else the last of all.
Route::const_iterator landing_after(const Content& content, const Route& route, int tick) {
    return std::find_if(route.begin() + tick + 1, route.end() - 1, [&](const Moment& moment) {
        return on_firm_ground(content, moment.before);
    });
}

/// One jump of a route, which can be tried again earlier or later.
class Jump {
public:
    Jump(const Content& content, const Route& route, int tick)
        : content_{content}, route_{route}, tick_{tick}, landing_{landing_after(content, route,
                                                                                tick)},
          field_{content, {{landing_->before.room, landing_->before.hero.body.box}}, rejoin_reach} {
    }

    /// The count of consecutive ticks on which it works, up to `enough`.
    [[nodiscard]] int window(int enough) {
        int early = 0;
        while (early + 1 < enough && early < tick_ && works_at(tick_ - early - 1, {})) {
            ++early;
        }
        Input steering = route_[tick_].input;
        if (route_[tick_].wall_jumps) { // a player holds on to the wall until the jump
            steering = {route_[tick_ + 1].before.hero.kick == Side::left ? Button::right
                                                                         : Button::left};
        }
        int late = 0;
        while (early + late + 1 < enough && works_at(tick_ + late + 1, steering)) {
            ++late;
        }
        return early + late + 1;
    }

    [[nodiscard]] std::int64_t steps() const { return steps_; }

private:
    /// A press that only waits in the buffer does not count, as it would credit this jump with
    /// the precision of the landing before it.
    [[nodiscard]] bool works_at(int press, Input while_late) {
        Events events;
        const int from = std::max(std::min(press, tick_) - 1, 0);
        World world = route_[from].before;
        world.hero.buffer_ticks = 0;
        for (int tick = from; tick < press; ++tick) {
            Input input = tick < tick_ ? route_[tick].input : while_late;
            input.clear(Button::jump);
            step(content_, world, input, events);
        }
        Input input = route_[tick_].input;
        input.set(Button::jump);
        while (world.pause_ticks > 0 && world.hero.fate == Fate::running) {
            step(content_, world, input, events);
        }
        step(content_, world, input, events);
        return world.hero.fate == Fate::goal ||
               (took_off(events) && world.deaths == 0 && rejoins(world));
    }

    [[nodiscard]] bool rejoins(const World& from) {
        const World& landing = landing_->before;
        const Point target = landing.hero.body.box.feet() + content_[landing.room].origin;
        const auto arrived = [&](const World& world) {
            const Point off = world.hero.body.box.feet() + content_[world.room].origin - target;
            return landing.hero.fate == Fate::running && std::abs(off.x) <= rejoin_slack &&
                   std::abs(off.y) < tile_size && world.gear.count() >= landing.gear.count() &&
                   on_firm_ground(content_, world);
        };
        // With more jumps than the route makes, backing off and trying again would count.
        const auto jumps = std::count_if(route_.begin() + tick_ + 1, landing_,
                                         [](const Moment& moment) { return moment.jumps; });
        return std::ranges::any_of(rejoin_grains, [&](int grain) {
            const Findings findings = search(content_, from,
                                             {.field = field_,
                                              .arrived = arrived,
                                              .grain = grain,
                                              .steps = steps_to_rejoin,
                                              .most_jumps = static_cast<int>(jumps),
                                              .last_tick = landing.tick + rejoin_delay_ticks});
            steps_ += findings.steps;
            return findings.route.has_value();
        });
    }

    const Content& content_;
    const Route& route_;
    int tick_;
    Route::const_iterator landing_;
    DistanceField field_;
    std::int64_t steps_ = 0;
};

} // namespace

TightSpot tightest_jump(const Content& content, const World& start, const Inputs& inputs) {
    Route route{{start, {}}};
    Events events;
    for (const Input input : inputs) {
        World world = route.back().before;
        step(content, world, input, events);
        route.back().input = input;
        route.back().jumps = happened(events, Cue::jump);
        route.back().wall_jumps = happened(events, Cue::wall_jump);
        route.push_back({std::move(world), {}});
    }
    TightSpot tightest;
    for (int tick = 0; tick < std::ssize(inputs); ++tick) {
        const Moment& moment = route[tick];
        if (!moment.jumps && !moment.wall_jumps) {
            continue;
        }
        Jump jump{content, route, tick};
        if (const int window = jump.window(tightest.window); window < tightest.window) {
            tightest.window = window;
            tightest.at = {moment.before.room, moment.before.hero.body.box};
        }
        tightest.steps += jump.steps();
    }
    return tightest;
}

} // namespace afterglow
