#include "game/game.h"
#include "game/hud.h"
#include "game/inventory_menu.h"
#include "game/options.h"

namespace afterglow::game {

MenuItem Game::item(std::string_view phrase, std::function<void()> choose) const {
    return {studio_.wording.phrase(phrase),
            [choose = std::move(choose)](int /*way*/) { choose(); }};
}

MenuItem Game::back_item() {
    return item("back", [this] { go_back(); });
}

void Game::add_settings(Menu& menu) {
    for (const Screen screen : {Screen::options, Screen::controls}) {
        const std::string_view name = screen == Screen::options ? "options" : "controls";
        const auto build = [this, screen, name] {
            Menu page{studio_.wording.phrase(name),
                      screen == Screen::options ? option_items(studio_) : control_items(studio_)};
            page.items.push_back(back_item());
            return page;
        };
        menu.items.push_back(item(name, [this, screen, build] { open(screen, build); }));
    }
}

void Game::open_title() {
    const auto build = [this] {
        Menu menu;
        for (std::size_t index = 0; index < stages_.size(); ++index) {
            menu.items.push_back(
                {studio_.wording.phrase("play", {{"name", studio_.name_of(stages_[index])}}),
                 [this, index](int /*way*/) { open_stage(index); }});
        }
        add_settings(menu);
        menu.items.push_back(item("quit", [this] { open(Screen::closed, {}); }));
        return menu;
    };
    open(Screen::title, build, static_cast<int>(current_));
}

void Game::open_pause() {
    const auto to_checkpoint = [this] {
        Input input;
        input.command = Command::checkpoint;
        play_->tick(input);
        pages_.clear();
    };
    const auto save = [this] {
        const auto choose = [this](int number, const Slot::Found& found) {
            ask_to_overwrite(number, number == slot_ ? Slot::Found{} : found,
                             [this, number] { save_to_slot(number); });
        };
        open_slots(studio_.wording.phrase("save"), choose, slot_);
    };
    open(Screen::paused, [this, to_checkpoint, save] {
        const bool is_kept = !play_->is_race() && !play_->is_replay();
        Menu menu{studio_.wording.phrase("paused"), {item("resume", [this] { go_back(); })}};
        if (!is_kept) {
            menu.items.push_back(item("restart", [this] { begin(); }));
        }
        if (!play_->is_replay()) {
            menu.items.push_back(item("inventory", [this] { open_inventory(); }));
            menu.items.push_back(item("to-checkpoint", to_checkpoint));
        }
        if (is_kept) {
            menu.items.push_back(item("save", save));
        }
        add_settings(menu);
        menu.items.push_back(
            item(is_kept ? "save-and-leave" : "to-title", [this] { try_to_leave(); }));
        return menu;
    });
}

void Game::open_result() {
    open(Screen::result, [this] {
        const Presenter& presenter = play_->presenter();
        const std::string_view race = play_->is_practice() ? "race-for-real" : "race-again";
        const MenuItem again = script_ || play_->is_race()
                                   ? item(script_ ? "watch-again" : race, [this] { begin(); })
                                   : item("play-on", [this] { begin(world_to_keep()); });
        return Menu{.items = {again, item("to-title", [this] { try_to_leave(); })},
                    .inset = result_size,
                    .keep_clear =
                        presenter.hero().feet.y - presenter.camera().corner().y - tile_size};
    });
}

void Game::open_inventory(bool selling) {
    open(Screen::inventory, [this, selling] {
        Menu menu = selling ? selling_menu(studio_, *play_) : inventory_menu(studio_, *play_);
        menu.items.push_back(back_item());
        return menu;
    });
}

void Game::try_to_leave() {
    if (keep()) {
        leave();
    } else {
        ask_to_leave_unsaved();
    }
}

void Game::ask_to_leave_unsaved() {
    open(Screen::question, [this] {
        const auto retry = [this] {
            go_back();
            try_to_leave();
        };
        return Menu{
            studio_.wording.phrase("save-failed"),
            {item("try-again", retry), item("leave-unsaved", [this] { leave(); }), back_item()},
            {studio_.wording.phrase("last-save-safe")}};
    });
}

} // namespace afterglow::game
