#include "engine/solve/doorways.h"

namespace afterglow {
namespace {

constexpr int longest_walk_ticks = 30;

} // namespace

std::vector<Arrival> walks_out_of(const Lore& lore, Id<Room> room, const Facts& facts,
                                  std::int64_t& steps) {
    const Content& content = lore.content;
    const Box area = content[room].tiles.area();
    const Solids solids{tiles_of(content[room], Plane::back)};
    std::vector<Arrival> arrivals;
    for_each_point({0, 0, 2, area.height}, [&](Point side) {
        const int way = side.x == 0 ? -1 : 1;
        const Spot spot{{side.x * (area.width - 1), side.y}, {}};
        const Box box = Box::standing_at(spot.feet(tile_size), content.hero().body.size);
        if (is_blocked(solids, box.joined(box.moved({way * tile_size, 0}))) ||
            !is_supported(solids, box)) {
            return;
        }
        World world = world_with(content, lore.stage, room, lore[room].subjects, facts);
        world.hero.body.box = box;
        const Input input{way < 0 ? Button::left : Button::right};
        for (int tick = 0; tick < longest_walk_ticks && world.room == room; ++tick) {
            steps += play(content, world, std::array{input});
        }
        if (world.room != room && world.deaths == 0) {
            arrivals.push_back({world.room, world.pause_ticks, world.hero});
        }
    });
    return arrivals;
}

} // namespace afterglow
