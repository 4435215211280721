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

/// One tick of a route: how things stood before it, and what was done in it.
struct Moment {
    Area place;
    int gear = 0;
    int health = 0;
    bool on_firm_ground = false;
    bool finished = false;
    Input input{};
    bool jumps = false;
    Side kick = Side::none; ///< Of a wall jump.
};

using Route = std::vector<Moment>;

bool on_firm_ground(const Content& content, const World& world) {
    const Body& body = world.hero.body;
    return body.contacts.floor &&
           is_supported({tiles_of(content[world.room], body.plane, world.holes)}, body.box);
}

Route trace(const Content& content, World world, const Inputs& inputs) {
    Route route;
    const auto note = [&] {
        route.push_back({{world.room, world.hero.body.box},
                         world.gear.count(),
                         world.hero.vitals.health,
                         on_firm_ground(content, world),
                         world.hero.fate == Fate::goal});
    };
    Events events;
    for (const Input input : inputs) {
        note();
        step(content, world, input, events);
        route.back().input = input;
        route.back().jumps = happened(events, Cue::jump);
        route.back().kick = happened(events, Cue::wall_jump) ? world.hero.kick : Side::none;
    }
    note();
    return route;
}

/// One jump of a route, which can be tried again earlier or later.
class Jump {
public:
    /// `lead_in` is the route's World at least `widest_window` ticks before it, or at the start.
    Jump(const Content& content, const Route& route, const World& lead_in, int tick)
        : content_{content}, route_{route}, lead_in_{lead_in}, tick_{tick},
          landing_{std::find_if(route.begin() + tick + 1, route.end() - 1,
                                std::mem_fn(&Moment::on_firm_ground))},
          field_{content, {landing_->place}, rejoin_reach} {}

    /// The count of consecutive ticks on which it works, up to `enough`.
    [[nodiscard]] int window(int enough) {
        int early = 0;
        while (early + 1 < enough && early < tick_ && works_at(tick_ - early - 1, {})) {
            ++early;
        }
        Input steering = route_[tick_].input;
        if (const Side kick = route_[tick_].kick; kick != Side::none) {
            steering = {kick == Side::left ? Button::right : Button::left}; // holding the wall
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
        World world = lead_in_;
        while (world.tick < from) {
            step(content_, world, route_[world.tick].input, events);
        }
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
        const Point target = landing_->place.box.feet() + content_[landing_->place.room].origin;
        const int last_tick = static_cast<int>(landing_ - route_.begin()) + rejoin_delay_ticks;
        const auto arrived = [&](const World& world) {
            const Point off = world.hero.body.box.feet() + content_[world.room].origin - target;
            return !landing_->finished && std::abs(off.x) <= rejoin_slack &&
                   std::abs(off.y) < tile_size && world.gear.count() >= landing_->gear &&
                   world.hero.vitals.health >= landing_->health && on_firm_ground(content_, world);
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
                                              .last_tick = last_tick});
            steps_ += findings.steps;
            return findings.route.has_value();
        });
    }

    const Content& content_;
    const Route& route_;
    const World& lead_in_;
    int tick_;
    Route::const_iterator landing_;
    DistanceField field_;
    std::int64_t steps_ = 0;
};

} // namespace

TightSpot tightest_jump(const Content& content, const World& start, const Inputs& inputs) {
    const Route route = trace(content, start, inputs);
    World lead_in = start;
    Events events;
    TightSpot tightest;
    for (int tick = 0; tick < std::ssize(inputs); ++tick) {
        const Moment& moment = route[tick];
        if (!moment.jumps && moment.kick == Side::none) {
            continue;
        }
        while (lead_in.tick < tick - widest_window) {
            step(content, lead_in, inputs[lead_in.tick], events);
        }
        Jump jump{content, route, lead_in, tick};
        if (const int window = jump.window(tightest.window); window < tightest.window) {
            tightest.window = window;
            tightest.at = moment.place;
        }
        tightest.steps += jump.steps();
    }
    return tightest;
}

} // namespace afterglow
