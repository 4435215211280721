#include "game/captions.h"

#include "engine/draw/sprites.h"
#include "engine/text/measure.h"

namespace afterglow::game {
namespace {

constexpr int band_alpha = 244;
constexpr int faint_band_alpha = 70;

int text_width(const Content& content, std::string_view text) {
    return width_of(content[content.theme().font], text);
}

} // namespace

void draw_figure_with_icon(DrawList& list, const Content& content, Id<Sprite> icon,
                           const std::string& text, Point at, Lettering how) {
    at.x -= (icon_width + text_width(content, text)) * static_cast<int>(how.align) / 2;
    draw_sprite(list, content, icon, at);
    draw_text(list, content, text, at + Point{icon_width, 0}, {how.tone});
}

void draw_caption(DrawList& list, const Content& content, std::string_view text, Point at,
                  Tone tone, const Box& spared) {
    const int width = text_width(content, text) + 8;
    const int left =
        std::max(std::min(at.x - width / 2, screen_width - margin.x / 2 - width), margin.x / 2);
    const bool hides = !spared.empty() && spared.overlaps({left, at.y, width, line_height});
    const Ink band = Ink::flat(shadow_index(content), hides ? faint_band_alpha : band_alpha);
    list.fill({left + 1, at.y - 1, width - 2, 1}, band);
    list.fill({left, at.y, width, line_height - 1}, band);
    list.fill({left + 1, at.y + line_height - 1, width - 2, 1}, band);
    draw_text(list, content, text, {left + 4, at.y}, {tone});
}

} // namespace afterglow::game
