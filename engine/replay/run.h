#pragma once

#include "engine/replay/replay.h"

namespace afterglow {

/// One try at a stage, recorded as it is played.
class Run {
public:
    /// The stage's room needs a `spawn_of`.
    Run(const Content& content, Stage stage);

    /// Plays one tick, unless the goal has been reached.
    void play(Input input);

    /// Goes on from another moment. That ends the recording, as the inputs no longer lead there.
    void resume(World world);

    [[nodiscard]] bool is_recorded() const { return recorded_; }
    [[nodiscard]] const Stage& stage() const { return stage_; }
    [[nodiscard]] const World& world() const { return world_; }
    /// Those of the last tick.
    [[nodiscard]] const Events& events() const { return events_; }
    [[nodiscard]] const Ghost& ghost() const { return ghost_; }
    [[nodiscard]] bool finished() const { return world_.hero.fate == Fate::goal; }

    /// The run so far, with its header and ghost. It must still be recorded.
    [[nodiscard]] Replay replay() const;

private:
    const Content* content_;
    Stage stage_;
    World world_;
    Events events_;
    Inputs inputs_;
    Ghost ghost_;
    bool recorded_ = true;
};

/// Plays all of `inputs`, through deaths, until they end or the goal is reached.
[[nodiscard]] Run play_through(const Content& content, const Stage& stage, const Inputs& inputs);

/// Plays a replay again, and gives its time if it reaches the goal and all that it claims is true.
[[nodiscard]] Result<int> verify(const Content& content, const Replay& replay);

} // namespace afterglow
