#include "engine/ai/branch.h"
#include "engine/draw/canvas.h"
#include "engine/draw/cast.h"
#include "engine/world/handle.h"
#include "tests/support/scene.h"

#include <fmt/core.h>

namespace {

/// A hall with one enemy, `it`, and a hero who cannot be hurt unless `exposed` is set.
struct Den : Scene {
    bool exposed = false;

    Den(std::string_view type, Point cell, std::string_view picture = hall)
        : Scene{picture,
                fmt::format(R"(<entity type="{}" id="it" x="{}" y="{}"/>)", type, cell.x, cell.y)} {
        watch = [this] {
            world.hero.vitals.mercy_ticks = exposed ? world.hero.vitals.mercy_ticks : 2;
        };
    }

    void stand_at(int column) { put_feet_at({column * 16 + 8, 96}); }
    void kill(const Entity& entity) {
        find_by_guid(world.entities, entity.guid)->vitals = {.health = 1, .burn_ticks = 21};
    }

    /// The palette indices that its entities are drawn with, pixel by pixel.
    [[nodiscard]] std::vector<ColourIndex> pixels() const {
        DrawList list;
        list.begin_layer(Depth::actors);
        draw_cast(list, content, {content[world.room], world.entities}, {});
        Canvas canvas;
        canvas.compose(list);
        return canvas.opaque().cells();
    }
};

} // namespace

TEST_CASE("the spitter winds up, and its acid lands on a hero who stands still") {
    Den den{"spitter", {7, 5}};
    den.exposed = true;
    den.wait_until(
        [&] { return den.entity("it").clip && den.content[den.entity("it").clip].id == "swell"; });
    CHECK(den.wait_until([&] { return !den.all("acid").empty(); }) >= 24);
    den.wait_until([&] { return den.health() < 10; });
    CHECK(den.world.hero.vitals.poison_ticks > 0);
}

TEST_CASE("the turret faces the hero, and fires that way") {
    Den den{"turret", {8, 5}};
    for (const auto& [column, side] : {std::pair{3, Side::left}, {13, Side::right}}) {
        den.stand_at(column);
        den.wait_until([&] { return den.all("cannon-ball").empty(); });
        den.wait_until([&, way = side] {
            return !den.all("cannon-ball").empty() && den.entity("it").body.facing == way;
        });
        CHECK(side_of(den.all("cannon-ball").back().body.velocity.x) == side);
    }
}

TEST_CASE("the hive sleeps until the hero is beneath it") {
    Den den{"hive", {8, 1}};
    den.stand_at(5);
    den.wait(300);
    CHECK(den.all("wasp").empty());
    CHECK(den.entity("it").body.box.y == 16);
    den.stand_at(8);
    den.wait(600);
    CHECK(den.all("wasp").size() == 3);
}

TEST_CASE("the spider drops to the floor when the hero is near, and climbs home") {
    Den den{"spider", {8, 1}};
    den.wait(100);
    den.stand_at(7);
    CHECK(den.wait_until([&] { return den.entity("it").body.box.bottom() == 96; }) > 20);
    den.stand_at(2);
    den.wait(200);
    CHECK(den.entity("it").body.box.y == 16);
}

TEST_CASE("moths come on a timer, wave through walls, and drop only so many coins") {
    Den den{"moth-timer",
            {0, 1},
            replaced(std::string{hall}, "..@.................", "..@.....##..........")};
    den.wait_until([&] { return !den.all("moth").empty(); });
    CHECK(den.all("moth")[0].body.box.x >
          den.feet().x + screen_width / 2 + den.content.tuning.camera.look_ahead);
    Box flown;
    for (int tick = 0; tick < 160; ++tick) {
        den.wait(1);
        flown = flown.joined(den.all("moth")[0].body.box);
    }
    CHECK(flown.height == Approx(2 * 18 + 10).margin(1));
    CHECK(flown.x < 7 * 16);
    for (int moths = 0; moths < 12; ++moths) {
        den.wait_until([&] { return !den.all("moth").empty(); });
        den.kill(den.all("moth")[0]);
        den.wait(22);
    }
    CHECK(den.count(Cue::defeat) == 12);
    CHECK(den.all("coin").size() + den.world.coins == 5);
}

TEST_CASE("the nest keeps three crabs, and replaces one that dies") {
    Den den{"nest", {8, 5}};
    den.wait(900);
    REQUIRE(den.all("crab").size() == 3);
    den.kill(den.all("crab")[0]);
    den.wait_until([&] { return den.all("crab").size() == 2; });
    den.wait(600);
    CHECK(den.all("crab").size() == 3);
}

