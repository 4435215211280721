#include "engine/replay/input_script.h"

#include <fmt/core.h>

namespace afterglow {
namespace {

constexpr Rule inventory_place{.min = 1, .max = UINT16_MAX};

/// Such as `checkpoint` or `equip=2`.
void parse_command(std::string_view word, Command command, Input& input, const Place& place,
                   Diagnostics& faults) {
    const auto equals = word.find('=');
    int item = 0;
    if (input.command != Command::none) {
        faults.error(place, fmt::format("{} is the line's second command; expected one at most",
                                        quote(word)));
    } else if (command == Command::checkpoint
                   ? equals != std::string_view::npos
                   : !parse_value(word.substr(equals + 1), item, inventory_place)) {
        faults.error(place, fmt::format("bad command {}; expected checkpoint, or equip=N or sell=N "
                                        "with a place in the inventory, from 1",
                                        quote(word)));
    }
    input.command = command;
    input.item = static_cast<std::uint16_t>(item);
}

/// Such as `aim=90` or `strength=4`. False if the word is neither.
bool parse_amount(std::string_view word, Input& input, const Place& place, Diagnostics& faults) {
    const std::string_view name = word.substr(0, word.find('='));
    if (name != "aim" && name != "strength") {
        return false;
    }
    const Rule rule =
        name == "aim" ? Rule{.min = -360, .max = 360} : Rule{.min = 1, .max = Input::full_strength};
    int amount = 0;
    if (!parse_value(word.substr(std::min(name.size() + 1, word.size())), amount, rule)) {
        faults.error(place,
                     fmt::format("bad value {}; expected {}=N with a whole number from {} to {}",
                                 quote(word), name, rule.min, rule.max));
    } else if (name == "aim") {
        input.aim_at(amount);
    } else {
        input.strength = static_cast<std::uint8_t>(amount);
    }
    return true;
}

Input parse_buttons(std::span<const std::string_view> words, const Place& place,
                    Diagnostics& faults) {
    Input input;
    for (const std::string_view word : words) {
        Button button{};
        if (Command command{}; parse_value(word.substr(0, word.find('=')), command, {})) {
            parse_command(word, command, input, place, faults);
        } else if (const auto parsed = parse_value(word, button, {})) {
            input.set(button);
        } else if (!parse_amount(word, input, place, faults)) {
            faults.error(place, fmt::format("no button {}{}", quote(word), parsed.error()));
        }
    }
    return input;
}

} // namespace

Inputs parse_input_script(std::string_view text, const Place& file, Diagnostics& faults) {
    Inputs inputs;
    Place place = file.at(0);
    for (const std::string_view line : lines_of(text)) {
        ++place.line;
        const std::vector<std::string_view> words = words_of(line.substr(0, line.find('#')));
        if (words.empty()) {
            continue;
        }
        int ticks = 0;
        if (const auto parsed =
                parse_value(words[0], ticks, {.min = 0, .max = longest_script_ticks});
            !parsed) {
            faults.error(place, fmt::format("bad count of ticks {}{}, and then the buttons",
                                            quote(words[0]), parsed.error()));
        }
        if (inputs.size() + ticks > longest_script_ticks) {
            faults.error(place, fmt::format("the script passes the limit of {} ticks (24 hours)",
                                            longest_script_ticks));
            break;
        }
        inputs.insert(inputs.end(), ticks,
                      parse_buttons(std::span{words}.subspan(1), place, faults));
    }
    return inputs;
}

std::string print_input_script(std::span<const Input> inputs) {
    std::string text;
    while (!inputs.empty()) {
        const Input input = inputs.front();
        const auto differs = [&](Input other) { return other != input; };
        const auto ticks = std::ranges::find_if(inputs, differs) - inputs.begin();
        text += std::to_string(ticks);
        for (const auto& [name, button] : spellings(Button{})) {
            text += input.has(button) ? fmt::format(" {}", name) : "";
        }
        text += input.aim != 0 ? fmt::format(" aim={}", input.aim_degrees()) : "";
        text += input.strength != Input::full_strength ? fmt::format(" strength={}", input.strength)
                                                       : "";
        if (input.command != Command::none) {
            text +=
                " " + spell(input.command) + (input.item > 0 ? fmt::format("={}", input.item) : "");
        }
        text += '\n';
        inputs = inputs.subspan(ticks);
    }
    return text;
}

} // namespace afterglow
