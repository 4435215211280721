#include "engine/check/check.h"
#include "engine/draw/presenter.h"
#include "tests/support/scene.h"

namespace {

std::string faults_in(std::string_view xml) {
    Diagnostics faults;
    check_content(load_xml(xml, faults), faults);
    return faults.text();
}

struct Mistake {
    std::string_view right;
    std::string_view wrong;
    int line;
    std::string_view cause;
};

} // namespace

TEST_CASE("a mistake in a room gets one message with its file, line and cause") {
    const Mistake mistake = GENERATE(values<Mistake>({
        {R"(type="goal")", R"(type="slmie")", 12,
         R"(no entity type "slmie"; did you mean "slime"?)"},
        {R"(x="14")", R"(x="14px")", 12, "expected a whole number"},
        {R"(x="14")", R"(x="4294967310")", 12, "expected a whole number"},
        {R"(x="14")", R"(x="16")", 12, "outside the room"},
        {R"( x="14")", "", 12, R"(needs the attribute "x")"},
        {R"(x="14")", R"(x="14" facng="left")", 12, R"(did you mean "facing"?)"},
        {R"(x="14")", R"(x="14" x="3")", 12, "malformed or repeated"},
        {R"(x="14")", "x=14", 12, "malformed or repeated"},
        {R"(x="14" y="4"/>)", R"(x="14" y="4"><helth/></entity>)", 12, R"(did you mean "health"?)"},
        {R"(x="14" y="4"/>)", R"(x="14" y="4"><shield/></entity>)", 12, "needs a <health>"},
        {R"(x="14" y="4"/>)", R"(x="14" y="4">)", 12, "<entity> is not closed"},
        {R"(type="goal")", R"(type="start")", 0, "a room has one start"},
        {R"(type="goal" x="14")", R"(type="start" x="1")", 12, "line 11 already places"},
        {R"(x="1" y="4")", R"(x="1" y="5")", 11, "inside solid ground"},
        {R"(x="1" y="4")", R"(x="9" y="4")", 11, "dies after"},
        {R"(type="goal" x="14")", R"(type="checkpoint" x="9")", 12, "dies after"},
        {R"(type="start")", R"(type="gem")", 1, "nowhere to begin"},
        {"..===...", "..===..", 5, "15 tiles wide; expected 16"},
        {"..===...", "..=$=...", 5, R"(no tile "$" (at x=11))"},
        {"..===...", "..=é=...", 5, R"(no tile "é" (at x=11))"},
        {"..===...", "..=\xe9=...", 5, "not UTF-8"},
        {"</room>", "</room><room/>", 13, "one root element"},
        {"</room>", "</room></room>", 1, "stray end tag"},
        {"</room>", "oops</room>", 13, R"(stray text "oops")"},
        {"</room>", "<tiles>.</tiles></room>", 13, "one <tiles> too many"},
        {"</room>", "<scenery>..</scenery></room>", 13, "expected 16x7"},
        {"</room>", R"(<hint x="1" y="1" text="{jmup}"/></room>)", 13, R"(did you mean "jump"?)"},
        {"</room>", R"(<hint x="1" y="1" text="跳"/></room>)", 13, "no glyph"},
        {"<room ", R"(<room name="A name that goes on and on and on" )", 1, "pixels wide"},
        {"room", "rom", 1, R"(did you mean "room"?)"},
        {"first-gap", "../gap", 1, "expected an id"},
        {R"(id="first-gap")", R"(id="a" tileset="harbor")", 1, R"(did you mean "harbour"?)"},
    }));
    const std::string report =
        faults_in(replaced(std::string{first_gap}, mistake.right, mistake.wrong));
    CAPTURE(mistake.wrong, report);
    CHECK(report.starts_with("test.xml:" +
                             (mistake.line > 0 ? spell(mistake.line) + ": error: " : "")));
    CHECK(mentions(report, mistake.cause));
    CHECK(std::ranges::count(report, '\n') == 1);
}

TEST_CASE("all the faults in a file are found in one pass") {
    std::string xml = replaced(std::string{first_gap}, "goal", "gaol");
    xml = replaced(replaced(xml, "===", "=$="), R"(y="4"/>)", R"(y="four"/>)");
    const std::string report = faults_in(xml);
    CAPTURE(report);
    CHECK(std::ranges::count(report, '\n') == 4);
}

TEST_CASE("faults between definitions are named") {
    const std::string rooms = room_xml("a", "@. ##") + room_xml("b", ".. ##");
    const auto [xml, cause] = GENERATE(table<std::string, std::string>({
        {R"(<type id="x" extends="y"/><type id="y" extends="x"/>)", "extends itself"},
        {R"(<gear id="g"/><gear id="g"/>)", "defined twice"},
        {R"(<map id="m"><place room="a" x="0" y="0"/><place room="b" x="1" y="1"/></map>)",
         "overlaps"},
        {R"(<map id="m"><place room="a" x="0" y="0"/><place room="a" x="5" y="0"/></map>)",
         "already on map"},
        {room_xml("c", "... ...", R"(<entity type="lift" x="0" y="1"/>)") +
             R"(<map id="m"><place room="c" x="0" y="0"/><place room="b" x="3" y="0"/></map>)",
         "take its rider into"},
        {R"(<palette><ramp id="ink">#000000</ramp></palette>)", "expected 8"},
        {R"(<course id="c" start="a"/>)", "has no goal"},
        {R"(<course id="c" start="b"/>)", "nowhere to begin"},
        {R"(<tuning><run speed="0,5"/></tuning>)", "a point and not a comma"},
        {R"(<sheet image="nowhere.png"/>)", "cannot read the file"},
    }));
    CHECK(mentions(faults_in("<content>" + rooms + xml + "</content>"), cause));
}

TEST_CASE("what is too large or too deep is refused") {
    CHECK(mentions(faults_in(room_xml("wide", std::string(1025, '.'))), "limit of 1024"));
    std::string nested;
    for (int i = 0; i < 100000; ++i) {
        nested += "<a>";
    }
    CHECK(mentions(faults_in(nested), "nested past the limit"));
    CHECK(mentions(faults_in(""), "no XML element"));
}

TEST_CASE("damaged XML never crashes, and whatever passes can be played and drawn") {
    constexpr std::string_view spice = "<>/\"'&=-09 \n#^\xff";
    int playable = 0;
    for_seeds(120, [&](Random& random) {
        std::string xml = random_room(random, true);
        for (int damage = random.between(1, 3); damage > 0; --damage) {
            const auto at =
                static_cast<std::size_t>(random.between(0, static_cast<int>(xml.size()) - 1));
            xml.replace(at, random.between(0, 2), random.between(0, 1),
                        spice[random.next() % spice.size()]);
        }
        Diagnostics faults;
        const Content content = load_xml(xml, faults);
        const bool loaded = faults.ok();
        check_content(content, faults);
        CAPTURE(xml, faults.text());
        REQUIRE((faults.ok() || faults.text().starts_with("test.xml:")));
        if (loaded && spawn_of(content, content.own_rooms.front()) != nullptr) {
            const Run run =
                play_through(content, stages_of(content).front(), random_inputs(random, 100));
            Jolts jolts;
            DrawList list;
            Presenter{content, run.world(), jolts}.draw(list, run.world());
            Canvas{}.compose(list);
            ++playable;
        }
    });
    CHECK(playable > 0);
}
