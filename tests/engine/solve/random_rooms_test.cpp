#include "engine/replay/run.h"
#include "engine/rules/step.h"
#include "tests/support/solving.h"
#include "tests/support/testing.h"
#include "tools/bench/trial_rooms.h"

#include <fmt/core.h>

namespace {

/// Whether random play or a long search, which know nothing of the bound, come to such a state.
bool is_ever(const Content& content, const Stage& stage, const World& start, Random& random,
             const std::function<bool(const World&)>& test) {
    const Lore lore{content, stage};
    const DistanceField field{content, content[start.room], goals_in(content, content[start.room])};
    const Judge judge = [&](const Trial& trial) {
        return test(trial.world) ? Ruling::arrive : Ruling::go_on;
    };
    World world = start;
    Events events;
    return std::ranges::any_of(random_inputs(random, 30000),
                               [&](Input input) {
                                   step(content, world, input, events);
                                   return test(world);
                               }) ||
           std::ranges::any_of(std::array{4, 1}, [&](int grain) {
               return search(lore, start, {&field, judge, grain, 400000}).route.has_value();
           });
}

} // namespace

TEST_CASE("on 500 random rooms nine verdicts in ten are definite, and none is contradicted",
          "[rooms]") {
    int rooms = 0;
    int beatable = 0;
    int impossible = 0;
    int softlocks = 0;
    int suspects = 0;
    for_seeds(500, [&](Random& random) {
        const std::string xml = bench::random_trial_room(random);
        CAPTURE(xml);
        const Content content = load_xml(xml);
        const Stage stage = stages_of(content).front();
        const Verdict verdict = solved(content, stage, {.steps = steps_per_second});
        ++rooms;
        beatable += verdict.solution ? 1 : 0;
        if (verdict.proof != Proof::none) {
            ++impossible;
            CHECK_FALSE(is_ever(content, stage, start_world(content, stage), random,
                                [](const World& world) { return world.hero.fate == Fate::goal; }));
        }
        for (const Finding& trap : findings_of(verdict, Finding::Kind::softlock)) {
            ++softlocks;
            CHECK_FALSE(is_ever(content, stage, play_through(content, stage, *trap.script).world(),
                                random, [&](const World& world) {
                                    return world.hero.fate == Fate::goal ||
                                           (world.deaths > 0 && mentions(trap.what, "nor die"));
                                }));
        }
        suspects += static_cast<int>(findings_of(verdict, Finding::Kind::suspect).size());
    });
    fmt::print("{} rooms: {} beatable, {} impossible; {} softlocks, {} suspects\n", rooms, beatable,
               impossible, softlocks, suspects);
    CHECK(beatable * 10 >= rooms * 3);
    CHECK(impossible * 10 >= rooms * 3);
    CHECK((beatable + impossible) * 10 > rooms * 9);
    CHECK(softlocks > 0);
}