TEST_CASE("the stoker's jet hurts at a distance, and keeps its colours when the stoker's change") {
    const auto in_mid_jet = [](Den& den) {
        den.stand_at(11);
        den.wait_until([&] {
            return den.entity("it").clip && den.content[den.entity("it").clip].id == "jet";
        });
        return den.pixels();
    };
    Den red{"stoker", {8, 5}};
    Den blue{"blue-stoker", {8, 5}};
    const std::vector<ColourIndex> before = in_mid_jet(red);
    const std::vector<ColourIndex> after = in_mid_jet(blue);
    const Ramp& flame = red.content[red.content.all<Ramp>().find("flame")];
    int flames = 0;
    int swapped = 0;
    for (std::size_t i = 0; i < before.size(); ++i) {
        const bool burns = std::cmp_greater_equal(before[i], flame.first) &&
                           std::cmp_less(before[i], flame.first + flame.count);
        flames += burns ? 1 : 0;
        swapped += before[i] != after[i] ? 1 : 0;
        REQUIRE((!burns || before[i] == after[i]));
    }
    CHECK(flames > 150);
    CHECK(swapped > 50);
    red.exposed = true;
    red.wait(5);
    CHECK(red.health() == 8);
}

TEST_CASE("the bearer's bash stuns the hero, and its broken shield is gone") {
    Den den{"bearer", {5, 5}};
    den.exposed = true;
    den.wait_until([&] { return den.health() < 10; });
    CHECK(den.world.hero.vitals.stun_ticks > 0);
    find_by_guid(den.world.entities, den.entity("it").guid)->shield_broken = true;
    den.wait(5);
    CHECK(den.all("tower-shield").empty());
}

TEST_CASE("a roost bursts into bats, which come at the hero from both sides") {
    Den den{"bat-swarm", {8, 1}};
    den.stand_at(8);
    den.wait(60);
    CHECK(den.find("it") == nullptr);
    REQUIRE(den.all("bat").size() == 5);
    den.wait_until([&] {
        const std::vector<Entity> bats = den.all("bat");
        const auto is_left = [&](const Entity& bat) {
            return bat.body.box.right() < den.feet().x - 16;
        };
        const auto is_right = [&](const Entity& bat) { return bat.body.box.x > den.feet().x + 16; };
        return std::ranges::any_of(bats, is_left) && std::ranges::any_of(bats, is_right);
    });
}

TEST_CASE("the Dredger is hurt only through its open core, and goes through three phases") {
    Den den{"dredger", {10, 5}};
    den.give("short-sword");
    CHECK(den.world.entities.size() == 5);
    std::vector<std::string> phases;
    for (int swings = 0; swings < 400 && den.find("it") != nullptr; ++swings) {
        const Entity boss = den.entity("it");
        const Side side = boss.body.facing;
        den.put_feet_at(boss.body.box.feet() + Point{36 * sign(side), 0});
        den.world.hero.body.facing = opposite(side);
        den.strike();
        if (const Entity* after = den.find("it")) {
            CHECK((after->vitals.health == boss.vitals.health || boss.count == 3 ||
                   after->count == 3));
            const std::string branch = running_branches(den.content, *after).at(0);
            const std::string phase = branch.substr(0, branch.find('>'));
            phases.resize(phases.size() + (phases.empty() || phases.back() != phase ? 1 : 0),
                          phase);
        }
    }
    CHECK(phases == std::vector<std::string>{"claws", "cinders", "rampage"});
    CHECK(den.find("it") == nullptr);
    CHECK(den.all("dredger-claw").empty());
}

TEST_CASE("each enemy has a variant that is the same picture in other colours") {
    const Content& content = bundled_content();
    for (const char* id : {"slime", "spitter", "turret", "hive", "spider", "moth", "nest", "stoker",
                           "bearer", "bat-swarm"}) {
        const LookPart& look = *content.parts_of(content.all<EntityType>().find(id)).look;
        const auto is_variant = [&](const EntityType& type) {
            const auto& other = content[type.parts].look;
            return type.extends.name == id && other->sprite == look.sprite &&
                   other->offset != look.offset;
        };
        CAPTURE(id);
        CHECK(std::ranges::any_of(content.all<EntityType>(), is_variant));
        CHECK(content[look.sprite].clips.front().frames > 1);
    }
}

TEST_CASE("plain attacks from the front never get past a bearer's shield") {
    Den den{"bearer", {12, 5}};
    den.give("short-sword");
    den.stand_at(15);
    den.world.hero.body.facing = Side::left;
    for (int swings = 0; swings < 30; ++swings) {
        den.strike();
    }
    CHECK(den.count(Cue::block) > 10);
    CHECK(den.entity("it").vitals.health == 12);
}

TEST_CASE("a plank is no shelter from the Dredger's claws") {
    Den den{"dredger",
            {8, 8},
            "################ ................ ................ ................ ................ "
            "................ ...=====........ ................ .....@.......... ################"};
    den.exposed = true;
    den.wait_until([&] { return den.health() < 10; });
    CHECK(den.entity("it").vitals.health == 60);
    CHECK_FALSE(den.entity("it").body.box.overlaps(den.hero().box));
}
