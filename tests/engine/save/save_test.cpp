#include "engine/save/save.h"
#include "tests/support/scene.h"

#include <fmt/core.h>

namespace {

constexpr std::string_view before_edit = R"(<content>
  <gear id="trinket"/>
  <type id="imp" extends="slime"><behaviour><wait ticks="900"/><walk speed="1" ticks="9"/></behaviour></type>
  <map id="m"><place room="porch" x="0" y="0"/><place room="parlour" x="8" y="0"/></map>
  <room id="porch"><tiles>........
                          ########</tiles>
    <entity type="start" x="0" y="0"/><entity type="gem" id="first" x="2" y="0"/></room>
  <room id="parlour"><tiles>............
                            ############</tiles>
    <entity type="checkpoint" id="lamp" x="0" y="0"/>
    <entity type="gem" id="second" x="1" y="0"><pickup gear="trinket" do="met = 1"/></entity>
    <entity type="gem" id="third" x="8" y="0"/>
    <entity type="imp" id="imp" x="10" y="0"/></room>
</content>)";

/// From the parlour, with two gems taken and its lamp lit.
const std::string& saved_in_parlour() {
    static const std::string save = [] {
        Scene scene{before_edit};
        scene.give("bow");
        scene.hold_until({Button::right},
                         [&](const Hero& /*hero*/) { return scene.world.gems == 2; });
        scene.hold({Button::right}, 30);
        return print_save(scene.content, scene.world);
    }();
    return save;
}

struct Edited : Scene {
    Edited(std::string_view from, std::string_view to, std::string xml = std::string{before_edit})
        : Scene{replaced(std::move(xml), from, to)} {
        Diagnostics faults;
        world = parse_save(content, stage, saved_in_parlour(), Place::in("save"), faults).value();
        CHECK(world.gems == 2);
        CHECK(owned("bow") == 1);
    }
};

} // namespace

TEST_CASE("a save is versioned XML that names things by id and GUID") {
    Scene scene{before_edit};
    const std::string& save = saved_in_parlour();
    const Guid third = std::ranges::find(scene.content[scene.content.own_rooms[1]].placements,
                                         Name{{"third"}}, &Placement::id)
                           ->guid;
    CHECK(save.starts_with(R"(<save version="1" )"));
    for (const std::string& part :
         {std::string{R"(<world room="parlour")"}, std::string{R"(<item id="bow" count="1"/>)"},
          std::string{R"(<flag id="met" value="1"/>)"}, std::string{" random="},
          fmt::format(R"(<entity guid="{}" type="gem")", spell(third))}) {
        CHECK(mentions(save, part));
    }
}

TEST_CASE("after an edit, a save keeps all that still exists") {
    SECTION("gear and a flag are gone") {
        const Edited edited{"trinket", "bauble",
                            replaced(std::string{before_edit}, "met =", "seen =")};
        CHECK(edited.world.gear.count() == 1);
        CHECK(edited.find("second") == nullptr);
    }
    SECTION("a gem is added") {
        const Edited edited{R"(<entity type="imp")",
                            R"(<entity type="gem" id="new" x="6" y="0"/><entity type="imp")"};
        CHECK(edited.find("new") != nullptr);
        CHECK(edited.find("second") == nullptr);
    }
    SECTION("a gem is added to a room that was left") {
        Edited edited{R"(<entity type="start")",
                      R"(<entity type="gem" id="new" x="5" y="0"/><entity type="start")"};
        edited.hold({Button::left}, 200);
        CHECK(edited.world.gems == 3);
    }
    SECTION("a gem and a lit lamp are moved") {
        const Edited edited{
            R"(id="third")", R"(id="third" dx="3")",
            replaced(std::string{before_edit}, R"(id="lamp")", R"(id="lamp" dx="2")")};
        CHECK(edited.entity("third").body.box.feet().x == 8 * 16 + 11);
        CHECK(edited.entity("lamp").lit);
    }
    SECTION("an enemy's tree is rewritten") {
        Edited edited{R"(<wait ticks="900"/><walk speed="1" ticks="9"/>)",
                      R"(<routine><state><wait do="woke = 1"/></state></routine>)"};
        edited.wait(1);
        CHECK(edited.flag("woke") == 1);
    }
    SECTION("the room is renamed, and lists its former id") {
        const Edited edited{R"(id="salon")", R"(id="salon" formerly="parlour")",
                            replaced(std::string{before_edit}, "parlour", "salon")};
        CHECK(edited.room() == "salon");
        CHECK(edited.find("second") == nullptr);
        CHECK(edited.entity("lamp").lit);
    }
}

