#include "engine/draw/lettering.h"

#include "engine/text/measure.h"

namespace afterglow {
namespace {

/// A palette index, counted from the light end of a ramp.
int shade_of(const Ramp& ramp, int darker) {
    return ramp.first + std::max(ramp.count - 1 - darker, 0);
}

} // namespace

int index_of(const Content& content, Tone tone) {
    const Theme& theme = content.theme();
    switch (tone) {
    case Tone::quiet:
        return shade_of(content[theme.plain], 2);
    case Tone::accent:
        return shade_of(content[theme.accent], 2);
    case Tone::good:
        return shade_of(content[theme.good], 1);
    case Tone::bad:
        return shade_of(content[theme.bad], 2);
    case Tone::spectral:
        return shade_of(content[theme.spectral], 2);
    default:
        return shade_of(content[theme.plain], 0);
    }
}

int shadow_index(const Content& content) {
    return content[content.theme().plain].first;
}

void draw_text(DrawList& list, const Content& content, std::string_view text, Point at,
               Lettering how) {
    const Font& font = content[how.small ? content.theme().small_font : content.theme().font];
    at.x -= width_of(font, text) * static_cast<int>(how.align) / 2;
    set_line(font, text, [&](const Box& glyph, int x) {
        for (const Point shift :
             {Point{-1, 0}, Point{1, 0}, Point{0, -1}, Point{0, 1}, Point{1, 1}}) {
            list.add({font.sheet.get(), glyph, at + Point{x, 0} + shift,
                      Ink::flat(shadow_index(content))});
        }
    });
    const Ink ink = Ink::flat(index_of(content, how.tone));
    set_line(font, text, [&](const Box& glyph, int x) {
        list.add({font.sheet.get(), glyph, at + Point{x, 0}, ink});
    });
}

} // namespace afterglow
