#pragma once

#include "engine/draw/draw_list.h"
#include "game/studio.h"

namespace afterglow::game {

struct MenuItem {
    std::string text;
    /// Called with -1 or 1 when the item is chosen or turned left or right.
    std::function<void(int)> choose{};
    std::string value{};
    /// Left and right choose it too.
    bool turns = false;
    Id<Sprite> icon{};
    /// Shown under the items while this one is selected.
    std::string note{};
};

/// A menu is built afresh whenever it is used, so that its words are always the current ones.
struct Menu {
    std::string heading{};
    std::vector<MenuItem> items{};
    /// Lines under the heading.
    std::vector<std::string> lines{};
    /// Room left free under the heading, for the caller to draw in.
    Point inset{};
    /// A row of the screen that the panel keeps away from, by going to the top or the bottom.
    std::optional<int> keep_clear{};
};

/// Moves `selected`, and returns what was chosen, if anything, for the caller to carry out.
[[nodiscard]] std::function<void()> work_menu(const Menu& menu, const Actions& actions,
                                              int& selected);

/// The width that the items need.
[[nodiscard]] int width_of(const Content& content, const Menu& menu);

/// Draws the items alone, with the top left of the first at `at`; a long list scrolls.
void draw_items(DrawList& list, const Content& content, const Menu& menu, int selected,
                const Box& area, int clock);

/// Draws the menu in a panel, and returns the top of its inset.
int draw_menu(DrawList& list, const Content& content, const Menu& menu, int selected, int clock);

} // namespace afterglow::game
