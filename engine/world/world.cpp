#include "engine/world/world.h"

#include "engine/data/field_hasher.h"

namespace afterglow {

static_assert(std::is_trivially_copyable_v<Entity> && std::is_trivially_copyable_v<Hero>);

void GearSet::add(const Content& content, Id<Gear> gear) {
    if (has(gear)) {
        return;
    }
    owned_.set(gear.index);
    ++count_;
    hash_ += Hash{}.add(content[gear].id).value();
    for (const Ability ability : content[gear].grants) {
        abilities_.set(static_cast<int>(ability));
    }
}

const DormantRooms::Kept* DormantRooms::find(Id<Room> room) const {
    const auto found = std::ranges::find(rooms, room, &Kept::room);
    return found == rooms.end() ? nullptr : &*found;
}

std::uint64_t hash_of(const Content& content, const World& world) {
    FieldHasher hasher{content};
    visit_fields(world, hasher);
    hasher.add(world.gear.hash());
    hasher.add(world.dormant ? world.dormant->hash : 0);
    return hasher.value();
}

} // namespace afterglow
