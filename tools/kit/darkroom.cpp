#include "tools/kit/darkroom.h"

#include "engine/platform/command_line.h"

#include <fmt/core.h>

namespace afterglow::kit {
namespace {

constexpr int tube_zoom = 4;
constexpr int largest_tube_side = 8192;

Point size_with_tube(Point source, const CrtLook& look) {
    const int height = (source.y + 2 * static_cast<int>(look.bezel)) * tube_zoom;
    return viewport_of(look, source, {largest_tube_side, std::min(height, largest_tube_side)})
        .size();
}

Picture enlarged(const Picture& source, Point size, const Box& viewport) {
    Picture picture{{0, 0, size.x, size.y}};
    for_each_point(viewport, [&](Point at) {
        const Point from = at - viewport.corner();
        picture[at] = source[{from.x * source.area().width / viewport.width,
                              from.y * source.area().height / viewport.height}];
    });
    return picture;
}

} // namespace

Picture expose(const Content& content, const DrawList& list, const Grade& grade, Point size) {
    Canvas canvas{size};
    canvas.compose(list);
    ColourTable colours;
    fill_colour_table(colours, content, grade);
    return develop(canvas, colours);
}

Darkroom::Darkroom(Point source, CrtPreset preset, std::optional<Point> size)
    : look_{look_of(preset)}, size_{size.value_or(look_.simulated ? size_with_tube(source, look_)
                                                                  : source)} {
    if (!look_.simulated) {
        return;
    }
    if (std::max(source.x, source.y) > largest_tube_side / 2) {
        throw wrong_call(
            fmt::format("--crt takes up to {} pixels each way, and this is {}x{}; pick "
                        "one room with --room",
                        largest_tube_side / 2, source.x, source.y));
    }
    auto window = Window::open_offscreen();
    if (!window) {
        throw Refusal{exit_fault, fmt::format("error: --crt: {}\n", window.error())};
    }
    // NOLINTNEXTLINE(modernize-make-unique): it cannot initialise an aggregate
    tube_.reset(new Tube{std::move(*window), Target{source}, Target{size_}, Crt{source}});
}

Picture Darkroom::print(const Picture& picture, int ticks) {
    const Box viewport = viewport_of(look_, picture.area().size(), size_);
    if (!tube_) {
        return size_ == picture.area().size() ? picture : enlarged(picture, size_, viewport);
    }
    tube_->picture.texture().upload(picture.area(), picture.cells().data());
    tube_->crt.show(tube_->picture, look_, ticks, tube_->screen.surface(), viewport);
    return read_back(tube_->screen.surface(), Rows::bottom_first);
}

} // namespace afterglow::kit
