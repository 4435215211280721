#include "engine/replay/fingerprint.h"

#include "engine/data/field_hasher.h"
#include "engine/world/rooms.h"

namespace afterglow {
namespace {

/// Hashes that are summed, so that the order of the gear or of the rooms in a file does not count.
std::uint64_t gear_print(const Content& content, Id<Gear> gear) {
    FieldHasher hasher{content};
    visit_fields(content[gear], hasher);
    return hasher.value();
}

std::uint64_t room_print(const Content& content, const Room& room, Point start) {
    FieldHasher hasher{content};
    visit_fields(room, hasher);
    const Box bounds = room.bounds_on_map().moved(Point{} - start);
    hasher.add(std::vector{bounds.x, bounds.y, bounds.width, bounds.height});
    hasher.add(room.shapes.cells());
    for (const Placement& placement : room.placements) {
        if (placement.parts.pickup && placement.parts.pickup->gear) {
            hasher.add(gear_print(content, placement.parts.pickup->gear));
        }
    }
    return hasher.value();
}

} // namespace

std::uint64_t fingerprint_of(const Content& content, const Stage& stage) {
    FieldHasher hasher{content};
    visit_fields(content.tuning, hasher);
    visit_fields(content.hero(), hasher);
    hasher.add(stage.room);
    hasher.add(stage.exit);
    std::uint64_t sum = 0;
    for (const Id<Gear> gear : stage.gear) {
        sum += gear_print(content, gear);
    }
    for (const Id<Room> room : rooms_joined_to(content, stage.room)) {
        sum += room_print(content, content[room], content[stage.room].origin);
    }
    hasher.add(sum);
    return hasher.value();
}

} // namespace afterglow
