#include "engine/platform/controls.h"

#include "engine/platform/labels.h"

#include <map>

namespace afterglow {
namespace {

/// An axis counts from the first reading until it falls below the second, so it cannot flutter.
constexpr int axis_on = 14000;
constexpr int axis_off = 11000;
/// A trigger answers to a lighter touch, by this factor.
constexpr int trigger_lightness = 4;
/// The mouse aims for this long after it was last moved or pressed.
constexpr int pointing_ticks = 3 * ticks_per_second;
constexpr int moving_ticks = 4;

struct ClosePad {
    void operator()(SDL_GameController* pad) const { SDL_GameControllerClose(pad); }
};

struct Pad {
    std::unique_ptr<SDL_GameController, ClosePad> handle;
    std::bitset<action_count> by_button{};
    std::bitset<action_count> by_axis{};

    [[nodiscard]] std::bitset<action_count> down() const { return by_button | by_axis; }
    [[nodiscard]] int axis(SDL_GameControllerAxis which) const {
        return SDL_GameControllerGetAxis(handle.get(), which);
    }

    void add_aim(Actions& actions) const {
        const Point stick{axis(SDL_CONTROLLER_AXIS_RIGHTX), axis(SDL_CONTROLLER_AXIS_RIGHTY)};
        actions.stick = length_of(stick) > axis_on ? stick : actions.stick;
        for (const Action action : {Action::pull, Action::push}) {
            if (const auto index = static_cast<int>(action); by_axis[index]) {
                const int pressure = axis(layout.at(index).axis.axis);
                actions.strength =
                    std::clamp(pressure * Input::full_strength / SDL_JOYSTICK_AXIS_MAX + 1, 1,
                               Input::full_strength);
            }
        }
    }
};

bool binds(const Binding& binding, SDL_Scancode key) {
    return key != SDL_SCANCODE_UNKNOWN && std::ranges::count(binding.keys, key) > 0;
}

} // namespace

struct Controls::Devices {
    std::bitset<SDL_NUM_SCANCODES> keys;
    std::map<SDL_JoystickID, Pad> pads;
    SDL_JoystickID last_used = -1;
    Latch latch;
    bool interrupted = false;
    std::bitset<action_count> by_mouse;
    Point pointer;
    int pointing_left = 0;
    std::function<Point(Point)> to_picture = std::identity{};

    void on_click(const SDL_MouseButtonEvent& event) {
        pointer = {event.x, event.y};
        if (event.button == SDL_BUTTON_LEFT || event.button == SDL_BUTTON_RIGHT) {
            const Action action = event.button == SDL_BUTTON_LEFT ? Action::pull : Action::push;
            by_mouse[static_cast<int>(action)] = event.state == SDL_PRESSED;
            if (event.state == SDL_PRESSED) {
                latch.press(action);
                pointing_left = pointing_ticks;
            }
        }
    }

    void on_key(const SDL_KeyboardEvent& event) {
        const SDL_Scancode key = event.keysym.scancode;
        const bool down = event.state == SDL_PRESSED;
        if (event.repeat != 0) {
            return;
        }
        if (down && key == SDL_SCANCODE_RETURN && (event.keysym.mod & KMOD_ALT) != 0) {
            latch.press(Action::fullscreen);
            return;
        }
        keys[key] = down;
        for (const Binding& binding : layout) {
            if (down && binds(binding, key)) {
                latch.press(binding.action);
                last_used = -1;
            }
        }
    }

    /// Lets `change` update each action of a pad, and notes those that went down.
    template <class Change>
    void on_pad(SDL_JoystickID id, Change&& change) {
        const auto entry = pads.find(id);
        for (std::size_t i = 0; entry != pads.end() && i < action_count; ++i) {
            Pad& pad = entry->second;
            const bool was_down = pad.down()[i];
            change(pad, layout.at(i), i);
            if (pad.down()[i] && !was_down) {
                latch.press(layout.at(i).action);
                last_used = id;
            }
        }
    }

    void on_button(const SDL_ControllerButtonEvent& event) {
        on_pad(event.which, [&](Pad& pad, const Binding& binding, std::size_t action) {
            if (binding.button == event.button) {
                pad.by_button[action] = event.state == SDL_PRESSED;
            }
        });
    }

    void on_axis(const SDL_ControllerAxisEvent& event) {
        on_pad(event.which, [&](Pad& pad, const Binding& binding, std::size_t action) {
            if (binding.axis.axis == event.axis) {
                const bool is_trigger = event.axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT;
                const int threshold = (pad.by_axis[action] ? axis_off : axis_on) /
                                      (is_trigger ? trigger_lightness : 1);
                pad.by_axis[action] = event.value * binding.axis.direction > threshold;
            }
        });
    }

    void plug_in(int device) {
        if (SDL_GameController* pad = SDL_GameControllerOpen(device)) {
            pads[SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(pad))].handle.reset(pad);
        }
    }

    void take(const SDL_Event& event) {
        if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
            on_key(event.key);
        } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
            on_button(event.cbutton);
        } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
            on_click(event.button);
        } else if (event.type == SDL_MOUSEMOTION) {
            pointer = {event.motion.x, event.motion.y};
            pointing_left =
                event.motion.xrel != 0 || event.motion.yrel != 0 ? pointing_ticks : pointing_left;
        } else if (event.type == SDL_CONTROLLERAXISMOTION) {
            on_axis(event.caxis);
        } else if (event.type == SDL_CONTROLLERDEVICEADDED) {
            plug_in(event.cdevice.which);
        } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
            interrupted |= pads.erase(event.cdevice.which) > 0;
        } else if (event.type == SDL_WINDOWEVENT &&
                   event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            keys.reset();
            by_mouse.reset();
            interrupted = true;
        }
    }
};

Controls::Controls() : devices_{std::make_unique<Devices>()} {
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0"); // bind by position
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); // if this fails, the keyboard still works
}

Controls::~Controls() {
    devices_.reset();
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

bool Controls::poll() {
    bool open = true;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        open &= event.type != SDL_QUIT;
        devices_->take(event);
    }
    return open;
}

void Controls::set_view(std::function<Point(Point)> to_picture) {
    devices_->to_picture = std::move(to_picture);
}

Actions Controls::next_tick() {
    std::bitset<action_count> down;
    for (std::size_t i = 0; i < action_count; ++i) {
        down[i] = std::ranges::any_of(layout.at(i).keys, [&](SDL_Scancode key) {
            return key != SDL_SCANCODE_UNKNOWN && devices_->keys[key];
        });
    }
    for (const auto& entry : devices_->pads) {
        down |= entry.second.down();
    }
    Actions actions = devices_->latch.next(down | devices_->by_mouse);
    for (const auto& entry : devices_->pads) {
        entry.second.add_aim(actions);
    }
    if (devices_->pointing_left > 0) {
        actions.pointer = devices_->to_picture(devices_->pointer);
        actions.pointer_moves = devices_->pointing_left > pointing_ticks - moving_ticks;
        devices_->pointing_left -= devices_->by_mouse.any() && !actions.pointer_moves ? 0 : 1;
    }
    actions.interrupted = std::exchange(devices_->interrupted, false);
    return actions;
}

std::string Controls::label(Action action) const {
    const Binding& binding = layout.at(static_cast<int>(action));
    if (const auto pad = devices_->pads.find(devices_->last_used); pad != devices_->pads.end()) {
        const auto type = SDL_GameControllerGetType(pad->second.handle.get());
        if (const std::string_view label = pad_label(binding, type); !label.empty()) {
            return std::string{label};
        }
    }
    return key_label(binding.keys.front());
}

} // namespace afterglow
