#include "engine/data/numbers.h"
#include "tests/support/scene.h"

#include <fmt/core.h>

#include <utility>

namespace {

int run_for(Scene& scene, int ticks) {
    scene.put_feet_at({20, 96});
    scene.hold({Button::right}, ticks);
    return scene.feet().x - 20;
}

int highest_jump(Scene& scene, int presses) {
    int top = scene.feet().y;
    const int floor = top;
    scene.watch = [&] { top = std::min(top, scene.feet().y); };
    for (; presses > 0; --presses) {
        scene.hold({Button::jump}, 20);
        scene.wait(1);
    }
    scene.hold_until({}, is_grounded);
    scene.watch = [] {};
    return floor - top;
}

} // namespace

TEST_CASE("the double jump gives one more jump until the next landing") {
    Scene scene{".@. ###"};
    const int single = highest_jump(scene, 2);
    scene.wait(10);
    scene.give("double-jump");
    const int twice = highest_jump(scene, 2);
    CHECK(twice > single + 2 * tile_size);
    CHECK(highest_jump(scene, 3) == twice);
    CHECK(scene.count(Cue::air_jump) == 2);
}

TEST_CASE("coffee speeds the hero up, wears off, and is there again after a death") {
    Scene scene{hall, R"(<entity type="coffee" id="cup" x="17" y="5"/>)"};
    const int usual = run_for(scene, 60);
    scene.put_feet_at({17 * 16, 96});
    scene.wait(12);
    CHECK(run_for(scene, 60) > usual * 13 / 10);
    scene.wait(600);
    CHECK(run_for(scene, 60) == usual);
    CHECK(scene.find("cup") == nullptr);
    scene.give("coffee");
    scene.order(Command::checkpoint);
    CHECK(scene.owned("coffee") == 0);
    CHECK(scene.find("cup") != nullptr);
}

TEST_CASE("an upgrade can change every number of the tuning, a weapon, and what that looses") {
    std::string changes;
    const auto name_all = [&](auto object, std::string_view prefix) {
        for_each_number(object, [&](std::string_view element, std::string_view name,
                                    auto& /*number*/, const Rule& /*rule*/) {
            changes += fmt::format(R"(<change what="{}{}{}{}" add="1" times="0"/>)", prefix,
                                   element, element.empty() ? "" : ".", name);
        });
        return fmt::format(R"(<gear id="zero{}">{}</gear>)", prefix.substr(0, 1),
                           std::exchange(changes, {}));
    };
    std::string gear = name_all(Tuning{}, "");
    gear += name_all(Weapon{}, "weapon.");
    gear += name_all(Harm{}, "harm.");
    gear += name_all(ShotPart{}, "shot.");
    gear += name_all(Life{}, "end.");
    Scene scene{with_types(gear, hall, "")};
    for (const char* id : {"bow", "zero", "zerow", "zeroh", "zeros", "zeroe"}) {
        scene.give(id);
    }
    const auto check_least = [](auto object) {
        for_each_number(object, [](auto element, auto name, auto& number, const Rule& rule) {
            CAPTURE(element, name);
            CHECK(spell(number) == spell(std::max(rule.min, 0)));
        });
    };
    const Inventory& inventory = scene.world.gear;
    check_least(inventory.tuning());
    check_least(inventory.weapon_in(scene.content, Hand::weapon));
    check_least(inventory.changed(scene.content, Harm{5, 5, 5, 5, 5, 5}, {}));
    check_least(inventory.changed(scene.content, ShotPart{1, 1}, {}));
    check_least(inventory.changed(scene.content, Life{9}, {}));
}

TEST_CASE("changes add before they multiply, stack, and keep to the weapon that they name") {
    Scene scene{
        with_types(R"(<gear id="oil"><change what="harm.damage" of="bow" times="3"/></gear>)", hall,
                   R"(<entity type="dummy" id="it" x="3" y="5" without="behaviour"/>)")};
    for (const char* gear : {"oil", "whetstone", "whetstone", "dagger"}) {
        scene.give(gear);
    }
    scene.strike();
    CHECK(scene.entity("it").vitals.health == 100 - 4);
    scene.give("bow");
    scene.strike();
    CHECK(scene.entity("it").vitals.health == 100 - 4 - 12);
}

