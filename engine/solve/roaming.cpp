#include "engine/solve/roaming.h"

namespace afterglow {
namespace {

constexpr std::int64_t steps_per_tile = 600;
constexpr std::int64_t least_steps = 150000;
constexpr std::int64_t most_steps = 4000000;
/// The room is roamed from so many of its sites, those with most progress first.
constexpr std::size_t most_sites = 4;
constexpr int ticks_between_starts = 20;

std::vector<const Inputs*> scripts_of(const Survey& survey) {
    std::vector<const Inputs*> scripts;
    const auto add = [&](const auto& leads) {
        std::ranges::transform(leads, std::back_inserter(scripts),
                               [](const auto& each) { return &each.script; });
    };
    add(survey.outcomes);
    add(survey.prizes);
    add(survey.traps);
    return scripts;
}

} // namespace

std::optional<Grid<std::uint8_t>> tiles_reached(const Lore& lore, const Journey& journey,
                                                Id<Room> room) {
    std::vector<const Stop*> stops;
    for (const Stop& stop : journey.stops()) {
        if (stop.is_explored && stop.room() == room &&
            std::ranges::count(stops, stop.site, &Stop::site) == 0) {
            stops.push_back(&stop);
        }
    }
    if (stops.empty()) {
        return std::nullopt;
    }
    std::ranges::stable_sort(stops, std::greater{},
                             [](const Stop* stop) { return stop->facts.size(); });
    Grid<std::uint8_t> tiles{lore.content[room].tiles.area()};
    const auto paint = [&](const World& world) {
        const bool is_here = world.room == room && world.hero.fate != Fate::dead;
        for_each_point(is_here ? world.hero.body.box.grown(-2).tiles().clipped(tiles.area())
                               : Box{},
                       [&](Point at) { tiles[at] = 1; });
        return is_here;
    };
    for (std::size_t i = 0; i < stops.size(); ++i) {
        const Survey& survey = *stops[i]->site->survey;
        std::deque worlds{world_of(lore, survey.origin)};
        std::vector<Start> starts{{&worlds.front()}};
        paint(worlds.front());
        for (const Inputs* script : scripts_of(survey)) {
            World world = worlds.front();
            for (const Input input : *script) {
                play(lore.content, world, std::array{input});
                if (paint(world) && world.tick % ticks_between_starts == 0) {
                    starts.push_back({&worlds.emplace_back(world)});
                }
            }
        }
        const Judge judge = [&](const Trial& trial) {
            return paint(trial.world) ? Ruling::go_on : Ruling::drop;
        };
        const std::int64_t steps =
            std::clamp(steps_per_tile * std::ssize(tiles.cells()), least_steps, most_steps);
        static_cast<void>(
            search(lore, starts,
                   {nullptr, judge, grains[0], i < most_sites ? steps : 0, Manner::curious}));
    }
    return tiles;
}

} // namespace afterglow
