#pragma once

#include "engine/base/words.h"
#include "engine/content/font.h"

namespace afterglow {

/// Calls `visit(glyph, x)` for each visible letter of one line, and returns the line's width.
/// A letter that the font lacks shows as `?`.
template <class Visit>
int set_line(const Font& font, std::string_view text, Visit&& visit) {
    constexpr int gap = 1;
    int x = 0;
    for (const char32_t letter : letters_of(text)) {
        const auto glyph = font.glyphs.find(font.glyphs.contains(letter) ? letter : U'?');
        if (letter <= U' ' || glyph == font.glyphs.end()) {
            x += font.space;
            continue;
        }
        visit(glyph->second, x);
        x += glyph->second.width + gap;
    }
    return std::max(x - gap, 0);
}

[[nodiscard]] inline int width_of(const Font& font, std::string_view text) {
    return set_line(font, text, [](const Box& /*glyph*/, int /*x*/) {});
}

} // namespace afterglow