TEST_CASE("armour softens blows, and a mainspring adds a full heart") {
    Scene scene{hall,
                R"(<entity type="mainspring" x="3" y="5"/><entity type="slime" x="6" y="5"/>)"};
    scene.give("breastplate");
    scene.hold({Button::right}, 20);
    CHECK(scene.health() == 12);
    scene.hold_until({Button::right}, [](const Hero& hero) { return hero.vitals.health < 12; });
    CHECK(scene.health() == 11);
}

TEST_CASE("food waits until the hero is hurt, and heals no further than full") {
    Scene scene{hall, R"(<entity type="roast-fish" id="fish" x="2" y="5"/>)"};
    scene.wait(5);
    CHECK(scene.find("fish") != nullptr);
    scene.world.hero.vitals.health = 7;
    scene.wait(1);
    CHECK(scene.health() == 10);
    CHECK(scene.find("fish") == nullptr);
}

TEST_CASE("a locked chest takes a key, opens once, and stays open") {
    Scene scene{hall, R"(<entity type="locked-chest" id="it" x="2" y="5"/>)"};
    const auto try_it = [&] {
        scene.press(Button::use);
        scene.wait(100);
    };
    try_it();
    CHECK_FALSE(scene.entity("it").lit);
    scene.give("brass-key");
    scene.give("brass-key");
    try_it();
    scene.order(Command::checkpoint);
    try_it();
    CHECK(scene.owned("brass-key") == 1);
    scene.hold({Button::left}, 40);
    scene.hold({Button::right}, 90);
    CHECK(scene.owned("pearl") == 1);
    CHECK(scene.world.coins == 10);
}

TEST_CASE("only goods can be sold, and only to a trader") {
    Scene scene{hall, R"(<entity type="trader" x="8" y="5"/>)"};
    for (const char* gear : {"pearl", "bomb", "brass-key", "wall-jump"}) {
        scene.give(gear);
    }
    scene.order(Command::sell, "pearl");
    CHECK(scene.owned("pearl") == 1);
    scene.put_feet_at({8 * 16 + 16, 96});
    for (const char* gear : {"bomb", "brass-key", "wall-jump", "pearl", "pearl"}) {
        scene.order(Command::sell, gear);
    }
    CHECK(scene.world.coins == 25);
    CHECK(scene.world.gear.count() == 3);
    CHECK(scene.owned("bomb") == 1);
}

TEST_CASE("bombs run out, and a checkpoint always gives more") {
    Scene scene{hall, R"(<entity type="checkpoint" x="9" y="5"/>)"};
    scene.give("bomb");
    scene.strike(Button::toss);
    scene.press(Button::toss);
    scene.wait(5);
    CHECK(scene.count(Cue::toss) == 1);
    if (GENERATE(true, false)) {
        scene.order(Command::checkpoint);
    } else {
        scene.hold({Button::right}, 70);
    }
    CHECK(scene.owned("bomb") == 3);
}

TEST_CASE("death brings back health and enemies, and keeps gems, gear, keys, coins and flags") {
    Scene scene{
        hall,
        R"(<entity type="checkpoint" x="3" y="5"/><entity type="gem" x="4" y="5"><pickup do="met = 1"/></entity>
        <entity type="gift" x="5" y="5"><pickup gear="brass-key" coins="4"/></entity>
        <entity type="slime" id="weak" x="9" y="5" without="behaviour"><health points="1" loot="claw"/></entity>
        <entity type="slime" x="14" y="5" without="behaviour"><harm damage="99"/></entity>)"};
    scene.give("bow");
    scene.strike();
    REQUIRE(scene.find("weak") == nullptr);
    scene.hold_until({Button::right}, is_dead);
    CHECK(scene.hold_until({}, std::not_fn(is_dead)) < ticks_per_second / 2);
    CHECK(scene.feet().x == 3 * 16 + 8);
    CHECK(scene.health() == 10);
    CHECK(scene.find("weak") != nullptr);
    CHECK(std::vector{scene.world.gems, scene.owned("bow"), scene.owned("brass-key"),
                      scene.world.coins, scene.flag("met")} == std::vector{1, 1, 1, 4, 1});
}

TEST_CASE("a weapon's own changes hold only while it is in hand") {
    Scene scene{
        with_types(R"(<gear id="anchor"><weapon><attack dash="1"/><charged dash="2"/></weapon>
                              <change what="run.speed" times="0.5"/></gear>)",
                   hall, "")};
    scene.give("dagger");
    const int usual = run_for(scene, 60);
    scene.give("anchor");
    CHECK(run_for(scene, 60) < usual * 6 / 10);
    scene.press(Button::swap);
    CHECK(run_for(scene, 60) == usual);
}
