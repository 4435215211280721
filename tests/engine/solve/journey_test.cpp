#include "engine/replay/run.h"
#include "tests/support/solving.h"
#include "tests/support/testing.h"
#include "tools/bench/trial_rooms.h"

#include <fmt/core.h>

namespace {

using Kind = Finding::Kind;

/// A keep: the gloves lie west of the hall, and only they climb its shaft to the attic. The attic's
/// lever sets a flag that opens the way to a warden, who drops the key to the last door.
std::string keep() {
    return "<content>" +
           room_xml(
               "cellar", "######## ........ ........ ........ ########",
               R"(<entity type="grip-gloves" x="1" y="3"/><entity type="gift" x="3" y="3"/>)") +
           room_xml("hall",
                    "###..##### ###..##### ###..##### ###..##### ###..##### .......... .......... "
                    ".@........ ##########",
                    R"(<entity type="door" x="8" y="7"><behaviour opens="power"/></entity>)") +
           replaced(
               room_xml(
                   "attic", "########## .......... .......... .......... ###..#####",
                   R"(<entity type="lever" x="7" y="3"><behaviour on="power = 1"/><lasting/></entity><entity type="gem" x="1" y="3"/>)"),
               "<room ", R"(<room after="wall-jump" )") +
           room_xml(
               "vault",
               "############## .............. .............. .............* ##############",
               R"(<entity type="dummy" x="5" y="3" without="behaviour"><health points="6" loot="key"/><lasting/></entity><entity type="red-lock" x="10" y="3"/>)") +
           R"(<loot id="key"><drop type="red-key" always="true"/></loot>
              <map id="keep"><place room="hall" x="0" y="0"/><place room="cellar" x="-8" y="4"/>
              <place room="attic" x="0" y="-5"/><place room="vault" x="10" y="4"/></map></content>)";
}

Verdict verdict_on(const std::string& xml, Solving how = {}) {
    const Content content = load_xml(xml);
    how.steps = 30 * steps_per_second;
    return solved(content, stages_of(content).front(), how);
}

/// Solves it with the notes, and replaces them.
Verdict verdict_with(std::string& notes, const std::string& xml, const Replay* known = nullptr) {
    const Content content = load_xml(xml);
    Notebook notebook{content, notes};
    Verdict verdict =
        solved(content, stages_of(content).front(),
               {.steps = 30 * steps_per_second, .known = known, .notebook = &notebook});
    notes = notebook.print(content);
    return verdict;
}

} // namespace

TEST_CASE("gear, a flag, a boss and its key are followed from the start to the ending", "[rooms]") {
    const Verdict verdict = verdict_on(keep());
    CHECK(verdict.solution);
    INFO(summary_of(verdict));
    CHECK(verdict.findings.empty());
    CHECK(verdict.is_whole);
    const auto has_gloves = [](const Coverage& each) { return !each.gear.empty(); };
    CHECK(std::ranges::any_of(verdict.coverage, has_gloves));
    CHECK_FALSE(std::ranges::all_of(verdict.coverage, has_gloves));
}

TEST_CASE("without the gear that it needs, a pack is impossible, and what is lost is listed") {
    const Verdict verdict = verdict_on(replaced(keep(), R"(type="grip-gloves")", R"(type="coin")"));
    CHECK(verdict.proof == Proof::out_of_reach);
    const FindingList lost = findings_of(verdict, Kind::unreachable);
    REQUIRE(lost.size() == 3);
    CHECK(lost[0].what == "the room is out of reach");
    CHECK(lost[1].what == "the gem is out of reach");
}

TEST_CASE("a room or a thing that can be reached before the designer meant is shown, with a script",
          "[rooms]") {
    const std::string sprung = replaced(
        keep(), R"(<entity type="door")",
        R"(<entity type="spring" x="3" y="7" dx="8"><spring up="13"/></entity><entity type="door")");
    const Content content =
        load_xml(replaced(sprung, R"(type="gem")", R"(type="gem" after="power")"));
    const Stage stage = stages_of(content).front();
    const FindingList early =
        findings_of(solved(content, stage, {.steps = 30 * steps_per_second}), Kind::early);
    REQUIRE(early.size() == 2);
    const World room = play_through(content, stage, *early[0].script).world();
    CHECK(content[room.room].id == "attic");
    CHECK_FALSE(room.gear.grants(Ability::wall_jump));
    const World gem = play_through(content, stage, *early[1].script).world();
    CHECK(gem.gems == 1);
    CHECK(gem.flags[content.all<Flag>().find("power")] == 0);
}

