#include "engine/physics/solids.h"
#include "tests/support/landscape.h"

#include <fmt/core.h>

namespace {

/// The hero waits out of the way, in a pen at the left.
std::string with_pen(const std::vector<std::string>& rows) {
    std::string picture;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        picture +=
            (y + 2 == rows.size() ? "@." : (y + 1 == rows.size() ? "#." : "..")) + rows[y] + " ";
    }
    return picture;
}

/// One island, grown a tile at a time from a solid one at 5,5. Each tile touches the last ones with
/// a whole side.
std::vector<std::string> random_island(Random& random) {
    std::vector<std::string> rows(13, std::string(12, '.'));
    rows[5][5] = '#';
    for (int tries = random.between(0, 160); tries > 0; --tries) {
        const int x = random.between(2, 9);
        const int y = random.between(2, 9);
        const char letter = random.between(0, 1) == 0 ? '#' : ground_letters[random.between(1, 12)];
        const bool is_floor = mentions("/\\abcd", {&letter, 1});
        const bool beside = letter == '#' && (rows[y][x - 1] == '#' || rows[y][x + 1] == '#');
        const bool on_top = (letter == '#' || is_floor) && rows[y + 1][x] == '#';
        const bool beneath = !is_floor && rows[y - 1][x] == '#';
        if (rows[y][x] == '.' && (beside || on_top || beneath)) {
            rows[y][x] = letter;
        }
    }
    return rows;
}

/// The quarter of the plane that `way` lies in, clockwise.
int quarter_of(Point way) {
    return way.y < 0 ? (way.x < 0 ? 0 : 1) : (way.x < 0 ? 3 : 2);
}

} // namespace

TEST_CASE("a crawler gets all the way round any island, either way, and never lets go") {
    for_seeds(40, [](Random& random) {
        const std::vector<std::string> rows = random_island(random);
        const auto top = std::ranges::find_if(
            rows, [](const std::string& row) { return row.find_first_not_of('.') < row.size(); });
        const int way = random.between(0, 1) * 2 - 1;
        Scene scene{
            with_pen(rows),
            fmt::format(
                R"(<entity type="crawler" id="it" x="{}" y="{}" facing="{}"><behaviour><wait until="floor"/><walk speed="{}"/></behaviour></entity>)",
                top->find_first_not_of('.') + 2, top - rows.begin() - 1, way > 0 ? "right" : "left",
                random.between(1, 3))};
        scene.wait_until([&] { return scene.entity("it").body.foothold != Face::none; });
        const Point middle = Point{7, 5} * tile_size + Point{8, 8};
        const Solids tiles{{scene.content[scene.world.room].back.shapes}};
        int quarter = quarter_of(scene.entity("it").body.box.centre() - middle);
        int quarters = 0;
        bool kept_hold = true;
        for (int tick = 0; tick < 6000 && quarters * way < 8; ++tick) {
            scene.wait(1);
            const Body& body =
                scene.world.entities[scene.world.entities[0].has(role::clings) ? 0 : 1].body;
            kept_hold &= !is_blocked(tiles, body.box) && is_blocked(tiles, body.box.grown(1));
            quarters += wrap(quarter_of(body.box.centre() - middle) - quarter + 1, 4) - 1;
            quarter = quarter_of(body.box.centre() - middle);
        }
        CHECK(kept_hold);
        CHECK(quarters * way == 8);
    });
}

TEST_CASE("a crawler goes round the inside of a room, and is turned to each surface") {
    Scene scene{with_pen({"######", "#....#", "#....#", "#../##", "######"}),
                R"(<entity type="crawler" id="it" x="3" y="3"/>)"};
    std::set<int> angles;
    scene.watch = [&] { angles.insert(scene.entity("it").tumble.angle.rounded()); };
    scene.wait(400);
    for (const int angle : {0, 315, 270, 180, 90}) {
        CHECK(angles.contains(angle));
    }
}

TEST_CASE("a crawler goes round a moving platform as it travels") {
    const std::string type = GENERATE("lift", "ram");
    const int speed = GENERATE(30, 120);
    Scene scene{
        with_pen(std::vector<std::string>(12, "..............")),
        fmt::format(
            R"(<entity type="{}" id="ride" x="5" y="4"><body width="32" height="16"/><platform to-x="5" to-y="3" ticks="{}"/></entity>)"
            R"(<entity type="crawler" id="it" x="5" y="3"/>)",
            type, speed)};
    std::set<Face> footholds;
    scene.watch = [&] {
        const Body& body = scene.entity("it").body;
        footholds.insert(body.foothold);
        REQUIRE((body.box.grown(1).overlaps(scene.entity("ride").body.box) &&
                 !body.box.overlaps(scene.entity("ride").body.box)));
    };
    scene.wait(600);
    CHECK(footholds == std::set{Face::bottom, Face::left, Face::top, Face::right});
}

TEST_CASE("a crawler falls when its ceiling is destroyed, and crawls on where it lands") {
    Scene scene{
        "........ ...%.... ........ ........ ........ ........ ########  ",
        R"(<entity type="start" x="0" y="5"/><entity type="crawler" id="it" x="3" y="2"><behaviour speed="0.05"/></entity>)"
        R"(<entity type="lit-bomb" x="4" y="0"><rigid gravity="0"/></entity>)"};
    scene.wait(70);
    CHECK(scene.entity("it").body.foothold == Face::top);
    scene.wait(60);
    CHECK(scene.count(Cue::shatter) == 1);
    CHECK(scene.entity("it").body.foothold == Face::bottom);
    CHECK(scene.entity("it").body.box.bottom() == 6 * tile_size);
}

TEST_CASE("a crawler turns back at the edge of its room") {
    Scene scene{with_pen({"......", "......", "..####"}),
                R"(<entity type="crawler" id="it" x="6" y="1"/>)"};
    scene.wait(90);
    CHECK(scene.entity("it").body.facing == Side::left);
    CHECK(scene.entity("it").body.foothold == Face::bottom);
}

TEST_CASE("a rider runs to and fro on a bar or a pole") {
    const bool upright = GENERATE(false, true);
    Scene scene{with_pen({"........", "222...1.", "......1.", "......1.", "........", "########"}),
                fmt::format(R"(<entity type="rail-saw" id="it" x="{}" y="{}"/>)", upright ? 8 : 3,
                            upright ? 2 : 1)};
    Box covered;
    scene.wait(5);
    scene.watch = [&] { covered = covered.joined(scene.entity("it").body.box); };
    scene.wait(300);
    CHECK((upright ? covered.width : covered.height) == 12);
    CHECK((upright ? covered.height : covered.width) > 40);
}

TEST_CASE("a rider falls when its pole ends or vanishes") {
    const bool vanishes = GENERATE(false, true);
    Scene scene{
        "........ ..822... ........ ........ @....... ########",
        vanishes
            ? R"(<entity type="rail-saw" id="it" x="2" y="1" without="harm"><behaviour speed="0"/></entity>)"
            : R"(<entity type="rail-saw" id="it" x="2" y="1"><behaviour turns="walls"/></entity>)"};
    scene.wait(30);
    CHECK(scene.entity("it").body.grip == Grip::bar);
    if (vanishes) {
        scene.put_feet_at({40, 46});
    }
    scene.wait(70);
    CHECK(scene.entity("it").body.box.bottom() == 5 * tile_size);
}
