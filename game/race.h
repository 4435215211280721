#pragma once

#include "engine/draw/presenter.h"
#include "engine/replay/run.h"
#include "game/records.h"
#include "game/studio.h"

namespace afterglow::game {

/// Something shown for a while after it happened.
template <class Subject>
struct News {
    Subject subject{};
    int age = INT32_MAX / 2;
};

/// One try at a stage, against the ghost of the best. Nothing moves until the first input.
class Race {
public:
    /// With a `script`, that is played instead of the player's input. It must outlive the race.
    Race(Studio& studio, const Stage& stage, std::optional<Record> rival, const Inputs* script);

    void tick(Input input);
    /// Adds the layers from the backdrop to the foreground.
    void draw(DrawList& list);

    [[nodiscard]] const Run& run() const { return run_; }
    [[nodiscard]] const Presenter& presenter() const { return presenter_; }
    [[nodiscard]] const std::optional<Record>& rival() const { return rival_; }
    [[nodiscard]] bool is_replay() const { return script_ != nullptr; }
    [[nodiscard]] bool has_started() const { return run_.world().tick > 0; }
    /// The goal has been reached, or the script has run out.
    [[nodiscard]] bool is_over() const;

    /// Ticks behind the rival on first coming into a room.
    [[nodiscard]] const News<int>& split() const { return split_; }
    [[nodiscard]] const News<Id<Room>>& arrival() const { return arrival_; }
    [[nodiscard]] const News<Id<Gear>>& find() const { return find_; }

private:
    void note_news(const GearSet& gear_before);

    Studio& studio_;
    Run run_;
    Presenter presenter_;
    std::optional<Record> rival_;
    const Inputs* script_;
    /// The ghost runs on after the hero has finished.
    int ghost_tick_ = 0;
    News<int> split_;
    News<Id<Room>> arrival_;
    News<Id<Gear>> find_;
};

} // namespace afterglow::game
