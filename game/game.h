#pragma once

#include "game/menu.h"
#include "game/race.h"

namespace afterglow::game {

enum class Screen : std::uint8_t { title, racing, paused, result, options, controls, closed };

/// The screens, and the way from one to the next. It knows nothing of windows or real time.
class Game {
public:
    /// Opens on the title screen, which offers `stages`.
    Game(Studio& studio, std::vector<Stage> stages);

    /// Goes straight to a stage. With a `script`, that is played, and no record is kept.
    void start(const Stage& stage, std::optional<Inputs> script = {});

    void tick(const Actions& actions);

    /// Replaces the list with this frame's picture, and returns its colours.
    [[nodiscard]] Grade draw(DrawList& list);

    [[nodiscard]] Screen screen() const { return screen_; }
    /// Null on the title screen and in the menus opened from it.
    [[nodiscard]] const Race* race() const { return race_.get(); }

private:
    void go_to(Screen screen);
    void go_back();
    void restart();
    void leave_race();
    void fade_in();
    void tick_race(const Actions& actions);
    void draw_title(DrawList& list) const;
    [[nodiscard]] MenuItem link(std::string_view phrase, Screen screen);
    [[nodiscard]] Menu title_menu();
    [[nodiscard]] Menu race_menu();
    [[nodiscard]] Menu menu();

    Studio& studio_;
    std::vector<Stage> stages_;
    /// Beside `stages_`.
    std::vector<Records> records_;
    std::size_t current_ = 0;
    std::optional<Inputs> script_;
    std::unique_ptr<Race> race_;
    Screen screen_ = Screen::title;
    int selected_ = 0;
    /// The row from which the options or controls were opened.
    int opened_from_ = 0;
    int clock_ = 0;
    int ticks_over_ = 0;
    int trouble_ticks_ = 0;
    /// A jump button that is still down from choosing in a menu is no jump.
    bool jump_is_stale_ = false;
};

} // namespace afterglow::game
