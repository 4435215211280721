#pragma once

#include "engine/world/events.h"
#include "engine/world/world.h"

namespace afterglow {

/// Follows the hero within a room, and slides between rooms. It is placed as a whole number of
/// pixels from the hero, so the two never shake against each other.
class Camera {
public:
    Camera(const Content& content, const World& world);

    /// Call once for each tick.
    void follow(const World& world, const Events& events);

    /// The top left of the screen, on the map.
    [[nodiscard]] Point corner() const { return corner_; }
    /// How much of a slide is still to go, from 1 down to 0.
    [[nodiscard]] float slide_left() const;

private:
    void snap(const World& world);
    void track(const World& world, const Events& events);
    [[nodiscard]] int look_down(const World& world) const;
    [[nodiscard]] Point framed(const World& world) const;

    const Content* content_;
    Point corner_;
    /// Where it looks: this far ahead of the hero, and this far below `level_`.
    Point lead_;
    /// What `lead_.y` is easing toward.
    int aim_ = 0;
    /// The height that it follows: that of the ground, not of each jump.
    int level_ = 0;
    Point last_feet_;
    /// The hero has kicked off a wall, and has not yet landed or fallen well below it.
    bool climbing_ = false;
    int kicked_at_ = 0;
    Point slide_from_;
    int slide_ticks_ = 0;
};

} // namespace afterglow
