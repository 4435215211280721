#include "tests/support/solving.h"
#include "tests/support/testing.h"

namespace {

std::string pit(int tiles) {
    return "@" + std::string(tiles + 8, '.') + "* #####" + std::string(tiles, '.') + "#####";
}

constexpr std::string_view corridor =
    "############ ............ ............ @..........* ############";

} // namespace

TEST_CASE("the solver beats the room of the manual, and finds no trap in it") {
    const Verdict verdict = solved(Scene{first_gap});
    CHECK(verdict.solution);
    CHECK(verdict.findings.empty());
    CHECK(verdict.coverage.at(0).gap == Gap::none);
}

TEST_CASE("a walled-off goal, a wide pit and a raised ledge are impossible, enemies or not") {
    const std::string enemy = GENERATE("", "slime", "crawler", "gem", "magnet");
    const auto verdict_on = [&](const std::string& picture, int row) {
        return solved(Scene{picture, enemy.empty() ? ""
                                                   : R"(<entity x="3" y=")" + spell(row) +
                                                         R"(" type=")" + enemy + R"("/>)"});
    };
    CAPTURE(enemy);
    CHECK(verdict_on("@....#.* ########", 0).proof == Proof::out_of_reach);
    CHECK(verdict_on(pit(enemy == "crawler" ? 10 : 8), 0).proof == Proof::out_of_reach);
    CHECK(
        verdict_on(".....*.... .....##### .....##### .....##### @....##### ##########", 4).proof ==
        Proof::out_of_reach);
    CHECK(verdict_on(".......... .....*.... .....##### .....##### @....##### ##########", 4)
              .solution);
}

TEST_CASE("a crate is good for one more tile, and does not make a cliff or a gulf unknown",
          "[rooms]") {
    const std::string crate = R"(<entity type="crate" x="2" y="6"/>)";
    const std::string sky = ".......... .......... ";
    CHECK(solved(Scene{sky + ".....*.... .....##### .....##### .....##### @....##### ##########",
                       crate})
              .solution);
    CHECK(solved(Scene{".....*.... .....##### .....##### .....##### .....##### .....##### "
                       "@....##### ##########",
                       crate})
              .proof == Proof::out_of_reach);
    CHECK(solved(Scene{pit(24), replaced(crate, "6", "0")}).proof == Proof::out_of_reach);
}

TEST_CASE("a room that is too close to call is unknown, and the solver says how near it came",
          "[rooms]") {
    const Verdict verdict = solved(Scene{pit(6)});
    CHECK_FALSE(verdict.solution);
    CHECK(verdict.proof == Proof::none);
    CHECK(verdict.nearest.box.x > 8 * tile_size);
}

TEST_CASE("a key moved behind its door makes the room impossible") {
    const std::string lock = R"(<entity type="red-lock" x="5" y="3"/>)";
    CHECK(solved(Scene{corridor, lock + R"(<entity type="red-key" x="2" y="3"/>)"}).solution);
    const Verdict verdict =
        solved(Scene{corridor, lock + R"(<entity type="red-key" x="7" y="3"/>)"});
    CHECK(verdict.proof == Proof::out_of_reach);
    CHECK(mentions(findings_of(verdict, Finding::Kind::unreachable).at(0).what, "red-key"));
}

TEST_CASE("the window is the count of ticks on which the jump works, and it is said where") {
    const int tiles = GENERATE(4, 5);
    Scene scene{pit(tiles)};
    const World start = scene.world;
    int works = 0;
    for (int run_up = 0; run_up < 70; ++run_up) {
        scene.world = start;
        scene.hold({Button::right}, run_up);
        scene.hold({Button::right, Button::jump}, 100);
        works += scene.world.hero.fate == Fate::goal ? 1 : 0;
    }
    const Press tightest = solved(scene).timing.tightest();
    CHECK(tightest.window == works);
    CHECK(std::abs(tile_of(tightest.at.box.x) - 4) <= 1);
}

TEST_CASE("the jump buffer does not widen a window", "[rooms]") {
    const Verdict verdict = solved(Scene{"................ ................ ................ "
                                         "................ @........^^^^..* ################"});
    CHECK(verdict.timing.tightest().window <= 4);
}

TEST_CASE("the window is that of the most forgiving route, and not of the short cut") {
    const std::string leap = "@.............* #####.....#####";
    CHECK(solved(Scene{leap}).timing.tightest().window < 10);
    CHECK(solved(Scene{leap + " #####.....##### #####..=..#####"}).timing.tightest().window >= 10);
}

