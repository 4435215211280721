#include "engine/physics/solids.h"
#include "tests/support/landscape.h"

#include <fmt/core.h>

namespace {

std::string at(std::string_view type, std::string_view id, int x, int y,
               std::string_view more = {}) {
    return fmt::format(R"(<entity type="{}" id="{}" x="{}" y="{}" {}/>)", type, id, x, y, more);
}

Box box_of(const Scene& scene, std::string_view id) {
    return scene.entity(id).body.box;
}

constexpr std::string_view tall_hall =
    "................ ................ ................ ................ ................ "
    "................ "
    "................ ................ ................ .@.............. ################";

} // namespace

TEST_CASE("a stack of eight crates stands still, and can be stood on") {
    std::string crates;
    for (int y = 2; y < 10; ++y) {
        crates += at("crate", spell(y), 6, y);
    }
    Scene scene{tall_hall, crates};
    scene.put_feet_at({104, 20});
    scene.wait(600);
    for (int y = 2; y < 10; ++y) {
        CHECK(box_of(scene, spell(y)).x == 6 * tile_size);
        CHECK(std::abs(box_of(scene, spell(y)).y - y * tile_size) <= 1);
    }
    CHECK(scene.feet().y == box_of(scene, "2").y);
    CHECK(is_grounded(scene.world.hero));
}

TEST_CASE("a crate is pushed along with the one on top of it, and pulled back") {
    Scene scene{hall, at("crate", "low", 4, 5) + at("crate", "high", 4, 4)};
    scene.hold({Button::right}, 90);
    const int pushed = box_of(scene, "low").x;
    CHECK(pushed > 6 * tile_size);
    CHECK(std::abs(box_of(scene, "high").x - pushed) <= 4);
    scene.hold({Button::left, Button::use}, 60);
    CHECK(box_of(scene, "low").x < pushed - 2 * tile_size);
    CHECK(box_of(scene, "low").x - scene.hero().box.right() <= 1);
    CHECK(scene.hero().facing == Side::right);
    CHECK(scene.count(Cue::rescue) == 0);
}

TEST_CASE("a pushed crate drops into a gap of its own size, and the next slides over it") {
    Scene scene{"............ @........... #####.###### ############",
                at("crate", "first", 3, 1) + at("crate", "second", 2, 1)};
    scene.hold({Button::right}, 260);
    CHECK(box_of(scene, "first") == Box{80, 32, 16, 16});
    CHECK(box_of(scene, "second").x > 8 * tile_size);
}

TEST_CASE("a crate goes through a tunnel of its own height, and up a gentle slope") {
    Scene scene{"............ ...###...... @......ab### ############", at("crate", "it", 1, 2)};
    scene.hold({Button::right}, 400);
    CHECK(box_of(scene, "it").corner() == Point{11 * tile_size, tile_size});
}

TEST_CASE("a crate rests on a plank, rides a lift, and falls when its floor is broken") {
    Scene scene{"............ ............ ==%......... ............ .@.......... ############",
                at("crate", "planked", 0, 0) + at("crate", "walled", 2, 1) +
                    at("crate", "riding", 6, 1) + at("lift", "lift", 5, 2)};
    scene.wait(140);
    CHECK(box_of(scene, "planked").bottom() == 2 * tile_size);
    CHECK(std::abs(box_of(scene, "riding").x - 10 * tile_size) <= 2);
    scene.give("short-sword");
    scene.put_feet_at({24, 47});
    scene.press(Button::attack);
    scene.wait(60);
    CHECK(box_of(scene, "walled").bottom() == 5 * tile_size);
}

TEST_CASE("a falling crate squashes a slime, but only rests on the hero") {
    Scene scene{
        tall_hall,
        at("crate", "mine", 1, 0) + at("crate", "its", 8, 0) +
            R"(<entity type="slime" id="slime" x="8" y="9"><behaviour speed="0"/></entity>)"};
    scene.wait(90);
    CHECK(scene.find("slime") == nullptr);
    CHECK(box_of(scene, "mine").bottom() == scene.hero().box.y);
    scene.hold({Button::right}, 30);
    CHECK(box_of(scene, "mine").bottom() == 10 * tile_size);
    CHECK(scene.count(Cue::rescue) + scene.world.deaths == 0);
}

