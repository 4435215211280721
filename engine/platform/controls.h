#pragma once

#include "engine/platform/actions.h"
#include <functional>

#include <memory>

namespace afterglow {

/// The keyboard and every game pad, which may come and go at any time.
class Controls {
public:
    /// Needs an open Window.
    Controls();
    ~Controls();
    Controls(const Controls&) = delete;
    Controls& operator=(const Controls&) = delete;

    /// Takes in all that has happened since the last call. False once the player has closed the
    /// window or the program has been told to stop.
    [[nodiscard]] bool poll();

    /// Says how a place in the window, in the desktop's units, becomes one in the picture.
    void set_view(std::function<Point(Point)> to_picture);

    /// Call once for each tick.
    [[nodiscard]] Actions next_tick();

    /// What is printed on the action's control: on the pad if that was used last, and otherwise on
    /// the key in the player's own keyboard layout.
    [[nodiscard]] std::string label(Action action) const;

private:
    struct Devices;
    std::unique_ptr<Devices> devices_;
};

} // namespace afterglow
