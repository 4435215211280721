#include "tools/kit/still.h"

#include "engine/draw/presenter.h"
#include "engine/platform/command_line.h"
#include "engine/world/rooms.h"
#include "tools/kit/darkroom.h"

#include <fmt/core.h>

namespace afterglow::kit {
namespace {

constexpr std::int64_t most_pixels = std::int64_t{1} << 26U;

Picture draw_room(const Content& content, Id<Room> id, bool with_hero) {
    World world;
    with_hero &= spawn_of(content, id) != nullptr;
    if (with_hero) {
        world = start_world(content, {.room = id});
    } else {
        activate_room(content, world, id);
    }
    Jolts jolts;
    Presenter presenter{content, world, jolts};
    DrawList list;
    presenter.draw_view(list, world, content[id].bounds_on_map(), with_hero);
    return expose(content, list, presenter.grade(world), content[id].bounds().size());
}

} // namespace

Spread spread_of(const Content& content, std::span<const Id<Room>> rooms) {
    Spread spread;
    while (!rooms.empty()) {
        const Id<Map> map = content[rooms.front()].map;
        const auto end = std::find_if(rooms.begin() + 1, rooms.end(), [&](Id<Room> room) {
            return !map || content[room].map != map;
        });
        Box area;
        std::for_each(rooms.begin(), end,
                      [&](Id<Room> room) { area = area.joined(content[room].bounds_on_map()); });
        const int top = spread.size.y + (spread.corners.empty() ? 0 : tile_size);
        std::for_each(rooms.begin(), end, [&](Id<Room> room) {
            spread.corners[room.index] = content[room].origin - area.corner() + Point{0, top};
        });
        spread.size = {std::max(spread.size.x, area.width), top + area.height};
        rooms = rooms.subspan(end - rooms.begin());
    }
    if (std::int64_t{spread.size.x} * spread.size.y > most_pixels) {
        throw wrong_call(fmt::format("the picture would be {}x{}, over the limit of {} million "
                                     "pixels; choose a room with --room",
                                     spread.size.x, spread.size.y, most_pixels / 1000000));
    }
    return spread;
}

Picture draw_rooms(const Content& content, const Spread& spread, Id<Room> first) {
    Picture picture{{0, 0, spread.size.x, spread.size.y}};
    for (const auto& [index, corner] : spread.corners) {
        const Picture part = draw_room(content, {index}, index == first.index);
        for_each_point(part.area(),
                       [&, corner = corner](Point at) { picture[at + corner] = part[at]; });
    }
    return picture;
}

} // namespace afterglow::kit