TEST_CASE("however crates fall on a hero who runs among them, none ends up inside the hero") {
    for_seeds(12, [](Random& random) {
        std::string crates;
        for (int i = 0; i < 12; ++i) {
            crates += at("crate", spell(i), 1 + i % 4 * 2, 6 - i / 4 * 2,
                         fmt::format(R"(dx="{}")", random.between(-7, 7)));
        }
        Scene scene{replaced(std::string{tall_hall}, ".@.............. ################",
                             "@............... ##cd..../####### ################"),
                    crates};
        for (const Input input : random_inputs(random, 400, Button::use)) {
            scene.hold(input, 1);
        }
        CHECK(scene.count(Cue::rescue) + scene.world.deaths == 0);
    });
}

TEST_CASE("a crate stays where it is on a brisk, diagonal lift") {
    Scene scene{
        tall_hall,
        at("crate", "it", 5, 6) +
            R"(<entity type="lift" id="lift" x="4" y="7"><platform to-x="4" to-y="-2" ticks="60"/></entity>)"};
    scene.wait(1800);
    CHECK(std::abs(box_of(scene, "it").x - box_of(scene, "lift").x - tile_size) <= 2);
}

TEST_CASE("a ram crushes a crate that it pins") {
    Scene scene{tall_hall, at("crate", "it", 5, 9) + at("ram", "ram", 5, 6)};
    scene.wait(70);
    CHECK(scene.find("it") == nullptr);
}

TEST_CASE("a carried vase ducks under a low ceiling") {
    Scene scene{"....#### ....#### @....... ########", at("vase", "it", 1, 2, R"(dx="-4")")};
    scene.press(Button::use);
    scene.hold({Button::right}, 50);
    CHECK(box_of(scene, "it").y == 2 * tile_size);
}

TEST_CASE("a wooden crate is a raft, and a metal one sinks") {
    Scene scene{"...... @..... #eeee# #EEEE# #EEEE# ######",
                at("crate", "wood", 2, 0) + at("metal-crate", "metal", 4, 0)};
    scene.wait(200);
    CHECK(std::abs(box_of(scene, "wood").centre().y - 2 * tile_size) <= 1);
    CHECK(box_of(scene, "metal").bottom() == 5 * tile_size);
    scene.put_feet_at({box_of(scene, "wood").centre().x, 20});
    scene.wait(200);
    CHECK(scene.feet().y == box_of(scene, "wood").y);
    CHECK_FALSE(scene.world.hero.swims);
}

TEST_CASE("a seesaw tips under the hero, who walks over it without leaving it") {
    Scene scene{tall_hall, at("seesaw", "plank", 5, 9)};
    scene.put_feet_at({90, 140});
    scene.wait(90);
    CHECK(scene.entity("plank").tumble.angle < -10);
    scene.watch = [&] {
        REQUIRE((is_grounded(scene.world.hero) && scene.feet().y < 10 * tile_size));
    };
    scene.hold_until({Button::right}, [](const Hero& hero) { return hero.body.box.x > 140; });
    scene.wait(90);
    CHECK(scene.entity("plank").tumble.angle > 10);
    scene.watch = [] {};
    scene.hold({Button::right}, 30);
    scene.hold_until({Button::left}, [](const Hero& hero) { return hero.body.box.x < 120; });
    CHECK(scene.feet().y < 10 * tile_size - 8); // back up its low end
}

TEST_CASE("a weight that drops on a seesaw flings the hero higher than a jump") {
    Scene scene{tall_hall, at("seesaw", "plank", 5, 9) +
                               R"(<entity type="metal-crate" x="9" y="0" dy="-120" dx="-2"/>)"};
    scene.put_feet_at({86, 144});
    int highest = scene.feet().y;
    scene.watch = [&] { highest = std::min(highest, scene.feet().y); };
    scene.wait(120);
    CHECK(highest < 5 * tile_size + 8);
    scene.wait(900);
    const int flings = scene.count(Cue::spring);
    scene.wait(300);
    CHECK(scene.count(Cue::spring) == flings); // it has died down
}

