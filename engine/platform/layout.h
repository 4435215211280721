#pragma once

#include "engine/platform/actions.h"

#include <SDL.h>

/// \file
/// Which keys and pad controls mean what. Keys are bound by position, and named here as on a US
/// keyboard. For this folder only, as it includes SDL.

namespace afterglow {

/// A stick pushed one way, or a trigger.
struct PadAxis {
    SDL_GameControllerAxis axis = SDL_CONTROLLER_AXIS_INVALID;
    int direction = 0;
};

struct Binding {
    Action action{};
    /// The first is the one that prompts name.
    std::array<SDL_Scancode, 4> keys{};
    SDL_GameControllerButton button = SDL_CONTROLLER_BUTTON_INVALID;
    PadAxis axis{};
};

/// By Action. Actions that share a control are never wanted at the same time.
constexpr std::array<Binding, action_count> layout{{
    {Action::left,
     {SDL_SCANCODE_LEFT, SDL_SCANCODE_A},
     SDL_CONTROLLER_BUTTON_DPAD_LEFT,
     {SDL_CONTROLLER_AXIS_LEFTX, -1}},
    {Action::right,
     {SDL_SCANCODE_RIGHT, SDL_SCANCODE_D},
     SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
     {SDL_CONTROLLER_AXIS_LEFTX, 1}},
    {Action::up,
     {SDL_SCANCODE_UP, SDL_SCANCODE_W},
     SDL_CONTROLLER_BUTTON_DPAD_UP,
     {SDL_CONTROLLER_AXIS_LEFTY, -1}},
    {Action::down,
     {SDL_SCANCODE_DOWN, SDL_SCANCODE_S},
     SDL_CONTROLLER_BUTTON_DPAD_DOWN,
     {SDL_CONTROLLER_AXIS_LEFTY, 1}},
    {Action::jump, {SDL_SCANCODE_Z, SDL_SCANCODE_SPACE, SDL_SCANCODE_K}, SDL_CONTROLLER_BUTTON_A},
    {Action::attack, {SDL_SCANCODE_X, SDL_SCANCODE_J}, SDL_CONTROLLER_BUTTON_X},
    {Action::toss, {SDL_SCANCODE_C, SDL_SCANCODE_L}, SDL_CONTROLLER_BUTTON_B},
    {Action::swap, {SDL_SCANCODE_V, SDL_SCANCODE_H}, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
    {Action::use, {SDL_SCANCODE_F, SDL_SCANCODE_I}, SDL_CONTROLLER_BUTTON_Y},
    {Action::pull,
     {SDL_SCANCODE_Q, SDL_SCANCODE_U},
     SDL_CONTROLLER_BUTTON_INVALID,
     {SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1}},
    {Action::push,
     {SDL_SCANCODE_E, SDL_SCANCODE_O},
     SDL_CONTROLLER_BUTTON_INVALID,
     {SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1}},
    {Action::confirm,
     {SDL_SCANCODE_Z, SDL_SCANCODE_RETURN, SDL_SCANCODE_SPACE, SDL_SCANCODE_KP_ENTER},
     SDL_CONTROLLER_BUTTON_A},
    {Action::back, {SDL_SCANCODE_X}, SDL_CONTROLLER_BUTTON_B},
    {Action::pause, {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_P}, SDL_CONTROLLER_BUTTON_START},
    {Action::restart, {SDL_SCANCODE_R}, SDL_CONTROLLER_BUTTON_BACK},
    {Action::map, {SDL_SCANCODE_M}, SDL_CONTROLLER_BUTTON_BACK},
    {Action::inventory, {SDL_SCANCODE_TAB}},
    {Action::rewind, {SDL_SCANCODE_BACKSPACE}, SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
    {Action::quick_save, {SDL_SCANCODE_F5}, SDL_CONTROLLER_BUTTON_LEFTSTICK},
    {Action::quick_load, {SDL_SCANCODE_F9}, SDL_CONTROLLER_BUTTON_RIGHTSTICK},
    {Action::editor, {SDL_SCANCODE_F2}},
    {Action::inspect, {SDL_SCANCODE_F3}},
    {Action::fullscreen, {SDL_SCANCODE_F11}},
}};

} // namespace afterglow
