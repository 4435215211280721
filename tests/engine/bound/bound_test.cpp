#include "engine/bound/bound.h"
#include "engine/rules/step.h"
#include "engine/solve/search.h"
#include "tests/support/landscape.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"
#include "tools/bench/trial_rooms.h"

#include <fmt/core.h>

namespace {

constexpr std::int64_t ample_steps = 100000000;

/// Fails if the hero is anywhere that the bound rules out.
class Watch {
public:
    Watch(const Content& content, const World& start, Horizon horizon = {.returns = true})
        : content_{content}, bound_{bound_of(content, start, horizon, ample_steps)} {
        REQUIRE_FALSE(bound_.is_cut_short);
    }

    void operator()(const World& world) const {
        const Box& box = world.hero.body.box;
        const bool is_inside = world.hero.fate == Fate::dead
                                   ? bound_.may_die
                                   : bound_.may_enter(world.room) &&
                                         (world.hero.fate != Fate::goal || bound_.may_finish) &&
                                         is_touched(world.room, box);
        if (!is_inside) {
            FAIL(fmt::format("the hero is {} at {},{} in {} on tick {}", spell(world.hero.fate),
                             box.x, box.y, spell(content_[world.room].id), world.tick));
        }
    }

private:
    /// The top of the sky stands for all that is above it, and a hero in a wall is about to be
    /// freed.
    [[nodiscard]] bool is_touched(Id<Room> room, const Box& box) const {
        const Reach::Visit& visit = bound_.reach.visits().at(room.index);
        return box.y < visit.layout->area.y || visit.touched.has(box.corner()) ||
               !visit.layout->open.has(box.corner());
    }

    const Content& content_;
    Bound bound_;
};

/// Random play, and then a search that goes wherever it has been least.
void try_to_leave(const Content& content, const Stage& stage, Random& random,
                  int search_steps = 30000) {
    World world = start_world(content, stage);
    const Watch watch{content, world};
    const auto judge = [&](const Trial& trial) {
        watch(trial.world);
        return Ruling::go_on;
    };
    CHECK(search({content, stage}, world,
                 {nullptr, judge, random.between(1, 6), search_steps, Manner::curious})
              .steps > 0);
    Events events;
    for (const Input input : random_inputs(random, 3000, Button::push)) {
        step(content, world, input, events);
        watch(world);
    }
}

std::vector<std::string_view> random_gear(Random& random) {
    std::vector<std::string_view> gear;
    for (const char* each :
         {"wall-jump", "double-jump", "plume", "coffee", "dagger", "magnet", "bomb"}) {
        if (random.between(0, 4) == 0) {
            gear.emplace_back(each);
        }
    }
    return gear;
}

void try_to_leave(const std::string& xml, Random& random) {
    const Content content = load_xml(xml);
    const std::vector<std::string_view> gear = random_gear(random);
    CAPTURE(xml, gear);
    try_to_leave(content, with_gear(content, stages_of(content).front(), gear).value(), random);
}

/// Sparse, so that much of it is out of reach.
std::string random_sparse_room(Random& random, std::string_view id, bool has_start) {
    constexpr std::string_view letters = "#####==/\\abcd7FABCD^QZL12358eE()";
    const std::size_t kinds = random.between(0, 1) == 0 ? letters.size() : letters.find('Q');
    std::string picture;
    for_each_point({0, 0, 12, 10}, [&](Point at) {
        const auto roll = static_cast<std::size_t>(random.between(0, 6 * static_cast<int>(kinds)));
        const char letter = roll < kinds ? letters[roll] : '.';
        picture += at.x == 0 ? "\n" : "";
        picture += at == Point{5, 7} && has_start ? '@' : (at == Point{5, 8} ? '#' : letter);
    });
    std::string entities;
    for (int i = random.between(-1, 2); i > 0; --i) {
        constexpr std::array types{"spring", "side-spring",   "small-lift", "ram",
                                   "slime",  "hopping-slime", "bearer",     "mixed-magnet"};
        entities += fmt::format(R"(<entity type="{}" id="e{}" x="{}" y="{}"/>)",
                                types.at(random.between(0, types.size() - 1)), i,
                                random.between(1, 4), random.between(1, 5));
    }
    return room_xml(id, picture, entities);
}

std::string random_tuning(Random& random) {
    const auto about = [&](double usual) { return usual * random.between(60, 170) / 100; };
    return fmt::format(
        R"(<tuning><run speed="{:.3f}" air-acceleration="{:.3f}"/>)"
        R"(<jump speed="{:.3f}" hold-ticks="{}" grace-ticks="{}" corner-slip="{}" air-jumps="{}"/>)"
        R"(<fall gravity="{:.3f}" speed="{:.3f}" apex-speed="{:.3f}"/><combat mercy-ticks="{}"/></tuning>)",
        about(2), about(0.24), about(3.5), random.between(0, 14), random.between(0, 9),
        random.between(0, 6), random.between(1, 2), about(0.5), about(5.25), about(1.3),
        random.between(0, 90));
}

Proof proof_in(const Scene& scene, Horizon horizon = {.returns = true}) {
    std::int64_t steps = 0;
    return prove_stuck(scene.content, scene.world, horizon, ample_steps, steps);
}

constexpr std::string_view corridor =
    "############ ............ ............ @..........* ############";

} // namespace

TEST_CASE("no play leaves the bound, in rooms of ledges and pits", "[rooms]") {
    for_seeds(10, [](Random& random) { try_to_leave(bench::random_trial_room(random), random); });
}

