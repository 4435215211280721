#pragma once

#include "engine/save/slot.h"
#include "game/studio.h"

namespace afterglow::game {

/// The save slots of one stage, in a folder that no other stage, mode or pack shares. Whatever
/// goes wrong is told to the player and added to the studio's troubles.
class Saves {
public:
    /// A race has only the first, for the run that was left unfinished.
    static constexpr int slots = 3;

    Saves(Studio& studio, Stage stage);

    /// Slots count from 1.
    [[nodiscard]] Slot slot(int number) const;
    [[nodiscard]] Slot quick_slot(int number) const;

    /// The one that was saved last, or the first.
    [[nodiscard]] int latest() const;

    [[nodiscard]] Slot::Found load(const Slot& slot) const { return slot.load(studio_->troubles); }

    /// Tells the player how a write to the slot went, with `done` if it went well.
    bool report(const Slot& slot, const Result<>& result, std::string_view done) const;

private:
    Studio* studio_;
    Stage stage_;
    Path folder_;
};

} // namespace afterglow::game
