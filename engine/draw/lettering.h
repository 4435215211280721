#pragma once

#include "engine/content/content.h"
#include "engine/draw/draw_list.h"

namespace afterglow {

enum class Align : std::uint8_t { left, centre, right };

/// The theme's colours for text.
enum class Tone : std::uint8_t { plain, quiet, accent, good, bad, spectral };

struct Lettering {
    Tone tone = Tone::plain;
    Align align = Align::left;
    bool small = false;
};

/// Draws one line, outlined so that it reads on anything. `at.y` is its top.
void draw_text(DrawList& list, const Content& content, std::string_view text, Point at,
               Lettering how = {});

[[nodiscard]] int index_of(const Content& content, Tone tone);

/// The palette index of the theme's darkest colour.
[[nodiscard]] int shadow_index(const Content& content);

} // namespace afterglow