TEST_CASE("a vase is lifted, carried, thrown in an arc and smashed") {
    Scene scene{hall, at("vase", "vase", 3, 5)};
    scene.hold({Button::right}, 4);
    scene.press(Button::use);
    scene.hold({Button::right}, 20);
    CHECK(box_of(scene, "vase").bottom() < scene.hero().box.y);
    CHECK(box_of(scene, "vase").centre().x == scene.feet().x);
    scene.wait(10);
    std::vector<Point> path{box_of(scene, "vase").feet()};
    scene.press(Button::use);
    for (; scene.find("vase") != nullptr && path.size() < 100; scene.wait(1)) {
        path.push_back(box_of(scene, "vase").feet());
    }
    CHECK(std::ranges::min(path, {}, &Point::y).y < path.front().y - 8);
    CHECK(path.back().x > path.front().x + 4 * tile_size);
    CHECK(path.back().y == 6 * tile_size);
    CHECK(scene.count(Cue::defeat) == 1);
}

TEST_CASE("a thrown vase fells a slime, one that is set down stays whole, and a sword smashes it") {
    Scene scene{
        hall, at("vase", "one", 3, 5, R"(dx="-4")") +
                  R"(<entity type="slime" id="slime" x="7" y="5"><behaviour speed="0"/></entity>)"};
    const bool throws = GENERATE(true, false);
    scene.press(Button::use);
    scene.wait(10);
    scene.hold(throws ? Input{Button::use} : Input{Button::use, Button::down}, 1);
    scene.wait(60);
    CHECK((scene.find("slime") == nullptr) == throws);
    CHECK((scene.find("one") == nullptr) == throws);
    scene.give("short-sword");
    scene.strike();
    CHECK(scene.find("one") == nullptr);
    CHECK(scene.health() == 10);
}

TEST_CASE("a bomb bounces to rest, and its blast throws a crate") {
    Scene scene{hall, at("crate", "crate", 6, 5)};
    scene.give("bomb");
    scene.strike(Button::toss);
    scene.wait(55);
    const Body bomb = scene.all("lit-bomb").at(0).body;
    CHECK(bomb.box.bottom() == 6 * tile_size);
    CHECK(bomb.velocity.rounded() == Point{});
    const int before = box_of(scene, "crate").x;
    scene.wait(70);
    CHECK(box_of(scene, "crate").x > before + tile_size);
}

TEST_CASE("a room with no loose thing makes no outline") {
    Scene scene{hall, at("slime", "slime", 9, 5)};
    scene.wait(10);
    CHECK(scene.world.outline == nullptr);
}

TEST_CASE("among random terrain and toys, no actor and no crate ends a tick inside a solid tile") {
    std::set<Cue> cues;
    for_seeds(36, [&](Random& random) {
        Scene scene{random_toy_room(random)};
        for (const char* gear : {"magnet", "short-sword", "bomb", "wall-jump"}) {
            scene.give(gear);
        }
        scene.watch = [&] {
            const World& world = scene.world;
            const auto check = [&](const Body& body, std::string_view who) {
                if (is_blocked({tiles_of(scene.content[world.room], body.plane, world.holes)},
                               body.box)) {
                    FAIL(who << " is inside a tile at " << spell(body.box.corner()) << " in tick "
                             << world.tick);
                }
            };
            check(world.hero.body, "the hero");
            for (const Entity& entity : world.entities) {
                const Parts& parts = scene.content[entity.parts];
                if (parts.weight ||
                    (parts.rigid && parts.rigid->solid && entity.handling != Handling::carried)) {
                    check(entity.body, scene.content[entity.type].id);
                }
            }
            for (const Event& event : scene.events) {
                cues.insert(event.cue);
            }
        };
        for (const Input input : random_inputs(random, 600, Button::push)) {
            scene.hold(input, 1);
        }
    });
    for (const Cue cue : {Cue::crumble, Cue::reform, Cue::shatter, Cue::grip, Cue::spring,
                          Cue::pull, Cue::hurl, Cue::change_plane}) {
        CAPTURE(spell(cue));
        CHECK(cues.contains(cue));
    }
}
