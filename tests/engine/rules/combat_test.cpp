#include "tests/support/scene.h"

#include <fmt/core.h>

namespace {

/// The hero with a weapon, and a still target of 100 health whose near edge is `gap` pixels ahead.
struct Range : Scene {
    Range(std::string_view weapon, int gap, std::string_view parts = {},
          std::string_view facing = "left")
        : Scene{
              hall,
              fmt::format(
                  R"(<entity type="dummy" id="it" x="2" dx="{}" y="5" facing="{}" without="behaviour">{}</entity>)",
                  gap + 7, facing, parts)} {
        give(weapon);
    }

    [[nodiscard]] int damage() const { return 100 - entity("it").vitals.health; }
};

} // namespace

TEST_CASE("the three blades differ in reach and speed") {
    int last_reach = 0;
    int last_ticks = 0;
    for (const char* blade : {"dagger", "short-sword", "long-sword"}) {
        Range range{blade, 100};
        const World start = range.world;
        int reach = 0;
        for (int gap = 6; gap < 60; ++gap) {
            range.world = start;
            range.put_feet_at({range.entity("it").body.box.x - gap, 96});
            range.strike();
            reach = range.damage() > 0 ? gap : reach;
        }
        const int ticks = range.world.tick;
        CAPTURE(blade, reach, ticks);
        CHECK(reach > last_reach + 4);
        CHECK(ticks > last_ticks + 4);
        last_reach = reach;
        last_ticks = ticks;
    }
}

TEST_CASE("a swing hits only on its striking frames, and only once") {
    Range range{"long-sword", 20};
    range.press(Button::attack);
    range.wait(6);
    CHECK(range.damage() == 0);
    range.wait(60);
    CHECK(range.damage() == 6);
}

TEST_CASE("every weapon charges, while the hero walks away and keeps aim") {
    const Content& content = bundled_content();
    int weapons = 0;
    Scene scene{hall};
    const World start = scene.world;
    for (const Gear& gear : content.all<Gear>()) {
        if (hand_for(gear) == Hand::none) {
            continue;
        }
        CAPTURE(gear.id);
        ++weapons;
        const Button button = gear.weapon ? Button::attack : Button::toss;
        const Attack& charged = (gear.weapon ? gear.weapon : gear.sub_weapon)->charged;
        scene.world = start;
        scene.give(gear.id);
        scene.put_feet_at({250, 96});
        scene.press(button);
        scene.hold_until({button, Button::left},
                         [](const Hero& hero) { return hero.is_charged(); });
        CHECK(scene.feet().x < 220);
        CHECK(scene.hero().facing == Side::right);
        scene.hold({Button::left}, 1);
        const std::vector<Entity> loosed =
            scene.all((charged.shot ? charged.shot : charged.swing).name);
        REQUIRE(loosed.size() == 1);
        CHECK(loosed[0].body.facing == Side::right);
    }
    CHECK(weapons == 9);
}

TEST_CASE("a hit hurts, knocks the hero back, and cannot be followed at once by another") {
    Scene scene{hall, R"(<entity type="slime" x="4" y="5" without="behaviour"/>)"};
    scene.hold_until({Button::right}, [](const Hero& hero) { return hero.vitals.health < 10; });
    CHECK(scene.health() == 8);
    const int x = scene.feet().x;
    scene.hold({Button::right}, 12);
    CHECK(scene.feet().x < x - 8);
    const Point inside = scene.all("slime")[0].body.box.feet();
    scene.watch = [&] { scene.put_feet_at(inside); };
    CHECK(scene.wait_until([&] { return scene.health() < 8; }) + 12 >
          scene.content.tuning.combat.mercy_ticks);
}

TEST_CASE("a shield stops plain blows from the front, but not from behind") {
    Range front{"short-sword", 12, "<shield/>"};
    front.strike();
    CHECK(front.damage() == 0);
    CHECK(front.count(Cue::block) == 1);
    Range behind{"short-sword", 12, "<shield/>", "right"};
    behind.strike();
    CHECK(behind.damage() == 3);
}

