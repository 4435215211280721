#include "engine/replay/input_script.h"

#include <fmt/core.h>

namespace afterglow {
namespace {

Input parse_buttons(std::span<const std::string_view> words, const Place& place,
                    Diagnostics& faults) {
    Input input;
    for (const std::string_view word : words) {
        Button button{};
        if (const auto parsed = parse_value(word, button, {})) {
            input.set(button);
        } else {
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
        text += '\n';
        inputs = inputs.subspan(ticks);
    }
    return text;
}

} // namespace afterglow
