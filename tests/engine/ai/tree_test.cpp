#include "engine/ai/branch.h"
#include "tests/support/scene.h"

#include <fmt/core.h>

namespace {

/// A hall with one entity, `it`, at x=9, which runs these nodes.
struct Brain : Scene {
    explicit Brain(std::string_view nodes, std::string_view trees = {},
                   std::string_view picture = hall)
        : Scene{with_types(
              fmt::format(
                  "{}<type id='t'><body width='12' height='12'/><weight/><health points='50'/>"
                  "<behaviour>{}</behaviour></type>",
                  trees, nodes),
              picture, R"(<entity type="t" id="it" x="9" y="5"/>)")} {}

    [[nodiscard]] int x() const { return entity("it").body.box.feet().x - (9 * 16 + 8); }
    [[nodiscard]] std::vector<std::string> branches() const {
        return running_branches(content, entity("it"));
    }
    void set(std::string_view name, int value) {
        world.flags.set(look_up<Flag>(content, name).value(), value);
    }
};

using Lines = std::vector<std::string>;

/// So that a flag which only the test sets is not taken for a typing mistake.
constexpr std::string_view alarm_bell = "<type id='bell'><pickup do='alarm = 1'/></type>";

} // namespace

TEST_CASE("a sequence runs timed nodes back to back, and the tree starts again without a gap") {
    Brain brain{"<walk speed='1' ticks='10'/><wait ticks='5'/>"};
    brain.wait(10);
    CHECK(brain.x() == 10);
    brain.wait(5);
    CHECK(brain.x() == 10);
    brain.wait(30);
    CHECK(brain.x() == 30);
}

TEST_CASE("a sequence stops at a failure, unless that is optional") {
    Brain brain{
        "<set if='0' optional='true'/><set do='first = 1'/><set if='0'/><set do='second = 1'/>"};
    brain.wait(3);
    CHECK(brain.flag("first") == 1);
    CHECK(brain.flag("second") == 0);
}

TEST_CASE("a selector takes the first child that can run; only `when` interrupts a later one") {
    Brain brain{
        "<selector><wait id='polite' if='alarm'/><wait id='rude' when='alarm > 1' ticks='4'/>"
        "<wait id='idle'/></selector>",
        alarm_bell};
    brain.wait(2);
    CHECK(brain.branches() == Lines{"idle"});
    brain.set("alarm", 1);
    brain.wait(2);
    CHECK(brain.branches() == Lines{"idle"});
    brain.set("alarm", 2);
    brain.wait(1);
    CHECK(brain.branches() == Lines{"rude"});
    brain.wait(4);
    CHECK(brain.branches() == Lines{"polite"});
}

TEST_CASE("`while` fails a node and `until` ends it, in the tick that they change") {
    Brain brain{
        "<selector><sequence while='alarm == 0'><wait id='calm'/></sequence>"
        "<sequence><wait id='tense' until='alarm == 2'/><wait id='after'/></sequence></selector>",
        alarm_bell};
    for (const auto& [alarm, branch] : {std::pair{0, "calm"}, {1, "tense"}, {2, "after"}}) {
        brain.set("alarm", alarm);
        brain.wait(1);
        CHECK(brain.branches() == Lines{branch});
    }
}

TEST_CASE("a parallel ends with its last child, or its first if asked") {
    const bool first_ends = GENERATE(false, true);
    Brain brain{fmt::format("<parallel first-ends='{}'><coast ticks='5'/><walk speed='1' "
                            "ticks='20'/></parallel><wait/>",
                            first_ends)};
    brain.wait(2);
    CHECK(brain.branches() == Lines{"coast", "walk"});
    brain.wait(40);
    CHECK(brain.x() == (first_ends ? 5 : 20));
}

TEST_CASE("random children are drawn by weight, among those that can start") {
    Brain brain{
        "<random><set do='a += 1' weight='3'/><set do='b += 1'/><set do='c += 1' weight='0'/>"
        "<set do='d += 1' if='0' weight='9'/></random>"};
    brain.wait(4000);
    CHECK(brain.flag("a") + brain.flag("b") == 4000);
    CHECK(brain.flag("a") == Approx(3000).margin(100));
}

TEST_CASE("repeats count their rounds, and beats and rests keep time") {
    Brain brain{"<parallel><repeat times='3'><wait do='rounds += 1' ticks='7'/></repeat>"
                "<every period='25' phase='5'><set do='beats += 1; last = time'/></every>"
                "<repeat><set do='rests += 1' rest='40' optional='true'/></repeat></parallel>"};
    brain.wait(100);
    CHECK(brain.flag("rounds") == 3);
    CHECK(brain.flag("beats") == 4);
    CHECK(brain.flag("last") == 95);
    CHECK(brain.flag("rests") == 3);
}

