#include "engine/draw/presenter.h"
#include "engine/platform/crt.h"
#include "engine/platform/window.h"
#include "tests/support/scene.h"

namespace {

constexpr Point full_hd{1920, 1080};

class Tube {
public:
    explicit Tube(Point size, Point source = screen_box.size())
        : picture_{source}, screen_{size}, crt_{source} {}

    Picture show(const Picture& source, const CrtLook& look, int ticks = 60) {
        picture_.texture().upload(source.area(), source.cells().data());
        viewport = viewport_of(look, source.area().size(), screen_.surface().size);
        crt_.show(picture_, look, ticks, screen_.surface(), viewport);
        return read_back(screen_.surface(), Rows::bottom_first);
    }

    Box viewport;

private:
    std::unique_ptr<Window> window_ = Window::open_offscreen().value();
    Target picture_;
    Target screen_;
    Crt crt_;
};

Picture flat(std::uint8_t level) {
    return Picture{screen_box, {level, level, level}};
}

Picture game_picture() {
    const Scene scene{first_gap};
    Jolts jolts;
    DrawList list;
    Presenter{scene.content, scene.world, jolts}.draw(list, scene.world);
    Canvas canvas;
    canvas.compose(list);
    ColourTable colours;
    fill_colour_table(colours, scene.content, {});
    return develop(canvas, colours);
}

double light_of(Colour colour) {
    const auto& linear = gamma_tables().to_linear;
    return (0.2126 * linear.at(colour.red) + 0.7152 * linear.at(colour.green) +
            0.0722 * linear.at(colour.blue)) /
           Gamma::levels;
}

double mean_light(const Picture& picture, const Box& area) {
    double sum = 0;
    for_each_point(area, [&](Point at) { sum += light_of(picture[at]); });
    return sum / area.width / area.height;
}

/// The glass of a viewport, less its curved rim.
Box glass_of(const Box& viewport, const CrtLook& look) {
    const int rim = static_cast<int>(look.bezel) * viewport.height /
                    (screen_height + 2 * static_cast<int>(look.bezel));
    return {viewport.x + rim * 8 / 7, viewport.y + rim, viewport.width - 2 * rim * 8 / 7,
            viewport.height - 2 * rim};
}

/// How far the light varies across a flat picture once lines and stripes are blurred away, as a
/// share of its mean. What is left is moire.
double banding(const Picture& picture, const Box& area) {
    const int line = area.height / 180 + 1;
    const int reach = 3 * line;
    double least = 1;
    double most = 0;
    for (Point at{area.x, area.y}; at.y < area.bottom();
         at = at.x + 97 < area.right() ? at + Point{97, 0} : Point{area.x, at.y + line}) {
        double sum = 0;
        double weights = 0;
        for (int dy = -reach; dy <= reach; ++dy) {
            const double weight = std::exp(-0.5 * dy * dy / (line * line));
            sum += weight * mean_light(picture, {at.x, at.y + dy, 6, 1});
            weights += weight;
        }
        least = std::min(least, sum / weights);
        most = std::max(most, sum / weights);
    }
    return (most - least) / most;
}

} // namespace

TEST_CASE("with the CRT off, each pixel becomes a square block of its own colour") {
    const Picture source = game_picture();
    Tube tube{{1000, 700}};
    const Picture picture = tube.show(source, look_of(CrtPreset::off));
    REQUIRE(tube.viewport == Box{116, 14, 768, 672});
    int wrong = 0;
    for_each_point(picture.area(), [&](Point at) {
        wrong +=
            picture[at] == (tube.viewport.contains(at) ? source[(at - tube.viewport.corner()) / 3]
                                                       : Colour{})
                ? 0
                : 1;
    });
    CHECK(wrong == 0);
}

