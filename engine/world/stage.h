#pragma once

#include "engine/world/world.h"

namespace afterglow {

/// Something to play from a start to a goal: a course, or a lone room.
struct Stage {
    Id<Course> course{};
    Id<Room> room{};
    /// For a room of a map that has no goal of its own: the next room, which counts as the goal.
    Id<Room> exit{};
    std::vector<Id<Gear>> gear{};

    friend bool operator==(const Stage&, const Stage&) = default;
};

[[nodiscard]] Stage course_stage(const Content& content, Id<Course> course);
[[nodiscard]] Stage room_stage(const Content& content, Id<Room> room);

/// The stage with the named gear in place of its own.
[[nodiscard]] Result<Stage> with_gear(const Content& content, Stage stage,
                                      const std::vector<std::string_view>& names);

/// What the pack or file that was asked for offers to play: its courses, or else the first room
/// of each of its maps, or else its rooms that have a start. A file of none of these offers the
/// courses of the pack beneath it.
[[nodiscard]] std::vector<Stage> stages_of(const Content& content);

[[nodiscard]] inline Mode mode_of(const Content& content, const Stage& stage) {
    return stage.course ? content[stage.course].mode : Mode::speedrun;
}

[[nodiscard]] const std::string& id_of(const Content& content, const Stage& stage);

/// The room's start, or else its first checkpoint in the file, or null.
[[nodiscard]] const Placement* spawn_of(const Content& content, Id<Room> room);

/// The World before the first tick. The room needs a `spawn_of`.
[[nodiscard]] World start_world(const Content& content, const Stage& stage);

/// The same, from any start or checkpoint of the stage's room.
[[nodiscard]] World start_world(const Content& content, const Stage& stage, const Placement& spawn);

/// Leaves the hero at rest on `spawn`, in full health.
void put_hero_at(const Content& content, World& world, const Placement& spawn);

/// Brings the hero back in full health, and the enemies too. All that is owned stays, except
/// boosts.
void return_to_checkpoint(const Content& content, World& world);

} // namespace afterglow
