#include "game/menu.h"

#include "engine/draw/lettering.h"
#include "engine/draw/sprites.h"
#include "engine/text/measure.h"

#include <utility>

namespace afterglow::game {
namespace {

constexpr int row_height = 14;
constexpr int cursor_width = 13;
constexpr int icon_width = 18;
constexpr int line_height = 12;
constexpr int note_gap = 5;
constexpr int value_gap = 14;
constexpr Point padding{12, 8};
constexpr int heading_height = 20;
constexpr int edge_gap = 4;
constexpr int least_width = 136;

} // namespace

std::function<void()> work_menu(const Menu& menu, const Actions& actions, int& selected) {
    const auto way = [&](Action less, Action more) {
        return static_cast<int>(actions.was_pressed(more)) -
               static_cast<int>(actions.was_pressed(less));
    };
    const int count = static_cast<int>(menu.items.size());
    const int move = way(Action::up, Action::down);
    selected = wrap(std::min(selected, count - 1) + move, count);
    while (!menu.items[selected].choose) { // rows that only inform are passed over
        selected = wrap(selected + (move < 0 ? -1 : 1), count);
    }
    const MenuItem& item = menu.items[selected];
    const int turn = item.turns ? way(Action::left, Action::right) : 0;
    const int choice = actions.was_pressed(Action::confirm) ? 1 : turn;
    if (choice == 0) {
        return {};
    }
    return [choose = item.choose, choice] { choose(choice); };
}

int width_of(const Content& content, const Menu& menu) {
    const Font& font = content[content.theme().font];
    int width = 0;
    for (const MenuItem& item : menu.items) {
        const int value = item.value.empty() ? 0 : value_gap + width_of(font, item.value);
        width = std::max(width, cursor_width + (item.icon ? icon_width : 0) +
                                    width_of(font, item.text) + value);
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
        if (item.icon) {
            draw_sprite(list, content, item.icon,
                        at + Point{cursor_width + icon_width / 2 - 1, row_height - 1},
                        {.age = clock});
        }
        draw_text(list, content, item.text,
                  at + Point{cursor_width + (item.icon ? icon_width : 0), 0},
                  {chosen ? Tone::accent : Tone::plain});
        draw_text(list, content, item.value, {area.right(), at.y},
                  {chosen ? Tone::accent : Tone::quiet, Align::right});
    }
    const auto mark_more = [&](bool more, std::string_view arrow, int y) {
        draw_text(list, content, more ? arrow : "", {area.right() + 2, y}, {Tone::quiet});
    };
    mark_more(first > 0, "↑", area.y);
    mark_more(first + shown < count, "↓", area.y + (shown - 1) * row_height);
}

int draw_menu(DrawList& list, const Content& content, const Menu& menu, int selected, int clock) {
    const Font& font = content[content.theme().font];
    const bool has_values = menu.items.front().icon || !menu.items.front().value.empty();
    const int items_width = std::max(width_of(content, menu),
                                     has_values ? std::max(least_width + 24, menu.inset.x) : 0);
    int width = std::max({least_width, menu.inset.x, width_of(font, menu.heading), items_width});
    int note = 0;
    for (const MenuItem& item : menu.items) {
        width = std::max(width, width_of(font, item.note));
        note = item.note.empty() ? note : line_height + note_gap;
    }
    int heading = menu.heading.empty() ? 0 : heading_height;
    for (const std::string& line : menu.lines) {
        width = std::max(width, width_of(font, line));
        heading += line_height + (&line == &menu.lines.back() ? note_gap : 0);
    }
    const int most_rows =
        (screen_height - 2 * (edge_gap + padding.y) - heading - menu.inset.y - note) / row_height;
    const int rows_height = std::min(static_cast<int>(menu.items.size()), most_rows) * row_height;
    const Point size = Point{width, heading + menu.inset.y + rows_height + note} + padding * 2;
    Point corner = (screen_box.size() - size) / 2;
    if (menu.keep_clear) {
        corner.y = *menu.keep_clear > screen_height - size.y - edge_gap
                       ? edge_gap
                       : screen_height - size.y - edge_gap;
    }
    draw_panel(list, content[content.theme().panel], {corner.x, corner.y, size.x, size.y});
    const int top = corner.y + padding.y;
    draw_text(list, content, menu.heading, {screen_width / 2, top}, {Tone::accent, Align::centre});
    int y = top + heading_height;
    for (const std::string& line : menu.lines) {
        draw_text(list, content, line, {screen_width / 2, std::exchange(y, y + line_height)},
                  {Tone::plain, Align::centre});
    }
    draw_text(list, content,
              menu.items[std::min(selected, static_cast<int>(menu.items.size()) - 1)].note,
              {screen_width / 2, corner.y + size.y - padding.y - line_height},
              {Tone::spectral, Align::centre});
    const int left = (screen_width - items_width - (has_values ? 4 : cursor_width)) / 2;
    draw_items(list, content, menu, selected,
               {left, top + heading + menu.inset.y, items_width, rows_height}, clock);
    return top + heading;
}

} // namespace afterglow::game
