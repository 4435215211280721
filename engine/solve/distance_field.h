#pragma once

#include "engine/world/world.h"

namespace afterglow {

/// A part of a room, in its pixels.
struct Area {
    Id<Room> room;
    Box box;
};

/// Whether a cell of the room is open on either plane, or will be once its tile has gone.
[[nodiscard]] bool may_be_open(const Content& content, const Room& room, Point cell);

/// How far each place is from the nearest target, through open tiles and as if one could fly.
class DistanceField {
public:
    /// For a place from which no target can be reached.
    static constexpr int cut_off = 1 << 24;

    /// Spreads out from the targets, no further than `reach` pixels.
    DistanceField(const Content& content, const std::vector<Area>& targets, int reach = cut_off);

    /// In pixels.
    [[nodiscard]] int distance(Id<Room> room, Point pixel) const;

private:
    /// By room; empty for a room that the spread never came to.
    std::vector<Grid<int>> rooms_;
};

/// Where a run that is in this state would end.
[[nodiscard]] std::vector<Area> goals_of(const Content& content, const World& world);

} // namespace afterglow
