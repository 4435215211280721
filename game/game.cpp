#include "game/game.h"

#include "engine/draw/actors.h"
#include "engine/draw/lettering.h"
#include "engine/draw/sprites.h"
#include "game/hud.h"
#include "game/options.h"

#include <utility>

namespace afterglow::game {
namespace {

constexpr int fade_ticks = 16;
/// The beacon burns this long before the result covers it.
constexpr int ticks_to_result = 70;
constexpr int trouble_notice_ticks = 6 * ticks_per_second;
constexpr int dim_alpha = 150;
constexpr int logo_top = 16;
constexpr Box title_menu_area{96, 148, 152, 56};
constexpr int title_footer_top = 206;

} // namespace

Game::Game(Studio& studio, std::vector<Stage> stages)
    : studio_{studio}, stages_{std::move(stages)} {
    for (const Stage& stage : stages_) {
        records_.emplace_back(studio.content, stage, studio.user_folder, studio.troubles);
    }
    studio_.jolts.set_comfort(studio_.settings.comfort);
}

void Game::start(const Stage& stage, std::optional<Inputs> script) {
    current_ = std::ranges::find(stages_, stage) - stages_.begin();
    if (current_ == stages_.size()) {
        stages_.push_back(stage);
        records_.emplace_back(studio_.content, stage, studio_.user_folder, studio_.troubles);
    }
    script_ = std::move(script);
    restart();
}

void Game::restart() {
    race_ = std::make_unique<Race>(studio_, stages_[current_], records_[current_].best(),
                                   script_ ? &*script_ : nullptr);
    ticks_over_ = 0;
    go_to(Screen::racing);
}

void Game::leave_race() {
    race_.reset();
    fade_in();
    go_to(Screen::title);
}

void Game::fade_in() {
    studio_.jolts.start_wash({{0, 0, 0}, 1}, fade_ticks);
}

void Game::go_to(Screen screen) {
    screen_ = screen;
    opened_from_ = std::exchange(selected_, 0);
    jump_is_stale_ = true;
}

void Game::go_back() {
    if (screen_ == Screen::paused) {
        go_to(Screen::racing);
    } else if (screen_ == Screen::result) {
        leave_race();
    } else if (screen_ != Screen::title) {
        const int row = opened_from_;
        go_to(race_ ? Screen::paused : Screen::title);
        selected_ = row;
    }
}

void Game::tick(const Actions& actions) {
    ++clock_;
    studio_.jolts.set_comfort(studio_.settings.comfort);
    studio_.jolts.tick();
    if (actions.was_pressed(Action::fullscreen)) {
        studio_.settings.fullscreen = !studio_.settings.fullscreen;
        write_settings(studio_.user_folder, studio_.settings, studio_.troubles);
    }
    jump_is_stale_ &= actions.input().has(Button::jump) && !actions.was_pressed(Action::jump);
    if (race_ && actions.was_pressed(Action::restart)) {
        restart();
    } else if (screen_ == Screen::racing) {
        tick_race(actions);
    } else if (actions.was_pressed(Action::back) || actions.was_pressed(Action::pause)) {
        go_back();
    } else if (screen_ != Screen::closed) {
        work_menu(menu(), actions, selected_);
    }
    if (screen_ == Screen::result) {
        race_->tick({});
    }
    trouble_ticks_ = studio_.troubles.ok() ? std::max(trouble_ticks_ - 1, 0) : trouble_notice_ticks;
}

void Game::tick_race(const Actions& actions) {
    const bool running = race_->has_started() && !race_->is_replay();
    if (!race_->is_over() &&
        (actions.was_pressed(Action::pause) || (actions.interrupted && running))) {
        go_to(Screen::paused);
        return;
    }
    Input input = actions.input();
    if (jump_is_stale_) {
        input.clear(Button::jump);
    }
    race_->tick(input);
    if (!race_->is_over()) {
        return;
    }
    if (ticks_over_ == 0 && !race_->is_replay()) {
        records_[current_].offer(race_->run().replay(), studio_.troubles);
    }
    if (++ticks_over_ == ticks_to_result) {
        go_to(Screen::result);
    }
}

MenuItem Game::link(std::string_view phrase, Screen screen) {
    return {studio_.wording.phrase(phrase), [this, screen](int /*way*/) { go_to(screen); }};
}

Menu Game::title_menu() {
    Menu menu;
    for (const Stage& stage : stages_) {
        menu.items.push_back({studio_.wording.phrase("play", {{"name", studio_.name_of(stage)}}),
                              [this, stage](int /*way*/) {
                                  fade_in();
                                  start(stage);
                              }});
    }
    menu.items.push_back(link("options", Screen::options));
    menu.items.push_back(link("controls", Screen::controls));
    menu.items.push_back(link("quit", Screen::closed));
    return menu;
}

Menu Game::race_menu() {
    const Wording& wording = studio_.wording;
    const MenuItem leave{wording.phrase("to-title"), [this](int /*way*/) { leave_race(); }};
    const auto again = [this](int /*way*/) { restart(); };
    if (screen_ == Screen::result) {
        const Presenter& presenter = race_->presenter();
        return {.items = {{wording.phrase(script_ ? "watch-again" : "race-again"), again}, leave},
                .inset = result_size,
                .keep_clear = presenter.hero().feet.y - presenter.camera().corner().y - tile_size};
    }
    return {wording.phrase("paused"),
            {link("resume", Screen::racing),
             {wording.phrase("restart"), again},
             link("options", Screen::options),
             link("controls", Screen::controls),
             leave}};
}

Menu Game::menu() {
    if (screen_ == Screen::title) {
        return title_menu();
    }
    if (screen_ == Screen::paused || screen_ == Screen::result) {
        return race_menu();
    }
    const bool options = screen_ == Screen::options;
    Menu menu{studio_.wording.phrase(options ? "options" : "controls"),
              options ? option_items(studio_) : control_items(studio_)};
    menu.items.push_back({studio_.wording.phrase("back"), [this](int /*way*/) { go_back(); }});
    return menu;
}

void Game::draw_title(DrawList& list) const {
    const Content& content = studio_.content;
    const Theme& theme = content.theme();
    list.begin_layer(Depth::backdrop);
    draw_sprite(list, content, theme.title, content[theme.title].origin, {.age = clock_});
    list.begin_layer(Depth::actors);
    draw_figure(list, content, {.feet = theme.hero_at, .age = clock_});
    if (screen_ != Screen::title) {
        return;
    }
    list.begin_layer(Depth::interface);
    const Sprite& logo = content[theme.logo];
    draw_sprite(list, content, theme.logo,
                logo.origin + Point{(screen_width - logo.size.x) / 2, logo_top}, {.age = clock_});
    const Record* best = selected_ < std::ssize(records_) && records_[selected_].best()
                             ? &*records_[selected_].best()
                             : nullptr;
    const bool timed = best != nullptr && !best->earlier;
    draw_text(list, content,
              timed ? studio_.wording.phrase("best", {{"time", clock_text(best->ticks)}})
                    : studio_.wording.phrase("choose", {{"confirm", studio_.key(Action::confirm)}}),
              {title_menu_area.right() - 4, title_footer_top},
              {timed ? Tone::spectral : Tone::quiet, Align::right});
}

Grade Game::draw(DrawList& list) {
    const Content& content = studio_.content;
    list.clear();
    if (race_) {
        race_->draw(list);
    } else {
        draw_title(list);
    }
    list.begin_layer(Depth::interface);
    if (screen_ == Screen::title) {
        const Menu items = menu();
        Box area = title_menu_area;
        area.x = std::min(area.x, area.right() - width_of(content, items));
        draw_items(list, content, items, selected_, area, clock_);
    } else if (screen_ == Screen::racing) {
        draw_hud(list, studio_, *race_);
    } else if (screen_ != Screen::closed) {
        if (screen_ != Screen::result) { // the lit beacon stays bright
            list.fill(screen_box, Ink::flat(shadow_index(content), dim_alpha));
        }
        const int inset_top = draw_menu(list, content, menu(), selected_, clock_);
        if (screen_ == Screen::result) {
            draw_result(list, studio_, *race_, inset_top);
        }
    }
    if (trouble_ticks_ > 0) {
        draw_text(list, content, studio_.wording.phrase("trouble"), {screen_width / 2, 32},
                  {Tone::bad, Align::centre});
    }
    return race_ ? race_->presenter().grade(race_->run().world())
                 : Grade{.clock = clock_, .wash = studio_.jolts.wash()};
}

} // namespace afterglow::game
