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
        "<type id='watcher'><behaviour><set do='seen = link.dormant + 2 * link.destroyed + 4 * "
        "link.lit'/></behaviour></type>",
        R"(<entity type="watcher" x="5" y="0"><link room="east" to="target"/></entity>)",
        R"(<entity type="dummy" id="target" x="4" y="3"><lasting/><health points="2"/><behaviour><wait do="lit = 1"/></behaviour></entity>)"};
    const auto seen = [&] {
        suite.save_and_load();
        suite.wait(1);
        return suite.flag("seen");
    };
    CHECK(seen() == 1);
    suite.go_to("east");
    suite.go_to("west");
    CHECK(seen() == 1 + 4);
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
    scene.wait(400);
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