TEST_CASE("the solver uses gear only if it has it, and fetches it if it must") {
    constexpr std::string_view shaft = R"(
        .......#...*
        .......#...#
        .......#...#
        .......#...#
        .......#...#
        .......#...#
        .......#...#
        ......@....#
        ############
    )";
    CHECK(solved(Scene{shaft}).proof == Proof::out_of_reach);
    CHECK(solved(Scene{shaft}, {grip}).solution);
    CHECK(solved(Scene{shaft, R"(<entity type="grip-gloves" x="0" y="7"/>)"}).solution);
}

TEST_CASE("the solver rides, climbs, swims, swings, launches, pushes, strikes, pulls and warps",
          "[rooms]") {
    const std::string sky = ".............. .............. .............. .............. "
                            ".............. .............. ";
    const std::string magnet =
        R"(<entity type="gift" x="0" y="6"><pickup gear="magnet"/></entity>)";
    const std::string sword = R"(<entity type="gift" x="1" y="3"/>)";
    const std::string door = R"(<entity type="door" x="9" y="3"><link to="it"/></entity>)";
    const std::string passage{corridor};
    const auto [picture, entities] = GENERATE_COPY(table<std::string, std::string>({
        {"@......................* ##....................##",
         R"(<entity type="lift" x="19" y="1"><platform to-x="-17" ticks="200"/></entity>)"},
        {"....* .L### .L### .L### .L### .L### @L### #####", ""},
        {"...#... @..#..* #ee#ee# #EE#EE# #EEEEE# #######", ""},
        {sky + "@............* ##^^^^^^^^^^^#", magnet + R"(<entity type="magnet" x="6" y="2"/>)"},
        {".......* ......## ......## ......## ......## ......## @.....## ########",
         magnet + R"(<entity type="negative-magnet" x="4" y="7"/>)"},
        {".....*.... .....##### .....##### .....##### @....##### ##########",
         R"(<entity type="crate" x="2" y="4"/>)"},
        {passage, door + R"(<entity type="lever" id="it" x="2" y="3"/>)"},
        {passage,
         door + R"(<entity type="plate" id="it" x="5" y="3"/><entity type="crate" x="2" y="3"/>)"},
        {passage,
         sword +
             R"(<entity type="slime" id="it" x="5" y="3"/><entity type="gate" x="9" y="3"><link to="it"/></entity>)"},
        {"##### ###.. ###.. @.%.* #####", sword},
        {"####### @..#..* #######",
         R"(<entity type="warp" x="2" y="1"><link to="far"/></entity><entity type="arrival" id="far" x="4" y="1"/>)"},
    }));
    CAPTURE(picture, entities);
    CHECK(solved(Scene{picture, entities}).solution);
}

TEST_CASE("the solver follows waypoints through what it cannot work out, and says where they fail",
          "[rooms]") {
    // The door opens only for a hero who stands still with the sub-weapon button held.
    const std::string door =
        R"(<entity type="door" x="5" y="3"><behaviour opens="pulling or count"/></entity>)";
    const std::string waypoint = R"(<waypoint x="3" y="3">20 toss&#10;30 right toss</waypoint>)";
    const Scene unguided{corridor, door};
    CHECK_FALSE(solved(unguided.content, unguided.stage, {.steps = 300000}).solution);
    CHECK(solved(Scene{corridor, door + waypoint}).solution);
    const Scene misguided{corridor, door + R"(<waypoint x="8" y="3"/>)"};
    const Verdict verdict = solved(misguided.content, misguided.stage, {.steps = 300000});
    CHECK(findings_of(verdict, Finding::Kind::waypoint).size() == 1);
}

TEST_CASE("shortening finds a par that a runner who never stops could not better by much") {
    const Scene scene{first_gap};
    const Verdict verdict =
        solved(scene.content, scene.stage, {.steps = steps_per_second, .shortens = true});
    const int straight = (13 * tile_size - tile_size / 2 - scene.hero().box.width / 2) / 2;
    CHECK(std::ssize(verdict.par.value().inputs) <= straight + 4);
    CHECK_FALSE(verdict.par->ghost.empty());

    const Scene detour{"@.............* #####.....##### #####.....##### #####..=..#####"};
    const Verdict both =
        solved(detour.content, detour.stage, {.steps = steps_per_second, .shortens = true});
    CHECK(both.par.value().inputs.size() <= both.solution.value().inputs.size());
}