TEST_CASE("the default look is about as bright as no CRT") {
    const Picture source = GENERATE(game_picture(), flat(40), flat(128), flat(255));
    Tube tube{full_hd};
    const CrtLook look = look_of(default_crt);
    const Picture picture = tube.show(source, look);
    const double ratio =
        mean_light(picture, glass_of(tube.viewport, look)) / mean_light(source, screen_box);
    CHECK(ratio > 0.88);
    CHECK(ratio < 1.12);
}

TEST_CASE("no look shows moire at 720p, 1080p or 4K") {
    const Point size = GENERATE(Point{1280, 720}, full_hd, Point{3840, 2160});
    Tube tube{size};
    for (const CrtPreset preset : {CrtPreset::clean, CrtPreset::monitor, CrtPreset::tv}) {
        for (const int level : {70, 150, 230}) {
            const Picture picture =
                tube.show(flat(static_cast<std::uint8_t>(level)), look_of(preset));
            CAPTURE(size.y, spell(preset), level);
            CHECK(banding(picture, tube.viewport.grown(-size.y / 8)) < 0.025);
        }
    }
}

TEST_CASE("the measure of moire does see hard-edged scanlines that beat") {
    Picture picture{{0, 0, 1280, 720}};
    for_each_point(picture.area(), [&](Point at) {
        picture[at] =
            std::fmod(at.y / 3.05, 1) < 0.5 ? Colour{170, 170, 170} : Colour{120, 120, 120};
    });
    CHECK(banding(picture, picture.area().grown(-90)) > 0.1);
}

TEST_CASE("every effect of the tv changes the picture") {
    const Picture source = game_picture();
    Tube tube{{960, 720}};
    const auto after_white = [&](const CrtLook& look) {
        tube.show(flat(255), look);
        return tube.show(source, look, 4).cells();
    };
    const CrtLook tv = look_of(CrtPreset::tv);
    const std::vector<Colour> whole = after_white(tv);
    REQUIRE((after_white(tv) == whole));
    for (const auto effect :
         {&CrtLook::pixel_ratio, &CrtLook::sharpness, &CrtLook::bleed, &CrtLook::artefacts,
          &CrtLook::saturation, &CrtLook::bloom, &CrtLook::barrel, &CrtLook::softness,
          &CrtLook::scanlines, &CrtLook::mask, &CrtLook::bezel, &CrtLook::reflection}) {
        CrtLook without = tv;
        without.*effect = CrtLook{}.*effect;
        CHECK((after_white(without) != whole));
    }
    CrtLook without = tv;
    without.persistence = {};
    CHECK((after_white(without) != whole));
}

TEST_CASE("the afterglow fades by time and not by frames, down to true black") {
    Tube tube{{320, 240}};
    const CrtLook tv = look_of(CrtPreset::tv);
    const Point middle{160, 120};
    tube.show(flat(255), tv);
    const Colour at_once = tube.show(flat(0), tv, 3)[middle];
    tube.show(flat(255), tv);
    tube.show(flat(0), tv, 1);
    tube.show(flat(0), tv, 1);
    const Colour by_steps = tube.show(flat(0), tv, 1)[middle];
    CHECK(at_once.red > 2 * at_once.blue);
    CHECK(std::abs(at_once.red - by_steps.red) <= 2);
    for (int tick = 0; tick < 20; ++tick) {
        tube.show(flat(0), tv, 1);
    }
    CHECK(tube.show(flat(0), tv, 1)[middle] == Colour{});
}

TEST_CASE("a one-pixel stroke keeps its contrast under the default look, at any picture width") {
    const int width = GENERATE(256, 320);
    Picture source{{0, 0, width, screen_height}, {20, 20, 20}};
    for_each_point({0, 0, width / 2, screen_height}, [&](Point at) {
        source[{2 * at.x, at.y}] = {255, 255, 255};
    });
    Tube tube{{1280, 720}, source.area().size()};
    const Picture picture = tube.show(source, look_of(default_crt));
    CHECK(mean_light(picture, {641, 340, 1, 40}) > 8 * mean_light(picture, {638, 340, 1, 40}));
}
