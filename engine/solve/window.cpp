#include "engine/solve/window.h"

#include "engine/physics/solids.h"
#include "engine/rules/step.h"
#include "engine/solve/search.h"

namespace afterglow {
namespace {

constexpr std::int64_t steps_to_rejoin = 60000;
constexpr int rejoin_grain = 3;
/// The route is rejoined within this many pixels sideways, and a tile up or down.
constexpr int rejoin_slack = 24;
constexpr int rejoin_reach = 128 * tile_size;

bool took_off(const Events& events) {
    return happened(events, Cue::jump) || happened(events, Cue::wall_jump);
}

bool on_firm_ground(const Content& content, const World& world) {
    const Body& body = world.hero.body;
    return body.contacts.floor && is_supported({content[world.room].shapes}, body.box);
}

/// One jump of a route, which can be tried again earlier or later.
class Jump {
public:
    /// `before[i]` is the state in which `route[i]` is played, and the last is the final one.
    Jump(const Content& content, const std::vector<World>& before, const Inputs& route, int tick)
        : content_{content}, before_{before}, route_{route}, tick_{tick},
          landing_{
              *std::find_if(before.begin() + tick + 1, before.end() - 1,
                            [&](const World& world) { return on_firm_ground(content, world); })},
          field_{content, {{landing_.room, landing_.hero.body.box}}, rejoin_reach} {}

    /// The count of consecutive ticks on which it works, up to `enough`.
    [[nodiscard]] int window(int enough) const {
        int width = 1;
        for (const int way : {-1, 1}) {
            for (int shift = way; width < enough && works_at(tick_ + shift); shift += way) {
                ++width;
            }
        }
        return width;
    }

private:
    [[nodiscard]] bool works_at(int press) const {
        if (press < 0) {
            return false;
        }
        Events events;
        // Up to the press, the route's steering goes on with jump let go.
        const int from = std::max(std::min(press, tick_) - 1, 0);
        World world = before_[from];
        for (int tick = from; tick < press; ++tick) {
            Input input = route_[std::min(tick, tick_)];
            input.clear(Button::jump);
            step(content_, world, input, events);
        }
        Input input = route_[tick_];
        input.set(Button::jump);
        for (int waited = 0; waited <= content_.tuning.jump.buffer_ticks;) {
            waited += world.pause_ticks == 0 || world.hero.fate != Fate::running ? 1 : 0;
            step(content_, world, input, events);
            if (world.hero.fate != Fate::running) {
                return world.hero.fate == Fate::goal;
            }
            if (took_off(events)) {
                return world.deaths == before_[from].deaths && rejoins(world);
            }
        }
        return false;
    }

    [[nodiscard]] bool rejoins(const World& from) const {
        const Point target = landing_.hero.body.box.feet() + content_[landing_.room].origin;
        const auto arrived = [&](const World& world) {
            const Point off = world.hero.body.box.feet() + content_[world.room].origin - target;
            return landing_.hero.fate == Fate::running && std::abs(off.x) <= rejoin_slack &&
                   std::abs(off.y) < tile_size && world.gear.count() >= landing_.gear.count() &&
                   on_firm_ground(content_, world);
        };
        return search(content_, from, {field_, arrived, rejoin_grain, steps_to_rejoin})
            .route.has_value();
    }

    const Content& content_;
    const std::vector<World>& before_;
    const Inputs& route_;
    int tick_;
    const World& landing_;
    DistanceField field_;
};

} // namespace

TightSpot tightest_jump(const Content& content, const World& start, const Inputs& route) {
    std::vector<World> before{start};
    std::vector<int> jumps;
    Events events;
    for (const Input input : route) {
        before.push_back(before.back());
        step(content, before.back(), input, events);
        if (took_off(events)) {
            jumps.push_back(static_cast<int>(before.size()) - 2);
        }
    }
    TightSpot tightest;
    for (const int tick : jumps) {
        if (const int window = Jump{content, before, route, tick}.window(tightest.window);
            window < tightest.window) {
            tightest = {window, {before[tick].room, before[tick].hero.body.box}};
        }
    }
    return tightest;
}

} // namespace afterglow
