#include "engine/save/save.h"
#include "engine/world/anatomy.h"
#include "engine/world/handle.h"
#include "tests/support/scene.h"

#include <fmt/core.h>

namespace {

constexpr std::string_view floor_room = ".......... .......... .......... .@........ ##########";

/// Rooms `west` and `east`, side by side.
struct Suite : Scene {
    Suite(std::string_view types, std::string_view west, std::string_view east)
        : Scene{fmt::format(
              R"(<content>{}{}{}<map id="m"><place room="west" x="0" y="0"/><place room="east" x="10" y="0"/></map></content>)",
              types, room_xml("west", floor_room, west), room_xml("east", floor_room, east))} {}

    void go_to(std::string_view other) {
        put_feet_at({other == "east" ? 156 : 4, 64});
        hold_until({other == "east" ? Button::right : Button::left},
                   [&](const Hero& /*hero*/) { return room() == other; });
        wait(20);
    }

    void save_and_load() {
        Diagnostics faults;
        world = parse_save(content, stage, print_save(content, world), Place::in("save"), faults)
                    .value();
    }
};

} // namespace

TEST_CASE(
    "a link knows an entity that is not yet built, then dormant, then destroyed, across saves") {
    Suite suite{
        "<type id='watcher'><behaviour><set do='seen = link.dormant + 2 * "
        "link.destroyed'/></behaviour></type>",
        R"(<entity type="watcher" x="5" y="0"><link room="east" to="target"/></entity>)",
        R"(<entity type="dummy" id="target" x="4" y="3"><lasting/><health points="2"/></entity>)"};
    const auto seen = [&] {
        suite.save_and_load();
        suite.wait(1);
        return suite.flag("seen");
    };
    CHECK(seen() == 1);
    suite.go_to("east");
    suite.go_to("west");
    CHECK(seen() == 1);
    suite.go_to("east");
    suite.give("bow");
    suite.strike();
    suite.go_to("west");
    CHECK(seen() == 2);
    suite.order(Command::checkpoint);
    CHECK(seen() == 2);
}

TEST_CASE("young stay with their room, and know their owner again once it is rebuilt") {
    Suite suite{
        R"(<type id="pup"><behaviour><set do="orphaned = owner.destroyed"/></behaviour></type>
                   <type id="puff" extends="pup" without="behaviour"><transient/></type>
                   <type id="mother"><health/><behaviour><spawn type="pup" most="2" y="-32"/></behaviour></type>
                   <type id="kettle"><behaviour><spawn type="puff" if="not boiled"/><wait do="boiled = 1"/></behaviour></type>)",
        R"(<entity type="mother" id="mother" x="5" y="3"/><entity type="kettle" x="7" y="0"/>)",
        ""};
    suite.wait(10);
    const std::vector<Entity> pups = suite.all("pup");
    REQUIRE(pups.size() == 2);
    CHECK(suite.all("puff").size() == 1);
    Handle old = pups[0].owner;
    suite.give("bow");
    suite.strike();
    suite.save_and_load();
    suite.wait(5);
    CHECK(resolve(suite.world, old) == nullptr);
    CHECK(suite.flag("orphaned") == 1);

    suite.go_to("east");
    suite.save_and_load();
    CHECK(presence_of(suite.content, suite.world, suite.stage.room, pups[0].guid) ==
          Presence::dormant);
    suite.go_to("west");
    CHECK(resolve(suite.world, old) == &suite.entity("mother"));
    CHECK(suite.flag("orphaned") == 0);
    REQUIRE(suite.all("pup").size() == 2);
    CHECK(suite.all("pup")[1].guid == pups[1].guid);
    CHECK(suite.all("puff").empty());
}

TEST_CASE("a death clears spawned enemies from every room, and leaves dropped loot") {
    Suite suite{
        R"(<type id="once"><lasting/><behaviour><spawn type="dummy"/><spawn type="coin"/><vanish/></behaviour></type>)",
        "", R"(<entity type="once" x="6" y="3"/>)"};
    suite.go_to("east");
    CHECK(suite.all("dummy").size() == 1);
    suite.order(Command::checkpoint);
    CHECK(suite.room() == "west");
    suite.go_to("east");
    CHECK(suite.all("dummy").empty());
    CHECK(suite.all("coin").size() == 1);
}

