#pragma once

#include "engine/physics/outline.h"
#include "engine/world/world.h"

/// \file
/// One tick of Box2D. Its world is built anew each time from these whole and fixed-point numbers,
/// so they are all the state that there is, and a save or a rewind restores it exactly.

namespace afterglow {

/// No loose thing goes faster along either axis, in pixels a tick.
constexpr Fixed top_rigid_speed = 7;

struct RigidBody {
    Guid guid = 0;
    /// Null for a platform or the hero, which loose things cannot move.
    const RigidPart* part = nullptr;
    Point size{};
    Vec2 centre{};
    Vec2 velocity{};
    /// In degrees, clockwise.
    Fixed angle{};
    Fixed spin{};
    Plane plane = Plane::back;
    /// A platform that stops only what comes from above.
    bool one_way = false;
    bool meets_hero = false;
    /// Downward momentum from a rider, and how far right of the centre it bears.
    Fixed load{};
    Fixed load_offset{};
    /// The speed of the belt that it lies on.
    Fixed belt{};
    /// Set by the step.
    bool touched = false;
};

/// Moves the loose bodies by their velocities, and lets them collide. `impulses` holds those of the
/// last tick, and is replaced by this one's.
void step_rigid_bodies(const Outline& outline, std::span<RigidBody> bodies,
                       std::vector<Impulse>& impulses);

} // namespace afterglow