TEST_CASE("a bash opens a shield for a while, a break for good, and a cleave goes through it") {
    const auto damage_after = [](std::string_view weapon, int ticks) {
        Range range{weapon, 22, "<shield/>"};
        range.strike(Button::attack, true);
        range.wait(ticks);
        range.give("dagger");
        range.put_feet_at({range.entity("it").body.box.x - 8, 96});
        range.world.hero.body.facing = Side::right;
        range.strike();
        return range.damage();
    };
    CHECK(damage_after("short-sword", 0) == 2);
    CHECK(damage_after("short-sword", 120) == 0);
    CHECK(damage_after("flail", 300) == 2);
    CHECK(damage_after("long-sword", 0) == 8);
}

TEST_CASE("burning is quick and poison slow; both ignore armour, but not immunity") {
    Range burnt{"wand", 40, R"(<health armour="9"/>)"};
    burnt.strike();
    burnt.wait(50);
    CHECK(burnt.damage() == 3);
    Range poisoned{"dagger", 24, R"(<health armour="9"/>)"};
    poisoned.strike(Button::attack, true);
    poisoned.wait(50);
    CHECK(poisoned.damage() == 1);
    poisoned.wait(400);
    CHECK(poisoned.damage() == 6);
    Range immune{"wand", 40, R"(<health armour="9" immune="burn"/>)"};
    immune.strike();
    immune.wait(100);
    CHECK(immune.damage() == 0);
}

TEST_CASE("a stunned enemy is knocked back, then stands harmless, then walks on") {
    Scene scene{
        hall,
        R"(<entity type="slime" id="it" x="6" y="5" facing="left"><health points="50"/></entity>)"};
    scene.give("bow");
    scene.strike(Button::attack, true);
    scene.wait(10);
    const Point stood = scene.entity("it").body.box.feet();
    scene.put_feet_at(stood);
    scene.wait(30);
    CHECK(scene.entity("it").body.box.feet() == stood);
    CHECK(scene.health() == 10);
    scene.wait(50);
    CHECK(scene.health() == 8);
}

TEST_CASE("heavier blows knock further") {
    const auto distance = [](bool charged) {
        Range range{"long-sword", 24, "<weight/>"};
        const int before = range.entity("it").body.box.x;
        range.strike(Button::attack, charged);
        const int first = charged ? 1 : 0; // charging begins with a plain swing
        return std::pair{range.entity("it").body.box.x - before, range.count(Cue::hit) - first};
    };
    CHECK(distance(false).first > 8);
    CHECK(distance(true).second == 1);
    CHECK(distance(true).first > 3 * distance(false).first);
}

TEST_CASE("no shot is too fast to hit a thin enemy or a wall") {
    for (int x = 7; x < 11; ++x) {
        Scene scene{with_types(
            R"(<gear id="gun"><weapon><attack shot="arrow" speed="16"/><charged/></weapon></gear>)",
            replaced(std::string{hall}, "..@.................", "..@..........#......"),
            fmt::format(
                R"(<entity type="dummy" id="near" x="{0}" dx="{0}" y="5"><body width="1"/></entity>
                                              <entity type="dummy" id="safe" x="14" y="5" without="behaviour"/>)",
                x))};
        scene.give("gun");
        scene.strike();
        scene.put_feet_at({190, 96});
        scene.strike();
        CHECK(scene.count(Cue::hit) == 1);
        CHECK(scene.entity("safe").vitals.health == 100);
    }
}

TEST_CASE("the cog disc hovers until it is pulled back, hits both ways, and is caught") {
    Range range{"cog-disc", 30};
    range.strike(Button::toss);
    range.wait(60);
    REQUIRE(range.all("cog-disc").size() == 1);
    CHECK(range.damage() == 2);
    range.press(GENERATE(Button::toss, Button::pull));
    range.wait(30);
    CHECK(range.damage() == 5);
    CHECK(range.all("cog-disc").empty());
    CHECK(range.all("returning-disc").empty());
    range.strike(Button::toss);
    CHECK(range.count(Cue::toss) == 2);
}

