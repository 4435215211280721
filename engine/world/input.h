#pragma once

#include "engine/data/values.h"

#include <cstdint>
#include <initializer_list>

namespace afterglow {

enum class Button : std::uint8_t {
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
    push
};

constexpr auto spellings(Button /*tag*/) {
    return std::to_array<Spelling<Button>>({
        {"left", Button::left},
        {"right", Button::right},
        {"up", Button::up},
        {"down", Button::down},
        {"jump", Button::jump},
        {"attack", Button::attack},
        {"toss", Button::toss},
        {"swap", Button::swap},
        {"use", Button::use},
        {"pull", Button::pull},
        {"push", Button::push},
    });
}

/// What a menu asks of play.
enum class Command : std::uint8_t { none, equip, sell, checkpoint };

constexpr auto spellings(Command /*tag*/) {
    return std::to_array<Spelling<Command>>(
        {{"equip", Command::equip}, {"sell", Command::sell}, {"checkpoint", Command::checkpoint}});
}

/// All that a player does in one tick.
struct Input {
    static constexpr int degrees_per_aim = 15;
    static constexpr int aims = 360 / degrees_per_aim;
    static constexpr int full_strength = 8;

    std::uint16_t buttons = 0;
    /// For `equip` and `sell`: a place in the inventory, from 1.
    std::uint16_t item = 0;
    Command command = Command::none;
    /// From 1, which is to the right, anticlockwise; 0 for no aim.
    std::uint8_t aim = 0;
    /// Of a pull or a push, from 1.
    std::uint8_t strength = full_strength;

    constexpr Input() = default;
    constexpr Input(std::initializer_list<Button> held) {
        for (const Button button : held) {
            set(button);
        }
    }

    [[nodiscard]] constexpr bool has(Button button) const { return (buttons & bit(button)) != 0; }
    [[nodiscard]] constexpr bool any() const { return buttons != 0 || command != Command::none; }
    constexpr void set(Button button) { buttons |= bit(button); }
    constexpr void clear(Button button) { buttons &= static_cast<std::uint16_t>(~bit(button)); }

    /// To the nearest aim. Degrees go anticlockwise from the right.
    constexpr void aim_at(int degrees) {
        aim = static_cast<std::uint8_t>(wrap(degrees + degrees_per_aim / 2, 360) / degrees_per_aim +
                                        1);
    }
    [[nodiscard]] constexpr int aim_degrees() const { return (aim - 1) * degrees_per_aim; }

    /// The way that is held, on both axes.
    [[nodiscard]] constexpr Point way() const {
        return {sign(steering()),
                static_cast<int>(has(Button::down)) - static_cast<int>(has(Button::up))};
    }

    /// Left and right together cancel out.
    [[nodiscard]] constexpr Side steering() const {
        return side_of(static_cast<int>(has(Button::right)) - static_cast<int>(has(Button::left)));
    }

    friend constexpr bool operator==(Input, Input) = default;

private:
    static constexpr std::uint16_t bit(Button button) {
        return static_cast<std::uint16_t>(1U << static_cast<unsigned>(button));
    }
};

} // namespace afterglow