TEST_CASE("a drop into a room that cannot be left without gear that is elsewhere is a softlock") {
    const std::string xml =
        "<content>" +
        room_xml("top", "############ ............ @..........* ####..######",
                 R"(<entity type="grip-gloves" x="9" y="2"/>)") +
        room_xml("oubliette", "####..###### ####..###### ####..###### ####..###### ####..###### "
                              "####..###### ############") +
        R"(<map id="m"><place room="top" x="0" y="0"/><place room="oubliette" x="0" y="4"/></map></content>)";
    const Content content = load_xml(xml);
    const Stage stage = stages_of(content).front();
    const Verdict verdict = solved(content, stage);
    REQUIRE(verdict.findings.size() == 1);
    CHECK(verdict.findings[0].kind == Kind::softlock);
    CHECK(play_through(content, stage, *verdict.findings[0].script).world().gear.count() == 0);
}

TEST_CASE(
    "a drop past a key is a softlock once the checkpoint below is touched, and not without it") {
    const auto pack = [](std::string_view below) {
        return "<content>" +
               room_xml("top", "############ ............ @........... ####..######",
                        R"(<entity type="red-key" x="9" y="2"/>)") +
               room_xml("below",
                        "####..###### ####..###### ####..###### ####..###### ............ "
                        "............ ^..........* ############",
                        std::string{below} + R"(<entity type="red-lock" x="9" y="6"/>)") +
               R"(<map id="m"><place room="top" x="0" y="0"/><place room="below" x="0" y="4"/></map></content>)";
    };
    CHECK(verdict_on(pack("")).findings.empty());
    const Verdict verdict = verdict_on(pack(R"(<entity type="checkpoint" x="7" y="6"/>)"));
    REQUIRE(verdict.findings.size() == 1);
    CHECK(verdict.findings[0].kind == Kind::softlock);
}

TEST_CASE("the answer is the same on any number of threads", "[rooms]") {
    const std::string one = summary_of(verdict_on(keep(), {.threads = 1, .shortens = true}));
    CHECK(summary_of(verdict_on(keep(), {.threads = 5, .shortens = true})) == one);
}

TEST_CASE(
    "with its notes the solver gives the same answer, and searches only the room that changed") {
    Random random;
    const std::string xml = bench::random_trial_course(random, 5);
    std::string notes;
    const Verdict first = verdict_with(notes, xml);
    REQUIRE(first.solution);
    const std::string first_notes = notes;
    const Verdict again = verdict_with(notes, xml, &*first.solution);
    CHECK(again.headway.searched == 0);
    CHECK(summary_of(again) == summary_of(first));
    CHECK(notes == first_notes);

    const std::string edited = replaced(xml, R"(<room id="trial-2">)",
                                        R"(<room id="trial-2"><entity type="gem" x="1" y="8"/>)");
    const Verdict after = verdict_with(notes, edited, &*first.solution);
    CHECK(after.solution);
    CHECK(after.headway.searched == std::ranges::count(after.coverage,
                                                       load_xml(edited).all<Room>().find("trial-2"),
                                                       &Coverage::room));
}

TEST_CASE("notes that have been damaged or edited cost only time") {
    const std::string xml = room_xml("well", "@....* ##..## ##..## ##..## ##..## ##..## ######");
    std::string good;
    const std::string answer = summary_of(verdict_with(good, xml));
    for (std::string notes :
         {good.substr(0, good.size() / 2), replaced(good, R"(proved="true")", ""),
          replaced(good, "right", "left"), std::string{"\xff"}}) {
        CHECK(notes != good);
        CHECK(summary_of(verdict_with(notes, xml)) == answer);
    }
}

TEST_CASE("a recorded solution is kept, and leads the solver on to the rooms beyond") {
    const std::string xml =
        "<content>" +
        room_xml("riddle", "######## ........ ........ @....... ########",
                 R"(<entity type="door" x="5" y="3"><behaviour opens="pulling"/></entity>)") +
        room_xml("beyond", "######## ........ ........ .......* ###..### ###..### ###..### "
                           "###..### ###..### ########") +
        R"(<map id="m"><place room="riddle" x="0" y="0"/><place room="beyond" x="8" y="0"/></map></content>)";
    const Content content = load_xml(xml);
    const Stage stage = stages_of(content).front();
    CHECK_FALSE(solved(content, stage, {.steps = 300000}).solution);
    const Replay recording =
        play_through(content, stage, script("98 right toss\n60 right jump")).replay();
    const Verdict verdict = solved(content, stage, {.steps = 300000, .known = &recording});
    CHECK(verdict.solution.value().inputs == recording.inputs);
    CHECK(findings_of(verdict, Kind::softlock).size() == 1);
}
