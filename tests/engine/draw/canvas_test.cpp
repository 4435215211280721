#include "engine/draw/cast.h"
#include "engine/draw/grade.h"
#include "engine/draw/jolts.h"
#include "engine/draw/tiling.h"
#include "tests/support/scene.h"
#include "tests/support/stamps.h"

namespace {

constexpr Colour white{255, 255, 255};

ColourTable table_for(const Content& content, const Grade& grade) {
    ColourTable table;
    fill_colour_table(table, content, grade);
    return table;
}

/// What the rule in draw_list.h gives for one pixel, worked out alone.
ColourIndex opaque_index_at(const DrawList& list, Point at) {
    ColourIndex index = 0;
    for (std::size_t layer = 0; layer < list.layers().size(); ++layer) {
        for (const Stamp& stamp : list.stamps_of(layer)) {
            Point within = at + list.layers()[layer].camera - stamp.at;
            within.x = stamp.flipped ? stamp.source.width - 1 - within.x : within.x;
            const Point from = stamp.source.corner() + within;
            if (!stamp.source.contains(from) || stamp.ink.alpha < 255 ||
                stamp.sheet->alpha[from] < 255) {
                continue;
            }
            if (const std::uint16_t pixel = stamp.sheet->pixels[from];
                pixel != Sheet::transparent) {
                index = static_cast<ColourIndex>(
                    pixel >= Sheet::anchored
                        ? pixel - Sheet::anchored
                        : ((pixel & stamp.ink.shades) + stamp.ink.offset) % 256);
            }
        }
    }
    return index;
}

} // namespace

TEST_CASE("stamps of any size, place, flip and ink land on the right pixels") {
    Canvas canvas{{61, 47}};
    for_seeds(40, [&](Random& random) {
        const RandomArt art{random, canvas.opaque().area().size()};
        canvas.compose(art.list);
        int wrong = 0;
        for_each_point(canvas.opaque().area(), [&](Point at) {
            wrong += canvas.opaque()[at] == opaque_index_at(art.list, at) ? 0 : 1;
        });
        CHECK(wrong == 0);
    });
}

TEST_CASE("translucency blends in linear light, and an opaque pixel covers it") {
    ColourTable colours(palette_size);
    colours[1] = white;
    colours[2] = {9, 8, 7};
    DrawList list;
    list.begin_layer(Depth::actors);
    list.fill({0, 0, 3, 1}, Ink::flat(1, 128));
    list.fill({1, 0, 2, 1}, Ink::flat(1, 128));
    list.fill({2, 0, 1, 1}, Ink::flat(2));
    Canvas canvas{{4, 1}};
    canvas.compose(list);
    CHECK(develop(canvas, colours).cells() ==
          std::vector<Colour>{{188, 188, 188}, {225, 225, 225}, colours[2], {}});
    list.clear();
    list.begin_layer(Depth::actors);
    list.fill({3, 0, 1, 1}, Ink::flat(1, 128));
    canvas.compose(list);
    CHECK(develop(canvas, colours)[{0, 0}] == Colour{});
}

TEST_CASE("moods, cycling and washes change the colours that they should") {
    Content content = load_xml(R"(<mood id="red" tint="#ff0000" spares="flame"/>)");
    content.free_colours = {{10, 20, 30}};
    const auto first_of = [&](std::string_view ramp) {
        return content[content.all<Ramp>().find(ramp)].first;
    };
    const ColourTable plain = table_for(content, {});
    CHECK(std::equal(content.palette.begin(), content.palette.end(), plain.begin()));

    const ColourTable red = table_for(content, {.mood = content.all<Mood>().find("red")});
    CHECK(red[7] == Colour{plain[7].red, 0, 0});
    CHECK(red[first_of("flame") + 4] == plain[first_of("flame") + 4]);
    CHECK(red[palette_size] == Colour{10, 20, 30});

    const ColourTable later = table_for(content, {.clock = 14});
    CHECK(later[first_of("glint") + 1] == plain[first_of("glint")]);
    CHECK(later[first_of("moss")] == plain[first_of("moss")]);

    CHECK(std::ranges::count(table_for(content, {.wash = {white, 1}}), white) == palette_size + 1);
}

TEST_CASE("no more than three flashes begin in a second, and none when they are off") {
    const bool allowed = GENERATE(true, false);
    Jolts jolts;
    jolts.set_comfort({allowed, allowed});
    std::vector<int> onsets;
    bool shook = false;
    float last = 0;
    for (int tick = 0; tick < 600; ++tick) {
        jolts.tick();
        jolts.start_wash({white, 1}, 1 + tick % 30);
        jolts.start_shake(2);
        if (jolts.wash().strength > std::exchange(last, jolts.wash().strength)) {
            onsets.push_back(tick);
        }
        shook |= jolts.shake() != Point{};
    }
    CHECK(shook == allowed);
    CHECK(onsets.empty() != allowed);
    for (std::size_t i = 3; i < onsets.size(); ++i) {
        CHECK(onsets[i] - onsets[i - 3] > ticks_per_second);
    }
}

TEST_CASE("a platform is drawn as large as it is") {
    const Point size = GENERATE(Point{96, 16}, Point{48, 16}, Point{17, 5}, Point{1, 70});
    const Scene scene{"@.......", R"(<entity type="lift" id="it" x="1" y="0"><body width=")" +
                                      spell(size.x) + R"(" height=")" + spell(size.y) +
                                      R"("/></entity>)"};
    DrawList list;
    list.begin_layer(Depth::actors);
    draw_cast(list, scene.content, {scene.content[scene.world.room], scene.world.entities}, {});
    Box covered;
    int pixels = 0;
    for (const Stamp& stamp : list.stamps_of(0)) {
        covered = covered.joined({stamp.at.x, stamp.at.y, stamp.source.width, stamp.source.height});
        pixels += stamp.source.width * stamp.source.height;
    }
    CHECK(covered == scene.entity("it").body.box);
    CHECK(pixels == size.x * size.y);
}

TEST_CASE("auto-tiling gives corners, edges, inner corners, strip ends and frames") {
    const Content content = load_xml(room_xml("room", R"(
        ..........
        .###..===.
        .####.....
        .####..^..
        ..........
    )"));
    const auto drawn = [&](Point pixel, int clock = 0) {
        DrawList list;
        list.begin_layer(Depth::terrain);
        draw_tiles(list, content.tiles, content[content.own_rooms.front()].tiles,
                   {{tile_of(pixel.x), tile_of(pixel.y), 1, 1}, clock});
        Point cell{-1, -1};
        for (const Stamp& stamp : list.stamps_of(0)) {
            if (Box{stamp.at.x, stamp.at.y, stamp.source.width, stamp.source.height}.contains(
                    pixel)) {
                cell = {tile_of(stamp.source.x) % 4, tile_of(stamp.source.y)}; // whichever variant
            }
        }
        return cell;
    };
    CHECK(drawn({16, 16}) == Point{0, 0});
    CHECK(drawn({32, 16}) == Point{1, 0});
    CHECK(drawn({79, 63}) == Point{2, 2});
    CHECK(drawn({63, 32}) == Point{3, 0});
    CHECK(drawn({48, 47}) == Point{1, 1});
    CHECK(drawn({96, 16}) == Point{0, 11});
    CHECK(drawn({112, 16}) == Point{1, 11});
    CHECK(drawn({128, 16}) == Point{2, 11});
    CHECK(drawn({112, 48}, 25) == Point{2, 12});
}
