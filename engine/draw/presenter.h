#pragma once

#include "engine/draw/camera.h"
#include "engine/draw/jolts.h"
#include "engine/draw/lock_mark.h"
#include "engine/draw/particles.h"
#include "engine/draw/scenery.h"
#include "engine/world/pose.h"

namespace afterglow {

/// Turns a World, tick by tick, into pictures. It holds all that is seen but is not part of play:
/// the camera, particles and animation.
class Presenter {
public:
    /// Flashes and shakes go to `jolts`, which its owner ticks.
    Presenter(const Content& content, const World& world, Jolts& jolts);

    /// Call once for each tick, with no events if the World did not step.
    void follow(const World& world, const Events& events);

    /// Shows a moment that does not follow from the last, with no slide and no particles.
    void cut_to(const World& world);

    /// Adds the layers from the backdrop to the foreground.
    void draw(DrawList& list, const World& world, std::span<const Figure> ghosts = {});

    /// The same for any view of the map, with `ghosts` and particles left out.
    void draw_view(DrawList& list, const World& world, const Box& view, bool with_hero);

    [[nodiscard]] Grade grade(const World& world) const;
    [[nodiscard]] const Camera& camera() const { return camera_; }
    [[nodiscard]] const LockMark& lock_mark() const { return lock_mark_; }
    [[nodiscard]] const Figure& hero() const { return hero_; }

private:
    void answer(const Event& event, Point at);
    void pose_hero(const World& world, const Events& events);
    void draw_rooms(DrawList& list, const World& world, const Box& view, const Figure* hero,
                    std::span<const Figure> ghosts);
    void draw_plane(DrawList& list, const World& world, const Box& view, Plane plane,
                    const Figure* hero, std::span<const Figure> ghosts);

    const Content& content_;
    Jolts& jolts_;
    Camera camera_;
    Particles particles_;
    Scenery scenery_;
    LockMark lock_mark_;
    Figure hero_;
    int clock_ = 0;
    Id<Room> room_;
    std::vector<Entity> entities_;
    /// The room that the camera is sliding away from, as it last looked.
    Id<Room> old_room_;
    std::vector<Entity> old_entities_;
};

} // namespace afterglow
