#include "engine/platform/command_line.h"
#include "engine/solve/search.h"
#include "tools/bench/trial_rooms.h"
#include "tools/bench/workloads.h"

#include <fmt/core.h>

namespace afterglow::bench {

void time_solve() {
    const Content content = load_room(one_screen_room());
    const Stage stage = room_stage(content, content.own_rooms.front());
    const Lore lore{content, stage};
    const World start = start_world(content, stage);
    const DistanceField field{content, content[stage.room], goals_in(content, content[stage.room])};
    const Judge judge =
        arriving_when([](const World& world) { return world.hero.fate == Fate::goal; });
    std::int64_t steps = 0;
    const double seconds = mean_seconds(0, 1, [&](int /*run*/) {
        steps = search(lore, start, {&field, judge, 2, 3000000}).steps;
    });
    fmt::print("{:.2f}\tsteps={}\n", static_cast<double>(steps) * 1e-6 / seconds, steps);
}

void write_trials(const Path& folder) {
    constexpr int lone_rooms = 101;
    constexpr int pack_rooms = 150;
    Random random{Hash{}.add("bench").value()}; // not among the tests' seeds
    for (int i = 0; i < lone_rooms; ++i) {
        const Path file = folder / "rooms" / fmt::format("{}.xml", i);
        require(write_file(file, random_trial_room(random)), file);
    }
    const Path file = folder / "pack" / "trials.xml";
    require(write_file(file, random_trial_course(random, pack_rooms)), file);
}

} // namespace afterglow::bench
