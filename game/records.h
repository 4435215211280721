#pragma once

#include "engine/replay/replay.h"

namespace afterglow::game {

/// A best run.
struct Record {
    int ticks = 0;
    Ghost ghost;
    /// It was set on another layout or under other rules, so its time does not compare.
    bool earlier = false;
};

/// The best runs at one stage. Each layout keeps a file of its own, so none is ever deleted.
class Records {
public:
    /// Files that cannot be read are reported and left alone.
    Records(const Content& content, const Stage& stage, const Path& user_folder,
            Diagnostics& faults);

    /// The best on this layout, or else the latest from an earlier one.
    [[nodiscard]] const std::optional<Record>& best() const { return best_; }

    /// Keeps a finished run if it beats the best. If it cannot be written, that is a fault, and
    /// it is still the best until the game is closed.
    void offer(const Replay& run, Diagnostics& faults);

private:
    Path file_;
    std::optional<Record> best_;
};

} // namespace afterglow::game
