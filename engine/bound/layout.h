#pragma once

#include "engine/bound/bitmap.h"
#include "engine/bound/furniture.h"

namespace afterglow {

/// Where the top left corner of the hero's box can be in one room, and what it meets there.
struct Layout {
    /// The side of the squares that a room is worked through in, and how far work in one can stray.
    static constexpr int chunk = Bitmap::word_bits;
    static constexpr Point margin{32, 40};

    /// The chunks cover this. Each bitmap covers the margin round it too.
    Box area;

    // For the real hero:
    Bitmap open;
    /// Open, and not sure to kill.
    Bitmap safe;
    Bitmap peril;
    /// A jump can be made from these.
    Bitmap foothold;
    Bitmap wall;
    /// Where the hero can stay without the help of any entity.
    Bitmap rest;

    // For the bound's hero, with its lag:
    Bitmap passable;
    Bitmap alive;
    /// Where each phase of a flight can start again.
    Bitmap zone;
    /// Where a step aside may also go up or down, and where the hero may be slipped to.
    Bitmap slope;
    Bitmap corner;
    Bitmap mouth;

    /// Those of the furniture and of the tiles, with areas that hold the hero's corner.
    std::vector<Launcher> launchers;
    /// The rooms of its map that work in it can stray into.
    std::vector<Id<Room>> near_rooms;
    bool is_free = false;
};

/// The places of the corner of a hero of this size that overlap `box`.
[[nodiscard]] constexpr Box touching(const Box& box, Point size) {
    return {box.x - size.x + 1, box.y - size.y + 1, box.width + size.x - 1,
            box.height + size.y - 1};
}

/// `holes` are tiles that are gone for good.
[[nodiscard]] Layout lay_out(const Content& content, const Room& room, const Powers& powers,
                             const Furniture& furniture, std::span<const TileChange> holes);

/// What lends this speed to a hero who jumps from `box` or soon after leaving it. A hero who can
/// hop under a low ceiling gains it anew at each hop.
[[nodiscard]] Launcher lender(const Powers& powers, const Box& box, Vec2 speed, bool has_headroom);

/// Whether the tiles leave room for the shortest jump from anywhere on top of `box`.
[[nodiscard]] bool has_headroom(const Content& content, const Room& room, const Powers& powers,
                                const Box& box);

} // namespace afterglow
