#include "engine/base/png.h"
#include "engine/content/load.h"
#include "engine/replay/fingerprint.h"
#include "tests/support/scene.h"

namespace {

std::uint64_t hash_after_play(std::string_view xml) {
    const Content content = load_xml(xml);
    const Run run =
        play_through(content, stages_of(content).front(), script("50 right\n20 right jump"));
    return hash_of(content, run.world()) ^ fingerprint_of(content, run.stage());
}

Content load_folder(const Path& folder, Diagnostics& faults) {
    return load_content(source_folder() / "content", folder, faults);
}

constexpr std::string_view dot_sheet = R"(<sheet image="dot.png">
    <sprite id="dot" width="2" height="2"><clip/></sprite></sheet>)";

} // namespace

TEST_CASE("a room gives the same result however its editor saved it") {
    const std::string clean{first_gap};
    const std::string saved = GENERATE_COPY(
        "\xef\xbb\xbf" + clean, replaced(clean, "\n", "\r\n"), replaced(clean, "\n", "\r"),
        replaced(clean, "  ", "\t"), replaced(clean, "    ", "\u00a0\u00a0"),
        replaced(clean, "\"", "'"), replaced(clean, "\n", "  \n\n"),
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!-- a room -->\n" + clean,
        replaced(clean, "\n", "<!-- note -->\n"), replaced(clean, "===", "=<!-- note -->=="),
        replaced(replaced(clean, "<tiles>", "<tiles><![CDATA["), "</tiles>", "]]></tiles>"),
        replaced(clean, "===", "<![CDATA[===]]>"), replaced(clean, "===", "&#61;=="),
        replaced(clean, "x=\"14\"", "x = \" 14 \""));
    CAPTURE(saved);
    CHECK(hash_after_play(saved) == hash_after_play(clean));
}

TEST_CASE("the order of entities and other content changes no hash") {
    const std::string slime = R"(<entity type="slime" x="6" y="0"/>)";
    const std::string gem = R"(<entity type="gem" x="2" y="0"/>)";
    const std::string_view picture = "@........ #########";
    const std::string others = R"(<type id="a"/><gear id="b"/>)" + room_xml("first", "..");
    const std::uint64_t hash = hash_after_play(room_xml("room", picture, slime + gem));
    CHECK(hash == hash_after_play("<content>" + others + room_xml("room", picture, gem + slime) +
                                  "</content>"));
    CHECK(hash != hash_after_play(room_xml("room", picture, slime)));
}

TEST_CASE("a placement overrides its type, and a type what it extends") {
    Scene scene{hall, R"(
        <entity type="green-slime" id="fast" x="6" y="5"><behaviour speed="1"/><health points="9"/></entity>
        <entity type="green-slime" id="usual" x="10" y="5"/>
        <entity type="green-slime" id="still" x="16" y="5" without="behaviour"/>)"};
    scene.wait(50);
    CHECK(scene.entity("fast").body.box.feet().x == 6 * 16 + 8 + 50);
    CHECK(scene.entity("usual").body.box.feet().x == 10 * 16 + 8 + 20);
    CHECK(scene.entity("still").body.box.feet().x == 16 * 16 + 8);
    CHECK(scene.entity("fast").vitals.health == 9);
    CHECK(scene.entity("usual").vitals.health == 5);
    CHECK(scene.content[scene.entity("fast").parts].health->loot.name == "small");
}

TEST_CASE("a pack changes only the tuning that it names") {
    const Content content = load_xml(R"(<tuning><run speed="1"/></tuning>)");
    CHECK(content.tuning.run.speed == 1);
    CHECK(content.tuning.run.acceleration == bundled_content().tuning.run.acceleration);
}

TEST_CASE("a pack's palette adds ramps, and recolours those that it names") {
    const Content content = load_xml(R"(<palette><ramp id="mine">#123456</ramp>
        <ramp id="glint">#010101 #020202 #030303 #040404</ramp></palette>)");
    CHECK(content.palette.size() == bundled_content().palette.size() + 1);
    CHECK(content.palette.back() == Colour{0x12, 0x34, 0x56});
    CHECK(content.palette[content[content.all<Ramp>().find("glint")].first] == Colour{1, 1, 1});
}

TEST_CASE("a colour outside the palette is reported with its pixel, unless it is allowed") {
    const ScratchFolder pack;
    Picture picture{{0, 0, 2, 2}, bundled_content().palette[5]};
    picture[{1, 0}] = {1, 2, 3};
    pack.write("dot.png", encode_png(picture));
    pack.write("dot.xml", dot_sheet);
    Diagnostics faults;
    static_cast<void>(load_folder(pack.path(), faults));
    CHECK(mentions(faults.text(), "pixel at 1,0 is #010203"));

    pack.write("dot.xml",
               replaced(std::string{dot_sheet}, "image", R"(free-colours="true" image)"));
    Diagnostics none;
    CHECK(load_folder(pack.path(), none).free_colours == std::vector<Colour>{{1, 2, 3}});
    CHECK(none.ok());
}

TEST_CASE("a pack cannot read outside its folder") {
    const ScratchFolder folder;
    folder.write("secret.png", encode_png(Picture{{0, 0, 2, 2}, bundled_content().palette[0]}));
    const std::string outside = (folder.path() / "secret.png").string();
    const std::string image = GENERATE(as<std::string>{}, "../secret.png", "dot.png", "");
    folder.write("pack/dot.xml",
                 replaced(std::string{dot_sheet}, "dot.png", image.empty() ? outside : image));
    std::filesystem::create_symlink(outside, folder.path() / "pack/dot.png");
    Diagnostics faults;
    static_cast<void>(load_folder(folder.path() / "pack", faults));
    CHECK(mentions(faults.text(), "inside the pack's folder"));
}

TEST_CASE("a broken file does not hide the faults in others, nor cause false ones") {
    const ScratchFolder pack;
    pack.write("a.xml", R"(<room id="a"><tiles>)");
    pack.write("b.xml", R"(<course id="c" start="a" gear="boots"/>)");
    Diagnostics faults;
    static_cast<void>(load_folder(pack.path(), faults));
    CHECK(faults.count() == 2);
    CHECK(mentions(faults.text(), R"(b.xml:1: error: no gear "boots")"));
}
