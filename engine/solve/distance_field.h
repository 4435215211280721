#pragma once

#include "engine/world/stage.h"

namespace afterglow {

/// A part of a room, in its pixels.
struct Area {
    Id<Room> room;
    Box box;
};

/// Whether a cell of the room is open on either plane, or will be once its tile has gone.
[[nodiscard]] bool may_be_open(const Content& content, const Room& room, Point cell);

/// How far each place of a room is from the nearest target, through open tiles, changes of plane
/// and the room's own warps, and as if one could fly.
class DistanceField {
public:
    /// For a place from which no target can be reached.
    static constexpr int cut_off = 1 << 20;

    /// A target may lie in the room's rim. The field goes no further than `reach` pixels from them.
    DistanceField(const Content& content, const Room& room, std::span<const Box> targets,
                  int reach = cut_off);

    /// From its middle, in pixels.
    [[nodiscard]] int distance(const Body& body) const;

private:
    std::vector<Grid<int>> planes_;
};

/// The goals that the room places, as far as they can be touched.
[[nodiscard]] std::vector<Box> goals_in(const Content& content, const Room& room);

/// Whether a run at the stage has anywhere to end.
[[nodiscard]] bool has_goal(const Content& content, const Stage& stage);

} // namespace afterglow
