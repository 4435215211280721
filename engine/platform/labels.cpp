#include "engine/platform/labels.h"

namespace afterglow {
namespace {

/// In the order of SDL_GameControllerButton, then the two triggers.
using PadLabels = std::array<std::string_view, 17>;
constexpr std::size_t first_trigger = 15;

constexpr PadLabels xbox{"A",  "B",  "X", "Y", "Back", "Guide", "Start", "LS", "RS",
                         "LB", "RB", "↑", "↓", "←",    "→",     "LT",    "RT"};
constexpr PadLabels playstation{"Cross",   "Circle", "Square", "Triangle", "Share", "PS",
                                "Options", "L3",     "R3",     "L1",       "R1",    "↑",
                                "↓",       "←",      "→",      "L2",       "R2"};
constexpr PadLabels nintendo{"B", "A", "Y", "X", "Minus", "Home", "Plus", "LS", "RS",
                             "L", "R", "↑", "↓", "←",     "→",    "ZL",   "ZR"};

const PadLabels& labels_of(SDL_GameControllerType type) {
    if (type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 ||
        type == SDL_CONTROLLER_TYPE_PS5) {
        return playstation;
    }
    return type == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO ? nintendo : xbox;
}

} // namespace

std::string key_label(SDL_Scancode key) {
    constexpr std::array arrows{"→", "←", "↓", "↑"};
    if (key >= SDL_SCANCODE_RIGHT && key <= SDL_SCANCODE_UP) {
        return arrows.at(key - SDL_SCANCODE_RIGHT);
    }
    // Key caps show capitals, but SDL gives them only for ASCII.
    SDL_Keycode code = SDL_GetKeyFromScancode(key);
    if ((code >= 0xe0 && code <= 0xfe && code != 0xf7) || (code >= 0x430 && code <= 0x44f)) {
        code -= 0x20;
    }
    return key == SDL_SCANCODE_ESCAPE ? "Esc" : SDL_GetKeyName(code);
}

std::string_view pad_label(const Binding& binding, SDL_GameControllerType type) {
    if (binding.button != SDL_CONTROLLER_BUTTON_INVALID) {
        return labels_of(type).at(binding.button);
    }
    if (binding.axis.axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        return labels_of(type).at(first_trigger + binding.axis.axis -
                                  SDL_CONTROLLER_AXIS_TRIGGERLEFT);
    }
    return {};
}

} // namespace afterglow