TEST_CASE("an attachment keeps to its point through every clip and turn, and ends with its owner") {
    Scene scene{hall, R"(<entity type="bearer" id="it" x="6" y="5" facing="left"/>)"};
    const Id<Word> arm = scene.content.all<Word>().find("arm");
    std::set<std::pair<int, int>> places;
    scene.watch = [&] {
        const Entity& bearer = scene.entity("it");
        const Point feet = scene.all("tower-shield").at(0).body.box.feet();
        CHECK(feet == point_of(scene.content, bearer, arm, {}));
        places.emplace(feet.x - bearer.body.box.feet().x, feet.y - bearer.body.box.feet().y);
    };
    scene.wait(250);
    scene.put_feet_at(scene.entity("it").body.box.feet() + Point{40, 0});
    scene.wait(250);
    CHECK(places.size() >= 8);
    CHECK(places.begin()->first < 0);
    CHECK(places.rbegin()->first > 0);

    scene.watch = [] {};
    find_by_guid(scene.world.entities, scene.entity("it").guid)->vitals = {.health = 1,
                                                                           .burn_ticks = 60};
    scene.wait(60);
    CHECK(scene.all("tower-shield").empty());
}

TEST_CASE("props are no entities, and change no hash") {
    Scene bare{hall};
    Scene dressed{hall, R"(<prop sprite="slime" x="4" y="5"/>)"};
    CHECK(dressed.world.entities.size() == bare.world.entities.size());
    CHECK(hash_of(bare.content, bare.world) == hash_of(dressed.content, dressed.world));
}

TEST_CASE("a link reads and sets an entity in another room, visited or not") {
    Suite suite{
        "<type id='lever'><behaviour><set do='link.count += 1; link.lit = "
        "1'/><wait/></behaviour></type>"
        "<type id='spy'><behaviour><set do='strength = link.health'/></behaviour></type>"
        "<type id='lamp'><lasting/></type>",
        R"(<entity type="lever" x="5" y="0"><link room="east" to="lamp"/></entity>
                   <entity type="spy" x="6" y="0"><link room="east" to="boss"/></entity>)",
        R"(<entity type="lamp" id="lamp" x="5" y="0"/><entity type="gem" id="gem" x="8" y="0"/>
                   <entity type="dummy" id="boss" x="4" y="3" without="behaviour"><lasting/></entity>)"};
    suite.give("bow");
    for (const int visit : {1, 2}) {
        suite.wait(1);
        CHECK(suite.flag("strength") == 100);
        suite.save_and_load();
        suite.go_to("east");
        CHECK(suite.entity("lamp").lit);
        CHECK(suite.entity("lamp").count == visit);
        CHECK(suite.find("gem") != nullptr);
        suite.strike();
        suite.go_to("west");
    }
}

TEST_CASE("a platform carries the hero when it is attached to a walker, or steered by a tree") {
    const char* mount = GENERATE(R"(<weight/><attach type="saddle"/>)", R"(<platform/>)");
    Scene scene{with_types(fmt::format(R"(<type id="saddle"><platform/></type>
        <type id="steed">{}<behaviour><walk speed="1" turns="never"/></behaviour></type>)",
                                       mount),
                           hall, R"(<entity type="steed" x="6" y="5"/>)")};
    scene.put_feet_at({6 * 16 + 8, 80});
    scene.wait(100);
    CHECK(scene.feet().x == Approx(6 * 16 + 8 + 100).margin(2));
    CHECK(scene.feet().y == 80);
}

TEST_CASE("a lasting enemy that is summoned is not doubled by a death") {
    Scene scene{with_types(R"(<type id="ogre"><health/><lasting/></type>
        <type id="caller"><behaviour><spawn type="ogre"/><wait/></behaviour></type>)",
                           hall, R"(<entity type="caller" x="9" y="5"/>)")};
    for (int deaths = 0; deaths < 3; ++deaths) {
        scene.wait(2);
        CHECK(scene.all("ogre").size() == 1);
        scene.order(Command::checkpoint);
    }
}
