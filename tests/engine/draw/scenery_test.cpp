#include "engine/draw/canvas.h"
#include "engine/draw/presenter.h"
#include "tests/support/landscape.h"

namespace {

Grid<ColourIndex> picture_of(const Scene& scene, bool with_hero = false) {
    Jolts jolts;
    Presenter presenter{scene.content, scene.world, jolts};
    DrawList list;
    const Box view = scene.content[scene.world.room].bounds();
    presenter.draw_view(list, scene.world, view, with_hero);
    Canvas canvas{view.size()};
    canvas.compose(list);
    return canvas.opaque();
}

/// How many pixels of the hero show.
int showing(const Scene& scene) {
    const auto with = picture_of(scene, true);
    const auto without = picture_of(scene);
    int count = 0;
    for_each_point(with.area(), [&](Point at) { count += with[at] != without[at] ? 1 : 0; });
    return count;
}

} // namespace

TEST_CASE("weak walls, secret passages and what they hide look just like plain wall") {
    const Scene plain{"....#### @..##### ########"};
    const Scene tricked{"....#W## @..W??W# ####W###",
                        R"(<entity type="gem" x="4" y="1"/><entity type="gem" x="6" y="1"/>)"};
    CHECK(picture_of(plain).cells() == picture_of(tricked).cells());
}

TEST_CASE("a broken wall is tiled as if it had been drawn with the hole") {
    Scene broken{"....#### @..WW### ########"};
    broken.world.holes = {{Plane::back, {3, 1}}, {Plane::back, {4, 1}}};
    CHECK(picture_of(broken).cells() == picture_of(Scene{"....#### @....### ########"}).cells());
}

TEST_CASE("a bridge hides the hero beneath it, and not the hero on it") {
    Scene scene{top_down("... ... .@.", "<front>\n###\n###\n###</front>")};
    CHECK(showing(scene) == 0);
    scene.world.hero.body.plane = Plane::front;
    CHECK(showing(scene) > 150);
}

TEST_CASE("seen from above, a tree hides the hero behind it and not in front") {
    Scene scene{top_down("..... ..... ..... ..... ..... ....@",
                         R"(<prop sprite="garden-tree" x="1" y="3"/>)")};
    const int whole = showing(scene);
    scene.put_feet_at({40, 48});
    CHECK(showing(scene) < whole / 4);
    scene.put_feet_at({40, 66});
    CHECK(showing(scene) > whole * 3 / 4);
}

TEST_CASE("seen from above, the hero looks different in each of four facings") {
    Scene scene{top_down("... ... .@.")};
    std::set<std::vector<ColourIndex>> pictures;
    for (const Point way : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
        scene.world.hero.body.head(way);
        pictures.insert(picture_of(scene, true).cells());
    }
    CHECK(pictures.size() == 4);
}

TEST_CASE("a stamp that is turned by a quarter has the same pixels, each in its new place") {
    const Sprite& sprite = bundled_content()[bundled_content().all<Sprite>().find("crawler")];
    const auto stamped = [&](std::int16_t turn) {
        DrawList list;
        list.begin_layer(Depth::actors);
        list.add({sprite.sheet.get(),
                  Box{0, 0, 20, 20}.moved(sprite.clips.front().corner),
                  {},
                  {},
                  false,
                  turn});
        Canvas canvas{{20, 20}};
        canvas.compose(list);
        return canvas.opaque();
    };
    const auto upright = stamped(0);
    const auto turned = stamped(90);
    for_each_point(upright.area(), [&](Point at) {
        REQUIRE(turned[{19 - at.y, at.x}] == upright[at]);
    });
}
