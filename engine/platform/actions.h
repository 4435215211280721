#pragma once

#include "engine/world/input.h"
#include <optional>

#include <bitset>

namespace afterglow {

/// All that a key or pad button can mean. The first are the buttons of play, in the same order.
enum class Action : std::uint8_t {
    left,
    right,
    up,
    down,
    jump,
    attack,
    toss,
    swap,
    use,
    pull,
    push,
    confirm,
    back,
    pause,
    restart,
    map,
    inventory,
    rewind,
    quick_save,
    quick_load,
    editor,
    inspect,
    fullscreen,
};

constexpr std::size_t action_count = static_cast<std::size_t>(Action::fullscreen) + 1;

constexpr Action action_of(Button button) {
    return static_cast<Action>(button);
}

static_assert(action_of(spellings(Button{}).back().value) == Action::push);

/// What the player is doing in one tick.
struct Actions {
    std::bitset<action_count> held;
    std::bitset<action_count> pressed;
    /// The window lost the keyboard or a pad was unplugged, so play should pause.
    bool interrupted = false;
    /// The way that the right stick leans, if it does.
    Point stick{};
    /// Where the mouse is in the picture, if it has been used lately.
    std::optional<Point> pointer{};
    /// It is being moved, and is not just held still while the picture scrolls.
    bool pointer_moves = false;
    /// How hard a pull or a push is pressed.
    int strength = Input::full_strength;

    [[nodiscard]] bool was_pressed(Action action) const {
        return pressed[static_cast<int>(action)];
    }

    [[nodiscard]] Input input() const {
        Input input;
        for (const auto& spelling : spellings(Button{})) {
            if (held[static_cast<int>(spelling.value)]) {
                input.set(spelling.value);
            }
        }
        return input;
    }
};

/// Shares presses out among ticks. However short a tap, it is held for a tick; however quick two
/// are, a tick of release lies between them.
class Latch {
public:
    void press(Action action) {
        int& waiting = waiting_.at(static_cast<int>(action));
        waiting = std::min(waiting + 1, most_waiting);
    }

    /// The next tick's actions, given what is down at this moment.
    [[nodiscard]] Actions next(std::bitset<action_count> down) {
        Actions actions;
        for (std::size_t i = 0; i < action_count; ++i) {
            actions.pressed[i] = waiting_.at(i) > 0 && !held_[i];
            actions.held[i] = waiting_.at(i) > 0 ? actions.pressed[i] : down[i];
            waiting_.at(i) -= actions.pressed[i] ? 1 : 0;
        }
        held_ = actions.held;
        return actions;
    }

private:
    /// More than this can pile up only while the game is stalled.
    static constexpr int most_waiting = 8;

    std::array<int, action_count> waiting_{};
    std::bitset<action_count> held_;
};

} // namespace afterglow