TEST_CASE("a named subtree takes its parameters through any depth") {
    Brain brain{
        "<use tree='outer' far='12'/><use tree='outer'/><wait/>",
        "<tree id='inner'><param id='n'/><walk speed='1' ticks='$n'/></tree>"
        "<tree id='outer'><param id='far' default='3'/><use tree='inner' n='$far'/></tree>"};
    brain.wait(1);
    CHECK(brain.branches() == Lines{"outer>inner>walk"});
    brain.wait(30);
    CHECK(brain.x() == 15);
}

TEST_CASE("a routine sleeps once, goes round its states, and follows jumps") {
    Brain brain{"<routine><dormant until='alarm'/>"
                "<state id='a' do='trail = trail * 10 + 1'><wait ticks='2'/><goto state='c' "
                "if='trail > 100'/></state>"
                "<state id='b' do='trail = trail * 10 + 2' ticks='2'/>"
                "<state id='c' do='trail = trail * 10 + 3' ticks='2'/></routine>",
                alarm_bell};
    brain.wait(50);
    CHECK(brain.branches() == Lines{"dormant"});
    brain.set("alarm", 1);
    brain.wait(1);
    brain.set("alarm", 0);
    brain.wait(10);
    CHECK(brain.flag("trail") == 123131);
}

TEST_CASE("a routine that only jumps to itself still lets the tick end") {
    Brain brain{"<routine><state id='a' do='spins += 1'><goto state='a'/></state></routine>"};
    brain.wait(10);
    CHECK(brain.flag("spins") == 10);
}

TEST_CASE("an entity senses distance, sight, ledges and walls") {
    constexpr std::string_view sensing =
        "<set do='far = distance; seen = sees-hero; edge = ledge; bump = wall; before = ahead'/>";
    Brain open{sensing};
    open.wait(2);
    CHECK(open.flag("far") == 7 * 16);
    CHECK(open.flag("before") == -7 * 16);
    CHECK(open.flag("seen") == 1);
    CHECK(open.flag("edge") == 0);

    Brain walled{
        fmt::format("<parallel><walk speed='1' turns='never'/><repeat>{}</repeat></parallel>",
                    sensing),
        {},
        "............ ............ ............ ............ ............ ..@..#.....# "
        "############"};
    walled.wait(40);
    CHECK(walled.flag("seen") == 0);
    CHECK(walled.flag("bump") == 1);

    Brain cliff{"<walk speed='1' turns='never' until='ledge'/><wait/>",
                {},
                "............. ............. ............. ............. ............. "
                "..@.......... ###########.."};
    cliff.wait(100);
    CHECK(cliff.entity("it").body.box.right() == 11 * 16);
}

TEST_CASE("an entity senses each hit once, even one that knocks it back") {
    Brain brain{"<set if='hit' do='hits += 1'/>"};
    brain.give("bow");
    for (int shot = 0; shot < 3; ++shot) {
        brain.strike();
        brain.wait(40);
    }
    CHECK(brain.flag("hits") == 3);
}

TEST_CASE("whatever an edited save puts in an entity's memory, its tree runs on") {
    Scene scene{hall,
                R"(<entity type="dredger" id="boss" x="12" y="5"/><entity type="bat" x="8" y="2"/>
                         <entity type="hopping-slime" x="17" y="5"/><entity type="hive" x="4" y="1"/>)"};
    for_seeds(300, [&](Random& random) {
        for (Entity& entity : scene.world.entities) {
            for (int slot = 1; slot < Behaviour::slots; ++slot) {
                entity.memory.at(slot) = static_cast<std::int16_t>(
                    slot % 2 == 0 ? random.between(-3, 9) : random.between(-INT16_MAX, INT16_MAX));
            }
        }
        scene.world.hero.vitals.health = 10;
        scene.wait(3);
        CHECK((scene.world.pause_ticks > 0 ||
               !running_branches(scene.content, scene.entity("boss")).empty()));
    });
}

TEST_CASE("a state that has taken over keeps earlier ones from starting for as long as it holds") {
    Brain brain{"<routine><state do='early += 1' ticks='10'/><state when='time > 5' do='late += 1' "
                "ticks='10'/></routine>"};
    brain.wait(100);
    CHECK(brain.flag("early") == 1);
    CHECK(brain.flag("late") == 10);
}

TEST_CASE("a hero who stands is not falling, and a roll is fair") {
    Brain brain{"<set do='fell += hero.falling; lucky += roll below 25; share = 100 * health / "
                "most-health'/>"};
    brain.wait(2000);
    CHECK(brain.flag("fell") == 0);
    CHECK(brain.flag("lucky") == Approx(500).margin(60));
    CHECK(brain.flag("share") == 100);
}

TEST_CASE("shots fan out upward by their angle, to either side") {
    const std::string toward = GENERATE("left", "right");
    Brain brain{
        fmt::format("<spawn type='cannon-ball' toward='{}' speed='2' angle='30'/><wait/>", toward)};
    brain.wait(1);
    const Vec2 velocity = brain.all("cannon-ball").at(0).body.velocity;
    CHECK(velocity.x.to_float() == Approx(toward == "left" ? -1.732 : 1.732).margin(0.01));
    CHECK(velocity.y.to_float() == Approx(-1).margin(0.01));
}
