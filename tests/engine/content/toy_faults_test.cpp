#include "engine/check/check.h"
#include "tests/support/scene.h"

namespace {

std::string report_on(std::string_view xml) {
    Diagnostics faults;
    check_content(load_xml(xml, faults), faults);
    return faults.text();
}

} // namespace

TEST_CASE("a mistake with a toy or a plane gets one message with its line and cause") {
    const auto [entity, cause] = GENERATE(table<std::string, std::string>({
        {R"(<entity type="warp" x="3" y="4"/>)", "leads nowhere"},
        {R"(<entity type="warp" x="3" y="4"><link to="b"/></entity><entity type="arrival" id="b" x="3" y="6"/>)",
         "inside solid ground"},
        {R"(<entity type="crate" x="3" y="5"/>)", "inside solid ground"},
        {R"(<entity type="crate" x="3" y="4"><rigid turns="true"/></entity>)", "upright box"},
        {R"(<entity type="crate" x="3" y="4"><weight/></entity>)", "takes no <weight>"},
        {R"(<entity type="crate" x="3" y="4"><rigid mass="0"/></entity>)", "mass of 0.05"},
        {R"(<entity type="gem" x="3" y="4"><clings/></entity>)", "need a <weight>"},
        {R"(<entity type="gem" x="3" y="4" plane="front"/>)", "only one plane"},
        {R"(<entity type="to-front" x="3" y="4"/>)", "only one plane"},
        {"<front>....</front>", "the front plane is 4x1"},
        {R"(<waypoint x="3" y="4">5 rihgt</waypoint>)", R"(did you mean "right"?)"},
        {R"(<waypoint x="3" y="6"/>)", "inside solid ground"},
        {R"(<entity type="red-key" x="3" y="6"/>)", "inside solid ground"},
        {R"(<entity type="warp" id="a" x="3" y="4"><link to="a"/></entity>)", "leads to itself"},
        {R"(<waypoint x="30" y="4"/>)", "outside the room"},
    }));
    const std::string report =
        report_on(replaced(std::string{first_gap}, "</room>", entity + "</room>"));
    CAPTURE(entity, report);
    CHECK(report.starts_with("test.xml:13: error: "));
    CHECK(mentions(report, cause));
    CHECK(std::ranges::count(report, '\n') == 1);
}

TEST_CASE("something solid in a doorway is a fault, as the hero would come in inside it") {
    const int column = GENERATE(0, 1);
    const std::string type = GENERATE("crate", "red-lock");
    const std::string report = report_on(
        "<content>" + room_xml("west", "... ... @.. ###") +
        room_xml("east", "... ... ..* ###",
                 R"(<entity type=")" + type + R"(" y="2" x=")" + spell(column) + R"("/>)") +
        R"(<map id="both"><place room="west" x="0" y="0"/><place room="east" x="3" y="0"/></map></content>)");
    CHECK(mentions(report, R"(comes in from room "west")") == (column == 0));
}

TEST_CASE("a ranked course may hold no loose thing, however it would come there") {
    const auto [entity, gear] = GENERATE(table<std::string, std::string>({
        {R"(<entity type="vase" x="3" y="4"/>)", ""},
        {R"(<entity type="bombs" x="3" y="4"/>)", ""},
        {R"(<entity type="dummy" x="3" y="4"><end leaves="crate"/></entity>)", ""},
        {"", "bomb"},
    }));
    const std::string room = replaced(std::string{first_gap}, "</room>", entity + "</room>");
    const std::string xml = "<content>" + room + R"(<course id="run" start="first-gap" gear=")" +
                            gear + R"("/></content>)";
    CHECK(mentions(report_on(xml), R"(test.xml:14: error: course "run" is ranked)"));
    CHECK(report_on(replaced(xml, "<course ", R"(<course mode="training" )")).empty());
}
