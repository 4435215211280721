#include "engine/base/pacer.h"
#include "engine/draw/presenter.h"
#include "tests/support/scene.h"

namespace {

/// A room of this size, open above its floor, with the start at `start`.
std::string tall_hall(Point size, Point start, int floor) {
    std::string picture;
    for_each_point({0, 0, size.x, size.y}, [&](Point at) {
        picture += at.x == 0 ? "\n" : "";
        picture += at == start ? '@' : (at.y >= floor ? '#' : '.');
    });
    return picture;
}

struct Watched {
    Scene scene;
    Jolts jolts;
    Presenter presenter{scene.content, scene.world, jolts};

    explicit Watched(std::string_view source, std::string_view entities = {})
        : scene{source, entities} {
        scene.watch = [this] { presenter.follow(scene.world, scene.events); };
    }

    [[nodiscard]] Box view() const { return screen_box.moved(presenter.camera().corner()); }
    [[nodiscard]] Point hero_on_screen() const { return presenter.hero().feet - view().corner(); }
};

} // namespace

TEST_CASE("the hero does not shake against the camera, and is as fast, at any refresh rate") {
    const int hertz = GENERATE(50, 60, 75, 144);
    Watched watched{"<content><tuning><run speed=\"1.75\"/></tuning>" +
                    room_xml("hall", tall_hall({80, 14}, {20, 11}, 12)) + "</content>"};
    watched.scene.hold({Button::right}, 10);
    const Point on_screen = watched.hero_on_screen();
    const int start = watched.scene.feet().x;
    Pacer pacer;
    for (int frame = 0; frame < 4 * hertz; ++frame) {
        watched.scene.hold({Button::right}, pacer.advance(Pacer::Duration{1000000000 / hertz}));
        REQUIRE(watched.hero_on_screen() == on_screen);
    }
    CHECK(std::abs(watched.scene.feet().x - start - 420) <= 2);
    CHECK(on_screen.x < screen_width / 2 - 16); // it looks ahead
}

TEST_CASE("the hero does not shake against the camera on a lift") {
    Watched watched{
        tall_hall({60, 60}, {20, 40}, 59),
        R"(<entity type="lift" x="19" y="41"><platform to-x="13" to-y="-21" ticks="173"/></entity>)"};
    watched.scene.wait(28);
    const Point on_screen = watched.hero_on_screen();
    for (int tick = 0; tick < 400; ++tick) {
        watched.scene.wait(1);
        REQUIRE(watched.hero_on_screen() == on_screen);
    }
}

TEST_CASE("an ordinary jump does not move the camera") {
    Watched watched{tall_hall({16, 60}, {8, 29}, 30)};
    const Box view = watched.view();
    for (int tick = 0; tick < 60; ++tick) {
        watched.scene.press(Button::jump);
        REQUIRE(watched.view() == view);
    }
}

TEST_CASE("the camera shows the landing before a drop, through a plank too") {
    std::string picture = tall_hall({30, 40}, {3, 19}, 27);
    picture.replace(20 * 31 + 1, 20, std::string(10, '#') + std::string(10, GENERATE('.', '=')));
    Watched watched{picture};
    CHECK(watched.view().bottom() < 27 * tile_size);
    watched.scene.hold_until({Button::right},
                             [](const Hero& hero) { return hero.body.box.x > 140; });
    watched.scene.wait(30);
    CHECK(watched.scene.hero().contacts.floor);
    CHECK(watched.view().bottom() > 27 * tile_size);
}

TEST_CASE("climbing a shaft, the camera shows what is above and not the floor far below") {
    std::string picture;
    for (int row = 0; row < 60; ++row) {
        picture += row == 59 ? "#.@.# #####" : "#...# ";
    }
    Watched watched{picture};
    watched.scene.give(grip);
    for (int kick = 0; kick < 12; ++kick) {
        const Button way = kick % 2 == 0 ? Button::right : Button::left;
        watched.scene.hold({way, Button::jump}, 22);
        watched.scene.hold({way}, 1);
        CHECK(watched.hero_on_screen().y > 80);
    }
    CHECK(watched.scene.count(Cue::wall_jump) == 11);
}

TEST_CASE("the camera slides to the next room and ends wholly inside it") {
    Watched watched{
        "<content>" + room_xml("a", tall_hall({16, 14}, {12, 11}, 12)) +
        room_xml("b", tall_hall({40, 20}, {9, 9}, 18)) +
        R"(<map id="m"><place room="a" x="0" y="0"/><place room="b" x="16" y="-6"/></map></content>)"};
    for (int tick = 0; tick < 55; ++tick) {
        const int x = watched.view().x;
        watched.scene.hold({Button::right}, 1);
        REQUIRE(watched.view().x >= x);
        REQUIRE(watched.view().x <= x + 24);
    }
    CHECK(watched.view() == screen_box.moved({screen_width, 0}));
}

TEST_CASE("in random play the camera keeps inside the room and the hero on the screen") {
    for_seeds(15, [](Random& random) {
        std::string picture = tall_hall({40, 60}, {20, 3}, 59);
        for (char& letter : picture) {
            letter = letter == '.' && random.between(0, 15) == 0 ? '#' : letter;
        }
        Watched watched{picture};
        watched.scene.give(grip);
        for (const Input input : random_inputs(random, 2000)) {
            const Point before = watched.view().corner();
            watched.scene.hold(input, 1);
            const Box view = watched.view();
            const Point moved = view.corner() - before;
            REQUIRE((Box{0, 0, 640, 960}.clipped(view) == view && std::abs(moved.x) < 8 &&
                     std::abs(moved.y) < 16 &&
                     (view.contains(watched.scene.hero().box.centre()) ||
                      watched.scene.hero().box.y < 0)));
        }
    });
}

TEST_CASE("the camera keeps both the hero and the magnet in view through a long swing") {
    std::string picture = "@................... ";
    for (int row = 0; row < 30; ++row) {
        picture += "#................... ";
    }
    Scene scene{picture, R"(<entity type="magnet" id="it" x="10" y="10"/>)"};
    scene.give("magnet");
    scene.put_feet_at({60, 190});
    Camera camera{scene.content, scene.world};
    scene.watch = [&] {
        camera.follow(scene.world, scene.events);
        const Box view = screen_box.moved(camera.corner()).grown(-24);
        REQUIRE(view.contains(scene.hero().box.centre()));
        REQUIRE(scene.entity("it").body.box.y > view.y + 8);
    };
    scene.hold({Button::pull, Button::down}, 200);
    CHECK(scene.world.hero.force == Force::pull);
}