TEST_CASE(
    "no play leaves the bound, among slopes, ladders, water, belts and springs, on any tuning",
    "[rooms]") {
    for_seeds(14, [](Random& random) {
        const std::string tuning = random.between(0, 1) == 0 ? random_tuning(random) : "";
        try_to_leave("<content>" + tuning + random_sparse_room(random, "sparse", true) +
                         "</content>",
                     random);
    });
}

TEST_CASE("no play leaves the bound, across the edges of rooms", "[rooms]") {
    for_seeds(5, [](Random& random) {
        std::string rooms = random_sparse_room(random, "a", true);
        for (const char* id : {"b", "c", "d"}) {
            rooms += random_sparse_room(random, id, false);
        }
        const int drop = random.between(-4, 4);
        try_to_leave(
            fmt::format(
                R"(<content>{}<map id="m"><place room="a" x="0" y="0"/><place room="b" x="12" y="{}"/>)"
                R"(<place room="c" x="{}" y="10"/><place room="d" x="{}" y="-10"/></map></content>)",
                rooms, drop, random.between(-6, 0), random.between(-6, 0)),
            random);
    });
}

TEST_CASE("no play leaves the bound, among crates", "[rooms]") {
    for_seeds(4, [](Random& random) {
        std::string picture;
        std::string crates;
        for_each_point({0, 0, 20, 12}, [&](Point at) {
            const bool is_shelf = at.y == 6 && at.x < 6;
            const bool is_clear = at.y < 6 && at.x < 6;
            picture += at.x == 0 ? "\n" : "";
            picture += at == Point{0, 5}                                       ? '@'
                       : is_shelf || (!is_clear && random.between(0, 11) == 0) ? '#'
                                                                               : '.';
        });
        for (int count = random.between(1, 3); count > 0; --count) {
            crates += fmt::format(R"(<entity type="crate" x="{}" y="{}"/>)", count + 1,
                                  random.between(3, 5));
        }
        const Content content = load_xml(room_xml("crates", picture, crates));
        CAPTURE(picture, crates);
        try_to_leave(content, stages_of(content).front(), random);
    });
}

TEST_CASE("no play leaves the bound, among loose things, on two planes or seen from above",
          "[rooms]") {
    for_seeds(3, [](Random& random) {
        const Content content = load_xml(random_toy_room(random));
        try_to_leave(content, stages_of(content).front(), random, 10000);
    });
}

TEST_CASE("each bundled solution stays inside the bound of its course", "[rooms]") {
    for (const Stage& stage : stages_of(bundled_content())) {
        World world = start_world(bundled_content(), stage);
        const Watch watch{bundled_content(), world};
        Events events;
        for (const Input input : solution_of(stage).inputs) {
            step(bundled_content(), world, input, events);
            watch(world);
        }
    }
}

TEST_CASE("the bound follows the pack's own tuning, and the gear that can be found") {
    const std::string ledge = ".....*.... .....##### .....##### .....##### @....##### ##########";
    CHECK(proof_in(Scene{ledge}) == Proof::out_of_reach);
    CHECK(proof_in(Scene{with_types(R"(<tuning><jump speed="4.2"/></tuning>)", ledge, "")}) ==
          Proof::none);
    CHECK(proof_in(Scene{
              ledge, R"(<entity type="gift" x="2" y="4"><pickup gear="double-jump"/></entity>)"}) ==
          Proof::none);
    CHECK(proof_in(Scene{
              ledge, R"(<entity type="gift" x="8" y="0"><pickup gear="double-jump"/></entity>)"}) ==
          Proof::out_of_reach);
}

TEST_CASE("a door is a wall for as long as nothing within reach can open it") {
    const auto [opener, door] = GENERATE(table<std::string, std::string>({
        {R"(type="red-key">)", R"(type="red-lock">)"},
        {R"(type="lever" id="it">)", R"(type="door"><link to="it"/>)"},
        {R"(type="plate" id="it">)", R"(type="door"><link to="it"/>)"},
        {R"(type="lever"><behaviour on="power = 1"/>)",
         R"(type="door"><behaviour opens="power"/>)"},
        {R"(type="gem">)", R"(type="gate"><behaviour opens="gems >= 1"/>)"},
        {R"(type="chest"><behaviour gives="red-key += 1"/>)", R"(type="red-lock">)"},
    }));
    const auto room = [&, opener = opener, door = door](int x) {
        return Scene{
            corridor,
            fmt::format(R"(<entity x="{}" y="3" {}</entity><entity x="5" y="3" {}</entity>)", x,
                        opener, door)};
    };
    CAPTURE(opener);
    CHECK(proof_in(room(2)) == Proof::none);
    CHECK(proof_in(room(8)) == Proof::out_of_reach);
}

TEST_CASE("keys are counted, in every order of spending them") {
    const std::string locks =
        R"(<entity type="red-key" x="1" y="3"/><entity type="red-lock" x="3" y="3"/><entity type="red-lock" x="8" y="3"/>)";
    CHECK(proof_in(Scene{corridor, locks}) == Proof::out_of_keys);
    CHECK(proof_in(Scene{corridor, locks + R"(<entity type="red-key" x="5" y="3"/>)"}) ==
          Proof::none);
    CHECK(proof_in(Scene{corridor, locks + R"(<entity type="red-key" x="10" y="3"/>)"}) ==
          Proof::out_of_keys);
    CHECK(proof_in(Scene{corridor, replaced(locks, R"(x="1" y="3"/>)",
                                            R"(x="1" y="3"><pickup renews="true"/></entity>)")}) ==
          Proof::none);
}

TEST_CASE("a wall that breaks is a wall without the weapon for it") {
    Scene scene{"##### @.Z.* #####"};
    CHECK(proof_in(scene) == Proof::out_of_reach);
    scene.give("bomb");
    CHECK(proof_in(scene) == Proof::none);
}
