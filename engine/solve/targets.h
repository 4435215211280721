#pragma once

#include "engine/bound/bound.h"
#include "engine/solve/chart.h"

namespace afterglow {

/// Something that the bound does not rule out, and that a survey should get to.
struct Target {
    /// A `role` need only be touched; a `deed` must make some progress; a `drop` must be picked up.
    enum class Kind : std::uint8_t { goal, exit, role, deed, prize, quarry, drop };

    Kind kind;
    Box box;
    /// As `Survey::missed` names it.
    Guid guid = 0;
    bool is_tried = false;
    /// A search of its own has got to it.
    bool is_done = false;
};

/// The targets of one survey.
class Targets {
public:
    Targets(const Lore& lore, const World& start, const Chart& chart, const Survey& survey)
        : lore_{lore}, content_{lore.content}, start_{start}, room_{content_[start.room]},
          chart_{chart}, survey_{survey} {}

    std::vector<Target> all;

    void find(const Bound& bound);

    /// Whether the survey has got to it so far.
    [[nodiscard]] bool is_hit(const Target& target) const;
    /// Whether a search for it may end in this state.
    [[nodiscard]] bool is_reached(const Target& target, const World& world) const;

private:
    void find_exits(const Bound& bound, const Room& other);
    [[nodiscard]] bool is_worth_taking(const Lore::RoomLore::Role& role) const;
    void add_targets_of(const Lore::RoomLore::Role& role, const Bound& bound);

    const Lore& lore_;
    const Content& content_;
    const World& start_;
    const Room& room_;
    const Chart& chart_;
    const Survey& survey_;
};

/// To the room's goal or, if it has none, to a room that comes later on its map.
[[nodiscard]] Errand errand_onward(const Lore& lore, Id<Room> id);

} // namespace afterglow
