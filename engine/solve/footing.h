#pragma once

#include "engine/physics/solids.h"
#include "engine/solve/lore.h"

#include <unordered_map>

/// \file
/// Names for the places where the hero can stay, and for the state of a room's machinery.

namespace afterglow {

/// A whole floor that can be walked along, a platform, or one tile of anything else. 0 is none.
using Perch = std::uint64_t;

/// Set in a perch that is one tile.
constexpr Perch tile_perch_bit = 2;

/// Standing, holding on or afloat, and in control.
[[nodiscard]] inline bool is_steady(const World& world) {
    const Hero& hero = world.hero;
    return hero.fate == Fate::running && !hero.vitals.is_helpless() &&
           (hero.body.contacts.floor || hero.body.grip != Grip::none || hero.swims);
}

/// Finds perches, and remembers the floors that it has walked.
class Footing {
public:
    explicit Footing(const Content& content) : content_{content} {}

    /// 0 unless the hero is steady.
    [[nodiscard]] Perch perch_of(const World& world);

    /// For a hero who is steady in this box, and not on an entity.
    [[nodiscard]] Perch perch_at(Id<Room> room, Plane plane, const Box& box);

    /// Names the way by which the hero has just come into a room: by the perch that it
    /// leads to, or else by the part of the room's edge. Adds its work to `steps`.
    [[nodiscard]] Perch gate_of(const World& world, std::int64_t& steps);

private:
    /// The perch that holding the input leads to, if any, and its height.
    [[nodiscard]] std::pair<Perch, int> landing_of(World world, Input input, std::int64_t& steps);
    [[nodiscard]] bool is_plain_floor(Id<Room> room, const Solids& solids, const Box& box) const;
    [[nodiscard]] std::span<const Block> fixtures_of(Id<Room> room);

    const Content& content_;
    std::unordered_map<std::uint64_t, Perch> floors_;
    std::map<int, std::vector<Block>> fixtures_;
};

/// How the active room's doors, switches, loose things and tiles stand, roughly.
[[nodiscard]] std::uint64_t circumstances_of(const Lore& lore, const World& world);

} // namespace afterglow
