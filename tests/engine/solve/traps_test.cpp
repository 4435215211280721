#include "engine/replay/run.h"
#include "tests/support/solving.h"
#include "tests/support/testing.h"

#include <fmt/core.h>

namespace {

using Kind = Finding::Kind;

/// A pit of this depth beside the way, with these two tiles at its bottom.
std::string well(int depth, std::string_view bottom = "..") {
    std::string picture = "@..........*";
    for (int row = 1; row <= depth; ++row) {
        picture += fmt::format(" ####{}######", row == depth ? bottom : "..");
    }
    return picture + " ############";
}

constexpr std::string_view cliff =
    ".........*.. ........#### ........#### ........#### ........#### "
    "........#### ........#### @.......#### ############";

constexpr std::string_view one_time_lift =
    R"(<type id="once" extends="lift"><platform to-x="0"/><behaviour>
    <wait until="gap below 1"/><wait ticks="30"/><fly toward="up" speed="1" ticks="80"/><wait/></behaviour></type>)";

} // namespace

TEST_CASE("a pit with no way out is a softlock, with a script that walks into it") {
    const Scene scene{well(5)};
    const Verdict verdict = solved(scene);
    CHECK(verdict.solution);
    REQUIRE(verdict.findings.size() == 1);
    CHECK(verdict.findings[0].kind == Kind::softlock);
    CHECK(play_through(scene.content, scene.stage, *verdict.findings[0].script)
              .world()
              .hero.body.box.bottom() == 6 * tile_size);
    CHECK(verdict.coverage.at(0).gap == Gap::none);
}

TEST_CASE(
    "a pit is no trap if it is shallow, has spikes, a ladder or a spring, or can be climbed") {
    CHECK(solved(Scene{well(3)}).findings.empty());
    CHECK(solved(Scene{well(5, "^.")}).findings.empty());
    CHECK(solved(Scene{replaced(well(5), "####..", "####L.")}).findings.empty());
    CHECK(solved(Scene{well(5), R"(<entity type="spring" x="4" y="5"/>)"}).findings.empty());
    CHECK(solved(Scene{well(5)}, {grip}).findings.empty());
}

TEST_CASE("spikes are no way out of a pit that has a checkpoint in it") {
    const Verdict verdict =
        solved(Scene{well(8, "^."), R"(<entity type="checkpoint" x="5" y="8"/>)"});
    REQUIRE(verdict.findings.size() == 1);
    CHECK(verdict.findings[0].kind == Kind::softlock);
    CHECK(mentions(verdict.findings[0].what, "a death leads back"));
}

TEST_CASE("a room in which something needed runs out is never called clean") {
    const std::string needed = GENERATE(
        R"(<entity type="lift" x="5" y="7"><platform to-x="0" to-y="-5"/><end ticks="400"/></entity>)",
        R"(<entity type="spring" x="6" y="7"><spring up="12"/><behaviour><wait until="lit"/><vanish/></behaviour></entity>)",
        R"(<entity type="warp" x="3" y="7"><warp if="time below 300"/><link to="top"/></entity><entity type="arrival" id="top" x="11" y="0"/>)",
        R"(<entity type="goal" x="6" y="7"><end ticks="300"/></entity>)");
    CAPTURE(needed);
    const Scene scene{cliff, needed};
    const Verdict verdict = solved(scene.content, scene.stage, {.steps = 400000});
    CHECK(verdict.solution);
    CHECK(verdict.coverage.at(0).gap != Gap::none);
}

TEST_CASE("a pool with no way out is one softlock") {
    const Verdict verdict =
        solved(Scene{replaced(well(7, "EE"), "####..###### ####EE", "####ee###### ####EE")});
    REQUIRE(verdict.findings.size() == 1);
    CHECK(verdict.findings[0].kind == Kind::softlock);
}

TEST_CASE(
    "a trap that the bound cannot prove is only a suspect, and the search is not called complete") {
    // The warp never works, but the bound does not know how far below it the hero can be.
    const Verdict verdict = solved(Scene{
        well(7), R"(<entity type="warp" x="4" y="7"><warp if="dy > 99"/><link to="top"/></entity>)"
                 R"(<entity type="arrival" id="top" x="9" y="0"/>)"});
    CHECK(findings_of(verdict, Kind::softlock).empty());
    CHECK_FALSE(findings_of(verdict, Kind::suspect).empty());
    CHECK(verdict.coverage.at(0).gap == Gap::machinery);
}

TEST_CASE("a one-time lift that can be missed is a softlock, and one that comes back is not") {
    const Verdict verdict =
        solved(Scene{with_types(one_time_lift, cliff, R"(<entity type="once" x="5" y="7"/>)")});
    CHECK(verdict.solution);
    CHECK(findings_of(verdict, Kind::softlock).size() == 1);
    CHECK(verdict.coverage.at(0).gap == Gap::machinery);

    const Verdict sound = solved(
        Scene{cliff, R"(<entity type="lift" x="5" y="7"><platform to-x="0" to-y="-5"/></entity>)"});
    CHECK(sound.solution);
    CHECK(sound.findings.empty());
}

TEST_CASE("a lift that will come home in its own time is no softlock") {
    const std::string lift =
        replaced(std::string{one_time_lift}, "<wait/>",
                 R"(<wait ticks="900"/><fly toward="home" speed="1"/><wait/>)");
    const Scene scene{with_types(lift, cliff, R"(<entity type="once" x="5" y="7"/>)")};
    World world = scene.world;
    play(scene.content, world, script("40 right\n300"));
    std::int64_t steps = 0;
    REQUIRE(world.hero.body.box.bottom() == 8 * tile_size);
    CHECK(prove_stuck(scene.content, world, {.stays = true}, steps_per_second, steps) ==
          Proof::none);
}

TEST_CASE("a bridge that crumbles for good is a softlock") {
    Content content = load_xml(
        room_xml("bridge", ".......* ......## ......## ...QQ.## ......## @.....## ########"));
    const Stage stage = stages_of(content).front();
    CHECK(solved(content, stage).findings.empty());
    for (Tile& tile : content.tiles) {
        tile.traits.return_ticks = 0;
    }
    const Verdict verdict = solved(content, stage);
    CHECK(verdict.solution);
    CHECK(findings_of(verdict, Kind::softlock).size() == 1);
}

TEST_CASE("a search that is short of steps does not call itself complete") {
    const Scene scene{well(5)};
    for (const int steps : {1, 100, 1000, 3000, 10000, 30000}) {
        const Verdict verdict = solved(scene.content, scene.stage, {.steps = steps});
        const bool is_called_complete =
            verdict.is_whole && !verdict.coverage.empty() && verdict.coverage[0].gap == Gap::none;
        CAPTURE(steps);
        CHECK((!is_called_complete || findings_of(verdict, Kind::softlock).size() == 1));
    }
}

TEST_CASE("spending the only key on the wrong lock is a softlock, though the hero can die") {
    const std::string room =
        "############## .............. .............. .....@.......* #######^######";
    const std::string locks =
        R"(<entity type="red-key" x="6" y="3"/><entity type="red-lock" x="2" y="3"/><entity type="red-lock" x="9" y="3"/>)";
    const Verdict verdict = solved(Scene{room, locks});
    CHECK(verdict.solution);
    REQUIRE(verdict.findings.size() == 1);
    CHECK(verdict.findings[0].kind == Kind::softlock);
    CHECK(mentions(verdict.findings[0].what, "spending red-key in scene at 3,"));
    CHECK(solved(Scene{room, locks + R"(<entity type="red-key" x="0" y="3"/>)"}).findings.empty());
}
