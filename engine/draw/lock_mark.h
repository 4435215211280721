#pragma once

#include "engine/draw/draw_list.h"
#include "engine/world/world.h"

namespace afterglow {

/// The marker on the magnet that the hero is locked on to, and the beam to it.
class LockMark {
public:
    /// Call once for each tick. The marker glides from one magnet to the next.
    void follow(const Content& content, const World& world);
    void draw(DrawList& list, const Content& content, const World& world, int clock) const;

    /// On the map; nothing while there is no lock.
    [[nodiscard]] std::optional<Point> place() const { return place_; }

private:
    std::optional<Point> place_;
    Guid lock_ = 0;
    /// What is left of the glide.
    Point lag_;
};

} // namespace afterglow
