#include "engine/check/check.h"
#include "engine/text/measure.h"
#include "engine/world/input.h"

#include <fmt/core.h>

namespace afterglow {
namespace {

/// In pixels: a name shares the top of the screen with the timer, and a hint has the whole width.
constexpr int widest_name = 140;
constexpr int widest_hint = screen_width - 16;
constexpr int widest_note = screen_width - 40;
/// Stands in for the label of a player's button.
constexpr std::string_view some_label = "WW";

void check_line(const Font& font, std::string_view text, int widest, const Place& place,
                Diagnostics& faults) {
    for (const char32_t letter : letters_of(text)) {
        if (letter != U' ' && !font.glyphs.contains(letter)) {
            faults.error(place, fmt::format("font {} has no glyph for {}", quote(font.id),
                                            quote(utf8_of(letter))));
            return;
        }
    }
    if (const int width = width_of(font, text); width > widest) {
        faults.error(place, fmt::format("{} is {} pixels wide; expected at most {}", quote(text),
                                        width, widest));
    }
}

void check_hint(const Font& font, const auto& hint, Diagnostics& faults) {
    std::string shown;
    std::string_view rest = hint.text;
    for (auto open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
        const std::string_view name = rest.substr(open + 1, rest.find('}', open) - open - 1);
        const std::vector<std::string_view> buttons = names_of<Button>();
        if (std::ranges::count(buttons, name) == 0 || open + name.size() + 2 > rest.size()) {
            faults.error(hint.place, fmt::format("no button {} between braces{}", quote(name),
                                                 suggest(name, buttons)));
            return;
        }
        shown.append(rest.substr(0, open)).append(some_label);
        rest.remove_prefix(open + name.size() + 2);
    }
    check_line(font, shown.append(rest), widest_hint, hint.place, faults);
}

} // namespace

void check_text(const Content& content, Diagnostics& faults) {
    if (!content.theme().font || content[content.theme().font].glyphs.empty()) {
        return;
    }
    const Font& font = content[content.theme().font];
    const auto check_names = [&](const auto& catalog) {
        for (const auto& item : catalog) {
            check_line(font, item.name, widest_name, item.place, faults);
        }
    };
    check_names(content.all<Room>());
    check_names(content.all<Course>());
    check_names(content.all<Gear>());
    for (const Room& room : content.all<Room>()) {
        for (const Hint& hint : room.hints) {
            check_hint(font, hint, faults);
        }
    }
    for (const Gear& gear : content.all<Gear>()) {
        check_line(font, gear.about, widest_note, gear.place, faults);
    }
    for (const Parts& parts : content.parts) {
        if (parts.prompt) {
            check_hint(font, *parts.prompt, faults);
        }
        if (parts.health) {
            check_line(font, parts.health->title, widest_name, parts.health->place, faults);
        }
    }
    for (const Phrase& phrase : content.all<Phrase>()) {
        check_line(font, phrase.text, widest_hint, phrase.place, faults);
    }
}

} // namespace afterglow
