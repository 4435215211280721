#include "engine/physics/solids.h"
#include "engine/replay/fingerprint.h"
#include "engine/solve/solve.h"
#include "tests/support/scene.h"

namespace {

Replay parsed(std::string_view text, Diagnostics& faults) {
    return parse_replay(text, Place::in("run.txt"), faults);
}

std::uint64_t print_of(std::string_view xml) {
    const Content content = load_xml(xml);
    return fingerprint_of(content, stages_of(content).front());
}

} // namespace

TEST_CASE("an input script is read as people type it") {
    Diagnostics faults;
    const Replay replay = parsed(
        "\xef\xbb\xbf#!/bin/thing\r\n\r\n 2\tright  # go\r\n1\u00a0right,jump\r\n0 left\r\n1",
        faults);
    CHECK(faults.ok());
    CHECK_FALSE(replay.header);
    CHECK(replay.inputs ==
          Inputs{{Button::right}, {Button::right}, {Button::right, Button::jump}, {}});
}

TEST_CASE("each bad line of an input script is named") {
    Diagnostics faults;
    static_cast<void>(parsed("5 rihgt\nright\n-1\n5000000\n5000000", faults));
    CHECK(mentions(faults.text(), R"(run.txt:1: error: no button "rihgt"; did you mean "right"?)"));
    CHECK(mentions(faults.text(), "run.txt:2: error: bad count"));
    CHECK(mentions(faults.text(), "run.txt:3: error: bad count"));
    CHECK(mentions(faults.text(), "run.txt:5: error: the script passes the limit"));
}

TEST_CASE("any run is written and read back unchanged") {
    for_seeds(10, [](Random& random) {
        const Content content = load_xml(random_room(random, true));
        const Replay replay =
            play_through(content, stages_of(content).front(), random_inputs(random, 900)).replay();
        Diagnostics faults;
        const Replay back = parsed(print_replay(replay), faults);
        CHECK(faults.ok());
        CHECK(back.inputs == replay.inputs);
        CHECK(print_replay(back) == print_replay(replay));
    });
}

TEST_CASE("a replay is valid only if all that it claims is true") {
    const Content content = load_xml(first_gap);
    Replay replay =
        solve(content, stages_of(content).front(), {.steps = steps_per_second}).solution.value();
    REQUIRE(verify(content, replay).value() == std::ssize(replay.inputs));
    std::string cause;
    SECTION("time") {
        --replay.header->ticks;
        cause = "claims";
    }
    SECTION("inputs") {
        replay.inputs.pop_back();
        cause = "do not reach the goal";
    }
    SECTION("hash") {
        ++replay.header->hash;
        cause = "differ";
    }
    SECTION("ghost") {
        ++replay.ghost[3].feet.x;
        cause = "differ";
    }
    SECTION("rules") {
        --replay.header->rules;
        cause = "rules version";
    }
    SECTION("gear") {
        replay.header->gear.push_back({std::string{grip}});
        cause = "another layout, tuning or gear";
    }
    CHECK(mentions(verify(content, replay).error(), cause));
}

TEST_CASE("a replay in a newer format is recognised and not misread") {
    Diagnostics faults;
    CHECK(parsed("#! replay 2\nanything at all", faults).inputs.empty());
    CHECK(faults.count() == 1);
    CHECK(mentions(faults.text(), "newer Afterglow"));
}

TEST_CASE("the fingerprint follows what affects play, and nothing else") {
    const std::string room{first_gap};
    const auto with = [&](const std::string& more) {
        return "<content>" + more + room + "</content>";
    };
    const std::uint64_t print = print_of(room);
    CHECK(print == print_of(replaced(room, "#####\n", "HHHHH\n")));
    CHECK(print ==
          print_of(replaced(room, "</room>", R"(<prop sprite="gull" x="1" y="1"/></room>)")));
    CHECK(print == print_of(replaced(room, "<room ", R"(<room name="Gap" mood="lamplit" )")));
    CHECK(print == print_of(with(R"(<tuning><camera look-ahead="1"/></tuning>)")));
    CHECK(print != print_of(replaced(room, "===", "==.")));
    CHECK(print != print_of(replaced(room, "\"14\"", "\"13\"")));
    CHECK(print != print_of(with(R"(<tuning><run speed="1.9"/></tuning>)")));
    CHECK(print != print_of(with(R"(<type id="goal"><goal/></type>)")));
}

TEST_CASE("a ghost has a mark every tenth of a second and at each event, and stays close between") {
    std::int64_t total_error = 0;
    std::int64_t ticks = 0;
    for_seeds(20, [&](Random& random) {
        const Content content = load_xml(random_room(random, false));
        Run run{content, with_gear(content, stages_of(content).front(), {grip}).value()};
        std::vector<Point> path{run.world().hero.body.box.feet()};
        for (const Input input : random_inputs(random, 900)) {
            run.play(input);
            path.push_back(
                drawn_feet(content[run.world().room], run.world().holes, run.world().hero.body));
            for (const Cue cue :
                 {Cue::jump, Cue::wall_jump, Cue::land, Cue::wall_hug, Cue::death, Cue::respawn}) {
                if (happened(run.events(), cue) || run.world().tick % 6 == 0) {
                    REQUIRE(run.ghost().back().tick == run.world().tick);
                }
            }
        }
        for (int tick = 0; tick <= run.ghost().back().tick; ++tick, ++ticks) {
            const Point off =
                ghost_at(run.ghost(), content, content[run.world().room], tick)->feet - path[tick];
            REQUIRE(std::max(std::abs(off.x), std::abs(off.y)) <= 12);
            total_error += std::abs(off.x) + std::abs(off.y);
        }
    });
    CHECK(total_error * 2 < ticks); // under half a pixel on average
}

TEST_CASE("a ghost in a room that is gone is not shown") {
    const Content content = load_xml(first_gap);
    const Ghost ghost{{0, {"first-gap"}, {5, 5}}, {6, {"demolished"}, {9, 9}}};
    CHECK(ghost_at(ghost, content, content[content.own_rooms.front()], 3)->feet == Point{5, 5});
    CHECK_FALSE(ghost_at(ghost, content, content[content.own_rooms.front()], 6));
}

TEST_CASE(
    "giving a placement another look leaves its replays current, and another spring does not") {
    const auto print_with = [](std::string_view inside) {
        const Scene scene{hall, R"(<entity type="spring" x="5" y="5">)" + std::string{inside} +
                                    "</entity>"};
        return fingerprint_of(scene.content, scene.stage);
    };
    CHECK(print_with(R"(<look offset="8"/>)") == print_with(""));
    CHECK(print_with(R"(<spring up="5"/>)") != print_with(""));
}
