#include "engine/check/check.h"
#include "tests/support/scene.h"

#include <fmt/core.h>

namespace {

struct Mistake {
    std::string xml;
    std::string_view cause;
};

std::string in_tree(std::string_view nodes) {
    return fmt::format("<type id='t'><look sprite='turret'/><behaviour>{}</behaviour></type>",
                       nodes);
}

std::string repeated(std::string_view text, int times) {
    std::string all;
    for (; times > 0; --times) {
        all += text;
    }
    return all;
}

std::string report_on(const std::string& xml) {
    Diagnostics faults;
    check_content(load_xml(xml, faults), faults);
    return faults.text();
}

} // namespace

TEST_CASE("mistakes in trees, formulas, links and gear are all reported, each at its line") {
    const std::vector<Mistake> mistakes{
        {in_tree("<wiat/>"), R"(did you mean "wait"?)"},
        {in_tree("<walk/>"), R"(needs the attribute "speed")"},
        {in_tree("<wait sped='1'/>"), R"(has no attribute "sped")"},
        {in_tree("<wait until='distnace below 4'/>"), R"(did you mean "distance"?)"},
        {in_tree("<wait until='health-1'/>"), R"(did you mean "health"?)"},
        {in_tree("<wait until='owner.helth'/>"), R"(did you mean "health"?)"},
        {in_tree("<wait until='gems = 3'/>"), R"(to compare, write "==")"},
        {in_tree("<wait until='(gems > 3'/>"), "expected \")\" at the end"},
        {in_tree("<wait until='gems > 1.5'/>"), "expected a whole number"},
        {in_tree("<wait until='hit &amp;&amp; wall'/>"), R"(expected "and", "or")"},
        {in_tree("<set do='distance = 3'/>"), "cannot be set"},
        {in_tree("<set do='gems'/>"), R"(expected "=")"},
        {in_tree("<wait until='" + repeated("(", 2000) + "'/>"), "limit of 1000 characters"},
        {in_tree("<wait clip='windup'/>"), R"(did you mean "wind-up"?)"},
        {in_tree("<spawn type='acid' at='muzle'/>"), R"(did you mean "muzzle"?)"},
        {in_tree("<spawn type='acdi'/>"), R"(did you mean "acid"?)"},
        {in_tree("<walk speed='$sped'/>"), R"(no parameter "sped")"},
        {in_tree("<use tree='patrol' sped='2'/>"), R"(did you mean "speed"?)"},
        {in_tree("<use tree='patrol' speed='fast'/>"), R"(bad value speed="fast")"},
        {in_tree("<use tree='dredger-vent'/>"), R"(needs a value for the parameter "time")"},
        {in_tree("<param id='ticks' default='1'/><wait/>"), "expected another name"},
        {in_tree("<goto state='a'/>"), "outside any <routine>"},
        {in_tree("<routine><state id='rest'><goto state='rset'/></state></routine>"),
         R"(did you mean "rest"?)"},
        {in_tree("<routine><wait/></routine>"), "holds only states"},
        {in_tree("<routine><state/><dormant/></routine>"), "first state"},
        {in_tree("<sequence><wait when='hit'/></sequence>"), "interrupts only"},
        {in_tree("<selector/>"), "nothing to run"},
        {in_tree(repeated("<repeat ticks='9'>", 9) + "<wait/>" + repeated("</repeat>", 9)),
         "cursors and timers"},
        {"<tree id='loop'><use tree='loop'/><use tree='loop'/></tree>" +
             in_tree("<use tree='loop'/>"),
         "uses itself"},
        {"<tree id='unused'><wlak/></tree>", R"(did you mean "walk"?)"},
        {"<type id='t'><attach type='t'/></type>", "attaches itself"},
        {"<type id='t' extends='slime' without='ham'/>", R"(did you mean "harm"?)"},
        {"<room id='r'><tiles>.</tiles><entity type='gate' x='0' y='0'><link "
         "to='boss'/></entity></room>",
         R"(no entity with the id "boss")"},
        {in_tree("<set do='cions += 1'/>"), R"(did you mean "coins"?)"},
        {in_tree("<set do='hero.count = 1'/>"), "cannot be set"},
        {in_tree("<wait vary='9'/>"), "expected both"},
        {in_tree("<spawn type='checkpoint'/>"), "cannot be made in play"},
        {"<type id='t'><attach type='gem'/></type>", "built anew with its owner"},
        {"<type id='t' extends='turret'><look sprite='hive'/><behaviour tree='wind-up'/></type>",
         "trees.xml"},
        {"<room id='s'><tiles>.</tiles><entity type='gate' id='a' x='0' y='0'/><entity type='moth' "
         "id='b' x='0' y='0'/></room>",
         "has none"},
        {"<room id='u'><tiles>.</tiles><entity type='gate' x='0' y='0'><link room='s' "
         "to='b'/></entity></room>",
         "expected <lasting/>"},
        {"<gear id='i'><weapon><attack swing='gem'/><charged dash='1'/></weapon></gear>",
         "never ends"},
        {"<gear id='j'><weapon><attack/><charged dash='1'/></weapon></gear>", "does nothing"},
        {"<gear id='k'><change what='harm.damage' of='pearl' add='1'/></gear>", "is no weapon"},
        {"<gear id='g'><change what='run.sped' add='1'/></gear>", R"(did you mean "run.speed"?)"},
        {"<gear id='h' most='9' restock='3' price='5'/>", "expected no price"},
    };
    std::string xml = "<content>\n";
    for (std::size_t i = 0; i < mistakes.size(); ++i) {
        const std::string& text = mistakes[i].xml;
        xml +=
            (mentions(text, "'t'") ? replaced(text, "'t'", fmt::format("'t{}'", i)) : text) + "\n";
    }
    const std::string report = report_on(xml + "</content>");
    const std::vector<std::string_view> lines = lines_of(trimmed(report));
    INFO(report);
    REQUIRE(lines.size() == mistakes.size());
    for (std::size_t i = 0; i < mistakes.size(); ++i) {
        CAPTURE(lines[i]);
        CHECK(lines[i].starts_with(fmt::format("test.xml:{}: error: ", i + 2)));
        CHECK(mentions(lines[i], mistakes[i].cause));
    }
}