TEST_CASE("one press swaps weapons, even during a hit-stop") {
    Scene scene{hall};
    for (const char* gear : {"dagger", "axe", "bow", "bomb", "flail"}) {
        scene.give(gear);
    }
    const auto in = [&](Hand hand) {
        return std::string{scene.content[scene.world.gear.in(hand)].id};
    };
    for (const char* next : {"dagger", "bow", "flail"}) {
        scene.world.pause_ticks = 2;
        scene.hold({Button::swap}, 5);
        CHECK(in(Hand::weapon) == next);
        scene.wait(1);
    }
    scene.hold({Button::swap, Button::down}, 1);
    CHECK(in(Hand::sub_weapon) == "axe");
    scene.order(Command::equip, "bow");
    CHECK(in(Hand::weapon) == "bow");
}

TEST_CASE("loot is drawn by weight, beside what always drops") {
    Scene scene{with_types(R"(<type id="a"/><type id="b"/><type id="c"/>
        <loot id="l"><drop type="a" always="true"/><drop type="b" weight="3"/><drop type="c"/><drop type="gem" if="0" weight="99"/></loot>
        <type id="t"><behaviour><drop loot="l"/></behaviour></type>)",
                           hall, R"(<entity type="t" x="9" y="2"/>)")};
    scene.wait(400);
    CHECK(scene.all("a").size() == 400);
    CHECK(scene.all("b").size() + scene.all("c").size() == 400);
    CHECK(scene.all("b").size() == Approx(300).margin(30));
}

TEST_CASE("a spawner that breeds without end stops at the room's limit") {
    Scene scene{with_types(R"(<type id="t"><behaviour><spawn type="t"/></behaviour></type>)", hall,
                           R"(<entity type="t" x="9" y="2"/>)")};
    scene.wait(18);
    CHECK(scene.world.entities.size() == most_entities_in_room);
}

TEST_CASE("any number of blows that overlap each land once") {
    Scene scene{with_types(R"(<type id="pool" extends="swing" without="look"><body width="64"/>
          <harm knockback="0" again-ticks="1000" do="landed += 1"/><end ticks="900"/></type>
        <gear id="g"><weapon><attack swing="pool" ticks="1"/><charged swing="pool"/></weapon></gear>)",
                           hall,
                           R"(<entity type="dummy" id="it" x="3" y="5" without="behaviour"/>)")};
    scene.give("g");
    for (int swings = 0; swings < 9; ++swings) {
        scene.strike();
    }
    scene.wait(300);
    CHECK(scene.entity("it").vitals.health == 91);
    CHECK(scene.flag("landed") == 9);
}

TEST_CASE("a weak point passes its wounds through a limb, or along its link") {
    const char* eye =
        GENERATE(R"(<attach type="arm"/></entity>)",
                 R"(</entity><entity type="eye" x="3" y="5"><link to="it"/></entity>)");
    Scene scene{with_types(
        R"(<type id="arm"><attach type="eye"/></type><type id="eye"><health shares="true"/></type>)",
        hall,
        fmt::format(
            R"(<entity type="dummy" id="it" x="3" y="5" without="behaviour"><health sealed="true"/>{})",
            eye))};
    scene.give("short-sword");
    scene.strike();
    scene.strike();
    CHECK(scene.entity("it").vitals.health == 94);
    CHECK(scene.count(Cue::block) == 0);
}

TEST_CASE("a lasting enemy that falls out of the room is defeated, and its loot is not lost") {
    Scene scene{".......... ..@....... #######...",
                R"(<entity type="slime" x="5" y="1"><lasting/><behaviour turns="never"/>
                                                <health loot="claw" do="brass-key += 1"/></entity>)"};
    scene.wait(200);
    CHECK(scene.owned("brass-key") == 1);
    CHECK(scene.all("apple").size() == 1);
}
