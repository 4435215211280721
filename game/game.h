#pragma once

#include "game/menu.h"
#include "game/play.h"
#include "game/saves.h"

namespace afterglow::game {

enum class Screen : std::uint8_t {
    title,
    playing,
    paused,
    result,
    options,
    controls,
    inventory,
    slots,
    slot,
    question,
    closed
};

/// The screens, and the way from one to the next. It knows nothing of windows or real time.
class Game {
public:
    /// Opens on the title screen, which offers `stages`.
    Game(Studio& studio, std::vector<Stage> stages);

    /// Goes straight to a stage: a race from its start, and anything else from its latest save.
    /// With a `script`, that is played from the start, and nothing is kept.
    void start(const Stage& stage, std::optional<Inputs> script = {});
    /// Starts a speedrun, whose rival is from now on this one and not the best run.
    void race(const Stage& stage, Record rival);

    void tick(const Actions& actions);

    /// Saves what is being played, so that it can go on from this tick. False if that failed.
    bool keep();

    /// The window is being closed. False if the game could not be saved and the player has not yet
    /// been told so.
    [[nodiscard]] bool may_close();

    /// Replaces the list with this frame's picture, and returns its colours.
    [[nodiscard]] Grade draw(DrawList& list);

    [[nodiscard]] Screen screen() const {
        return pages_.empty() ? Screen::playing : pages_.back().screen;
    }
    /// Null on the title screen and in the menus opened from it.
    [[nodiscard]] const Play* play() const { return play_.get(); }
    /// The one on top; there must be one.
    [[nodiscard]] Menu menu() const { return pages_.back().build(); }
    [[nodiscard]] int selected() const { return pages_.back().selected; }

private:
    /// A menu that is open.
    struct Page {
        Screen screen;
        std::function<Menu()> build;
        int selected = 0;
    };

    [[nodiscard]] const Stage& stage() const { return stages_[current_]; }
    [[nodiscard]] Saves saves() const { return {studio_, stage()}; }

    // game.cpp
    void open(Screen screen, std::function<Menu()> build, int selected = 0);
    void go_back();
    void begin(std::optional<World> from = {});
    void leave();
    void fade_in();
    void tick_play(const Actions& actions);
    void tick_practice(const Actions& actions);
    void finish();
    [[nodiscard]] World world_to_keep() const;
    void draw_title(DrawList& list) const;

    // game_menus.cpp
    [[nodiscard]] MenuItem item(std::string_view phrase, std::function<void()> choose) const;
    [[nodiscard]] MenuItem back_item();
    void add_settings(Menu& menu);
    void open_title();
    void open_pause();
    void open_result();
    void open_inventory(bool selling = false);
    void try_to_leave();
    void ask_to_leave_unsaved();

    // slot_menus.cpp
    void open_stage(std::size_t index);
    void open_slots(const std::string& heading,
                    const std::function<void(int, const Slot::Found&)>& choose, int selected);
    void open_slot(int number, const Slot::Found& found);
    void ask_to_overwrite(int number, const Slot::Found& found,
                          const std::function<void()>& overwrite);
    void open_earlier(int number, const std::vector<Slot::Earlier>& games);
    void start_in_slot(int number);
    void save_to_slot(int number);

    Studio& studio_;
    std::vector<Stage> stages_;
    /// Beside `stages_`.
    std::vector<Records> records_;
    std::size_t current_ = 0;
    int slot_ = 1;
    /// Of the slot as this game last saw it. If it differs, another window has saved there.
    std::uint64_t stamp_ = 0;
    bool warned_of_closing_ = false;
    std::optional<Inputs> script_;
    std::optional<std::pair<Stage, Record>> guest_;
    std::unique_ptr<Play> play_;
    /// Empty during play.
    std::vector<Page> pages_;
    int clock_ = 0;
    int ticks_over_ = 0;
    /// Buttons that are still down from working a menu do nothing in play.
    Input stale_;
};

} // namespace afterglow::game
