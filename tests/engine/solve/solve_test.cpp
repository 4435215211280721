#include "engine/solve/solve.h"
#include "tests/support/scene.h"

namespace {

Verdict solved(const std::string& xml, const std::vector<std::string_view>& gear = {}) {
    const Content content = load_xml(xml);
    Verdict verdict = solve(content, with_gear(content, stages_of(content).front(), gear).value(),
                            2 * steps_per_second);
    if (verdict.solution) {
        REQUIRE(verify(content, *verdict.solution).has_value());
    }
    return verdict;
}

std::string pit(int tiles) {
    return room_xml("pit", "@" + std::string(tiles + 8, '.') + "* #####" + std::string(tiles, '.') +
                               "#####");
}

} // namespace

TEST_CASE("the solver beats the room of the manual, the same way each time") {
    const std::string room{first_gap};
    CHECK(print_replay(solved(room).solution.value()) ==
          print_replay(solved(room).solution.value()));
}

TEST_CASE("the solver finds no way where there is none, and says how near it came") {
    const Verdict verdict = solved(pit(8));
    CHECK_FALSE(verdict.solution);
    CHECK(verdict.nearest.box.x > 8 * tile_size);
    CHECK_FALSE(solved(room_xml("walled", "@.#.* #####")).solution);
}

TEST_CASE("the window is the count of ticks on which the jump works") {
    constexpr int tiles = 5; // only a jump at full speed clears it
    Scene scene{pit(tiles)};
    const World start = scene.world;
    int works = 0;
    for (int run_up = 0; run_up < 70; ++run_up) {
        scene.world = start;
        scene.hold({Button::right}, run_up);
        scene.hold({Button::right, Button::jump}, 100);
        works += scene.world.hero.fate == Fate::goal ? 1 : 0;
    }
    CHECK(works > 0);
    CHECK(solved(pit(tiles)).tightest.window == works);
}

TEST_CASE("the solver uses gear only if it has it, and fetches it if it must") {
    constexpr std::string_view shaft = R"(
        .......#..*.
        .......#...#
        .......#...#
        .......#...#
        .......#...#
        .......#...#
        .......#...#
        ......@....#
        ############
    )";
    CHECK_FALSE(solved(room_xml("shaft", replaced(std::string{shaft}, "..*.", "...*"))).solution);
    CHECK(solved(room_xml("shaft", replaced(std::string{shaft}, "..*.", "...*")), {grip}).solution);
    CHECK(solved(room_xml("shaft", replaced(std::string{shaft}, "..*.", "...*"),
                          R"(<entity type="grip-gloves" x="0" y="7"/>)"))
              .solution);
}

TEST_CASE("the solver waits for a lift and rides it") {
    CHECK(
        solved(
            room_xml(
                "ferry", "@......................* ##....................##",
                R"(<entity type="lift" x="19" y="1"><platform to-x="-17" ticks="200"/></entity>)"))
            .solution);
}

TEST_CASE("whatever random play can finish, the solver can") {
    int finished = 0;
    for_seeds(12, [&](Random& random) {
        const std::string xml = random_room(random, false);
        const Content content = load_xml(xml);
        for (int attempt = 0; attempt < 30; ++attempt) {
            if (play_through(content, stages_of(content).front(), random_inputs(random, 3000))
                    .finished()) {
                CHECK(solved(xml).solution);
                ++finished;
                break;
            }
        }
    });
    CHECK(finished > 0);
}

TEST_CASE("the solver climbs, swims, swings, unlocks and warps") {
    const auto [picture, entities] = GENERATE(table<std::string, std::string>({
        {"....* .L### .L### .L### .L### .L### @L### #####", ""},
        {"...#... @..#..* #ee#ee# #EE#EE# #EEEEE# #######", ""},
        {".............. .............. .............. .............. .............. "
         ".............. @............* ##^^^^^^^^^^^#",
         R"(<entity type="magnet" x="6" y="2"/><entity type="gift" x="0" y="6"><pickup gear="magnet"/></entity>)"},
        {"####### ....... ....... @.....* #######",
         R"(<entity type="red-key" x="1" y="3"/><entity type="red-lock" x="4" y="3"/>)"},
        {"####### @..#..* #######",
         R"(<entity type="warp" x="2" y="1"><link to="far"/></entity><entity type="arrival" id="far" x="4" y="1"/>)"},
    }));
    const Scene scene{picture, entities};
    CAPTURE(picture);
    CHECK(solve(scene.content, scene.stage, steps_per_second / 4).solution);
}

TEST_CASE("the solver follows waypoints through what it cannot work out") {
    const std::string door =
        R"(<entity type="lever" id="it" x="1" y="2"/><entity type="door" x="5" y="2"><link to="it"/></entity>)";
    const std::string picture = "######## ........ ...@...* ########";
    const Scene unguided{picture, door};
    CHECK_FALSE(solve(unguided.content, unguided.stage, 50000).solution);
    const Scene guided{picture, door + R"(<waypoint x="1" y="2">1 use</waypoint>)"};
    CHECK(solve(guided.content, guided.stage, 50000).solution);
}
