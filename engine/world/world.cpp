#include "engine/world/world.h"

#include "engine/data/field_hasher.h"

namespace afterglow {

static_assert(std::is_trivially_copyable_v<Entity> && std::is_trivially_copyable_v<Hero>);

namespace {

std::uint64_t hash_of(const Content& content, const DormantRooms::Kept& kept) {
    FieldHasher hasher{content};
    hasher.add(kept.room);
    hasher.child("entity", kept.entities, "");
    hasher.child("hole", kept.holes, "");
    return hasher.value();
}

} // namespace

void DormantRooms::put(const Content& content, Kept kept) {
    hash += hash_of(content, kept);
    if (const auto old = std::ranges::find(rooms, kept.room, &Kept::room); old != rooms.end()) {
        hash -= hash_of(content, *old);
        *old = std::move(kept);
    } else {
        rooms.push_back(std::move(kept));
    }
}

const DormantRooms::Kept* DormantRooms::find(Id<Room> room) const {
    const auto found = std::ranges::find(rooms, room, &Kept::room);
    return found == rooms.end() ? nullptr : &*found;
}

std::uint64_t hash_of(const Content& content, const World& world) {
    FieldHasher hasher{content};
    visit_fields(world, hasher);
    hasher.add(world.flags.hash(content));
    hasher.add(world.dormant ? world.dormant->hash : 0);
    return hasher.value();
}

} // namespace afterglow
