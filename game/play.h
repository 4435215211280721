#pragma once

#include "engine/draw/presenter.h"
#include "engine/replay/run.h"
#include "engine/save/rewind.h"
#include "game/records.h"
#include "game/studio.h"

namespace afterglow::game {

/// A stage being played, perhaps against the ghost of the best run. After a start, a load or a
/// rewind nothing moves until the first input.
class Play {
public:
    /// With a `script`, that is played instead of the player's input. It must outlive the play.
    Play(Studio& studio, const Stage& stage, std::optional<Record> rival, const Inputs* script);

    void tick(Input input);
    /// Goes back a little, instead of a tick.
    void rewind();
    /// Goes on from another moment.
    void resume(World world);
    /// Adds the layers from the backdrop to the foreground.
    void draw(DrawList& list);

    [[nodiscard]] const Run& run() const { return run_; }
    [[nodiscard]] const Presenter& presenter() const { return presenter_; }
    [[nodiscard]] const std::optional<Record>& rival() const { return rival_; }
    [[nodiscard]] int clock() const { return clock_; }
    /// Whether this happened in the last call of `tick`.
    [[nodiscard]] bool just_saw(Cue cue) const { return stepped_ && happened(run_.events(), cue); }

    [[nodiscard]] bool is_replay() const { return script_ != nullptr; }
    [[nodiscard]] bool is_race() const { return mode_ == Mode::speedrun; }
    [[nodiscard]] bool allows_practice() const { return mode_ != Mode::campaign && !is_replay(); }
    /// A race that has been rewound or loaded, and so sets no record.
    [[nodiscard]] bool is_practice() const { return is_race() && !run_.is_recorded(); }
    [[nodiscard]] bool is_waiting() const { return waiting_; }
    [[nodiscard]] bool is_rewinding() const { return rewinding_; }
    /// The goal has been reached, or the script has run out.
    [[nodiscard]] bool is_over() const;

    /// Ticks behind the rival on first coming into a room.
    [[nodiscard]] const News<int>& split() const { return split_; }
    [[nodiscard]] const News<Id<Room>>& arrival() const { return arrival_; }
    [[nodiscard]] const News<Id<Gear>>& find() const { return find_; }

private:
    void note_news();
    void go_to(World world);

    Studio& studio_;
    Mode mode_;
    Run run_;
    Presenter presenter_;
    Rewind past_;
    std::optional<Record> rival_;
    const Inputs* script_;
    bool waiting_;
    bool rewinding_ = false;
    bool stepped_ = false;
    int clock_ = 0;
    /// The ghost runs on after the hero has finished.
    int ghost_tick_ = 0;
    News<int> split_;
    News<Id<Room>> arrival_;
    News<Id<Gear>> find_;
};

} // namespace afterglow::game