TEST_CASE("a hero whose place is gone goes to the nearest safe one") {
    SECTION("the checkpoint is gone") {
        Edited edited{R"(<entity type="checkpoint" id="lamp" x="0")",
                      R"(<entity type="checkpoint" id="other" x="6")"};
        edited.order(Command::checkpoint);
        CHECK(edited.room() == "parlour");
        CHECK(edited.feet().x == 6 * 16 + 8);
    }
    SECTION("the room is gone") {
        Edited edited{"parlour", "salon"};
        CHECK(edited.room() == "porch");
        CHECK(edited.find("first") == nullptr);
    }
    SECTION("a wall stands where the hero did") {
        Edited edited{"<tiles>............", "<tiles>..#####....."};
        edited.wait(30);
        CHECK(edited.count(Cue::rescue) == 1);
        CHECK(edited.world.deaths == 0);
    }
}

TEST_CASE("a save that is cut short or has any byte changed is refused, or is the same save") {
    const Scene scene{before_edit};
    const std::string& save = saved_in_parlour();
    const auto load = [&](std::string_view bytes) {
        Diagnostics faults;
        const auto world =
            parse_save(scene.content, scene.stage, bytes, Place::in("slot.xml"), faults);
        REQUIRE((world ? faults.ok() : faults.text().starts_with("slot.xml:")));
        return world.map([&](const World& each) { return hash_of(scene.content, each); });
    };
    const std::uint64_t hash = load(save).value();
    for_seeds(600, [&](Random& random) {
        std::string damaged = save;
        const int at = random.between(0, static_cast<int>(save.size()) - 3);
        CHECK_FALSE(load(save.substr(0, at)));
        damaged[at] = "0123456789 \"<x\0"[random.between(0, 14)];
        CHECK(load(damaged).value_or(hash) == hash);
    });
    CHECK(load("\xef\xbb\xbf" + replaced(replaced(save, "\n", "\r\n"), "\"", "'")) == hash);
    CHECK(load(replaced(save, R"(version="1")", R"(version="2" novelty="")")).error() ==
          Unreadable::newer);
}

TEST_CASE("a save that is edited to hold any numbers loads and plays, or is refused") {
    Scene scene{
        hall,
        R"(<entity type="dredger" x="9" y="5"/><entity type="nest" x="4" y="5"/><entity type="lift" x="12" y="3"/>)"};
    scene.give("bomb");
    scene.give("wand");
    scene.hold({Button::attack}, 150);
    std::string save = print_save(scene.content, scene.world);
    save.erase(save.find(" check="), std::string_view{R"( check="0123456789abcdef")"}.size());
    int played = 0;
    for_seeds(150, [&](Random& random) {
        constexpr std::array numbers{
            "0",      "1",     "-1",      "600",        "4096",
            "-30000", "30000", "1000000", "2000000000", "0000000000000001"};
        std::string edited = save;
        for (int edits = 0; edits < 2; ++edits) {
            const auto start =
                edited.find("=\"", random.between(20, static_cast<int>(edited.rfind("=\"")))) + 2;
            edited.replace(start, edited.find('"', start) - start,
                           numbers.at(random.between(0, numbers.size() - 1)));
        }
        Diagnostics faults;
        if (auto world =
                parse_save(scene.content, scene.stage, edited, Place::in("save"), faults)) {
            scene.world = std::move(*world);
            scene.hold({Button::right, Button::toss}, 40);
            ++played;
        }
    });
    CHECK(played > 30);
}

TEST_CASE("a save follows edits to attachments, weapons and boosts") {
    const std::string xml = with_types(
        R"(<type id="a"/><type id="b"/><type id="c"/><type id="d"><behaviour><vanish/></behaviour></type>
        <type id="tree"><attach type="a"/><attach type="b"/><attach type="d"/></type><gear id="tea" ticks="50"/><gear id="hat"/>
        <gear id="sling"><weapon><attack shot="arrow" speed="1"/><charged dash="1"/></weapon></gear>)",
        hall, R"(<entity type="tree" x="9" y="1"/>)");
    Scene before{xml};
    for (const char* gear : {"tea", "hat", "sling"}) {
        before.give(gear);
    }
    before.hold({Button::attack}, 3);
    Scene after{replaced(replaced(replaced(xml, R"(<attach type="a"/><attach type="b"/>)",
                                           R"(<attach type="b"/><attach type="c"/>)"),
                                  R"(id="tea" ticks="50"/><gear id="hat")",
                                  R"(id="tea"/><gear id="hat" ticks="50")"),
                         "sling", "catapult")};
    Diagnostics faults;
    after.world = parse_save(after.content, after.stage, print_save(before.content, before.world),
                             Place::in("save"), faults)
                      .value();
    CHECK((after.all("a").empty() && after.all("d").empty() && after.all("arrow").empty()));
    CHECK(after.all("b").at(0).age == 3);
    CHECK(after.all("c").size() == 1);
    after.wait(60);
    CHECK(after.owned("tea") == 1);
    CHECK(after.owned("hat") == 0);
}
