#include "game/menu.h"

#include "engine/draw/lettering.h"
#include "engine/draw/sprites.h"
#include "engine/text/measure.h"

namespace afterglow::game {
namespace {

constexpr int row_height = 14;
constexpr int cursor_width = 13;
constexpr int value_gap = 14;
constexpr Point padding{12, 8};
constexpr int heading_height = 20;
constexpr int edge_gap = 4;
constexpr int least_width = 136;

} // namespace

void work_menu(const Menu& menu, const Actions& actions, int& selected) {
    const auto way = [&](Action less, Action more) {
        return static_cast<int>(actions.was_pressed(more)) -
               static_cast<int>(actions.was_pressed(less));
    };
    const int count = static_cast<int>(menu.items.size());
    const int move = way(Action::up, Action::down);
    selected = wrap(selected + move, count);
    while (!menu.items[selected].choose) { // rows that only inform are passed over
        selected = wrap(selected + (move < 0 ? -1 : 1), count);
    }
    const MenuItem& item = menu.items[selected];
    if (actions.was_pressed(Action::confirm)) {
        item.choose(1);
    } else if (const int turn = way(Action::left, Action::right);
               turn != 0 && !item.value.empty()) {
        item.choose(turn);
    }
}

int width_of(const Content& content, const Menu& menu) {
    const Font& font = content[content.theme().font];
    int width = 0;
    for (const MenuItem& item : menu.items) {
        const int value = item.value.empty() ? 0 : value_gap + width_of(font, item.value);
        width = std::max(width, cursor_width + width_of(font, item.text) + value);
    }
    return width;
}

void draw_items(DrawList& list, const Content& content, const Menu& menu, int selected,
                const Box& area, int clock) {
    const int count = static_cast<int>(menu.items.size());
    const int shown = std::min(count, area.height / row_height);
    const int first = std::clamp(selected - shown / 2, 0, count - shown);
    for (int row = first; row < first + shown; ++row) {
        const MenuItem& item = menu.items[row];
        const Point at{area.x, area.y + (row - first) * row_height};
        const bool chosen = row == selected && item.choose;
        if (chosen) {
            draw_sprite(list, content, content.theme().cursor, at, {.age = clock});
        }
        draw_text(list, content, item.text, at + Point{cursor_width, 0},
                  {chosen ? Tone::accent : Tone::plain});
        draw_text(list, content, item.value, {area.right(), at.y},
                  {chosen ? Tone::accent : Tone::quiet, Align::right});
    }
}

int draw_menu(DrawList& list, const Content& content, const Menu& menu, int selected, int clock) {
    const Font& font = content[content.theme().font];
    const bool has_values = !menu.items.front().value.empty();
    const int items_width = std::max(width_of(content, menu), has_values ? least_width + 24 : 0);
    const int width =
        std::max({least_width, menu.inset.x, width_of(font, menu.heading), items_width});
    const int heading = menu.heading.empty() ? 0 : heading_height;
    const int rows_height = static_cast<int>(menu.items.size()) * row_height;
    const Point size = Point{width, heading + menu.inset.y + rows_height} + padding * 2;
    Point corner = (screen_box.size() - size) / 2;
    if (menu.keep_clear) {
        corner.y = *menu.keep_clear > screen_height - size.y - edge_gap
                       ? edge_gap
                       : screen_height - size.y - edge_gap;
    }
    draw_panel(list, content[content.theme().panel], {corner.x, corner.y, size.x, size.y});
    const int top = corner.y + padding.y;
    draw_text(list, content, menu.heading, {screen_width / 2, top}, {Tone::accent, Align::centre});
    const int left = (screen_width - items_width - (has_values ? 4 : cursor_width)) / 2;
    draw_items(list, content, menu, selected,
               {left, top + heading + menu.inset.y, items_width, rows_height}, clock);
    return top + heading;
}

} // namespace afterglow::game
