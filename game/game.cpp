#include "game/game.h"
#include "engine/platform/aiming.h"

#include "engine/draw/actors.h"
#include "engine/draw/lettering.h"
#include "engine/draw/sprites.h"
#include "game/hud.h"

namespace afterglow::game {
namespace {

constexpr int fade_ticks = 16;
/// The beacon burns this long before the result covers it.
constexpr int ticks_to_result = 70;
constexpr int dim_alpha = 150;
constexpr int logo_top = 16;
constexpr Box title_menu_area{96, 126, 148, 84};
constexpr int title_footer_top = 209;

} // namespace

Game::Game(Studio& studio, std::vector<Stage> stages)
    : studio_{studio}, stages_{std::move(stages)} {
    for (const Stage& stage : stages_) {
        records_.emplace_back(studio.content, stage, studio.user_folder, studio.troubles);
    }
    studio_.jolts.set_comfort(studio_.settings.comfort);
    open_title();
}

void Game::start(const Stage& stage, std::optional<Inputs> script) {
    current_ = std::ranges::find(stages_, stage) - stages_.begin();
    if (current_ == stages_.size()) {
        stages_.push_back(stage);
        records_.emplace_back(studio_.content, stage, studio_.user_folder, studio_.troubles);
    }
    script_ = std::move(script);
    if (script_ || mode_of(studio_.content, stage) == Mode::speedrun) {
        begin();
        return;
    }
    slot_ = saves().latest();
    if (Slot::Found found = saves().load(saves().slot(slot_)); found.trouble) {
        open_slot(slot_, found);
    } else {
        begin(std::move(found.world));
    }
}

void Game::race(const Stage& stage, Record rival) {
    guest_.emplace(stage, std::move(rival));
    start(stage);
}

void Game::begin(std::optional<World> from) {
    const bool races = mode_of(studio_.content, stage()) == Mode::speedrun;
    const std::optional<Record> rival =
        guest_ && guest_->first == stage() ? guest_->second : records_[current_].best();
    play_ = std::make_unique<Play>(studio_, stage(), races ? rival : std::nullopt,
                                   script_ ? &*script_ : nullptr);
    if (from) {
        play_->resume(std::move(*from));
    }
    slot_ = races ? 1 : slot_;
    stamp_ = saves().slot(slot_).stamp();
    ticks_over_ = 0;
    pages_.clear();
}

/// A game that has been won goes on from its last checkpoint.
World Game::world_to_keep() const {
    World world = play_->run().world();
    if (world.hero.fate == Fate::goal) {
        return_to_checkpoint(studio_.content, world);
    }
    return world;
}

bool Game::keep() {
    if (!play_ || play_->is_replay() ||
        (play_->is_race() && (play_->is_over() || play_->run().world().tick == 0))) {
        return true;
    }
    const Slot slot = saves().slot(slot_);
    const bool is_ours = play_->is_race() || slot.stamp() == stamp_;
    if (!saves().report(slot,
                        is_ours ? slot.save(world_to_keep()) : slot.overwrite(world_to_keep()),
                        "saved")) {
        return false;
    }
    stamp_ = slot.stamp();
    warned_of_closing_ = false;
    return true;
}

bool Game::may_close() {
    if (keep() || warned_of_closing_) {
        return true;
    }
    warned_of_closing_ = true;
    ask_to_leave_unsaved();
    return false;
}

void Game::leave() {
    play_.reset();
    script_.reset();
    fade_in();
    pages_.clear();
    open_title();
}

void Game::fade_in() {
    studio_.jolts.start_wash({{0, 0, 0}, 1}, fade_ticks);
}

void Game::open(Screen screen, std::function<Menu()> build, int selected) {
    pages_.push_back({screen, std::move(build), selected});
}

void Game::go_back() {
    if (screen() == Screen::result) {
        try_to_leave();
    } else if (screen() != Screen::title) {
        pages_.pop_back();
    }
}

void Game::tick(const Actions& actions) {
    ++clock_;
    studio_.notice.grow_older();
    studio_.jolts.set_comfort(studio_.settings.comfort);
    studio_.jolts.tick();
    studio_.inspects = studio_.inspects != actions.was_pressed(Action::inspect);
    if (actions.was_pressed(Action::fullscreen)) {
        studio_.settings.fullscreen = !studio_.settings.fullscreen;
        write_settings(studio_.user_folder, studio_.settings, studio_.troubles);
    }
    const Input pressed = Actions{.held = actions.pressed, .pressed = {}}.input();
    stale_.buttons = pages_.empty() ? stale_.buttons & actions.input().buttons & ~pressed.buttons
                                    : pressed.buttons;
    if (screen() == Screen::closed) {
        return;
    }
    if (play_ && actions.was_pressed(Action::restart) && (play_->is_race() || play_->is_replay())) {
        begin();
    } else if (pages_.empty()) {
        tick_play(actions);
    } else if (actions.was_pressed(Action::back) || actions.was_pressed(Action::pause) ||
               (actions.was_pressed(Action::inventory) && screen() == Screen::inventory)) {
        go_back();
    } else if (const auto choice = work_menu(menu(), actions, pages_.back().selected)) {
        choice();
    }
    if (screen() == Screen::result) {
        play_->tick({});
    }
    const bool is_told =
        screen() == Screen::slots || screen() == Screen::slot || studio_.notice.age == 0;
    if (!studio_.troubles.ok() && !is_told) {
        studio_.notice = {{"trouble", true}, 0};
    }
}

void Game::tick_play(const Actions& actions) {
    const bool running = !play_->is_waiting() && !play_->is_replay();
    if (!play_->is_over()) {
        if (actions.was_pressed(Action::pause) || (actions.interrupted && running)) {
            open_pause();
            return;
        }
        if (actions.was_pressed(Action::inventory) && !play_->is_replay()) {
            open_inventory();
            return;
        }
        if (play_->allows_practice() && actions.held[static_cast<int>(Action::rewind)]) {
            play_->rewind();
            return;
        }
        tick_practice(actions);
    }
    Input input = actions.input();
    input.buttons &= static_cast<std::uint16_t>(~stale_.buttons);
    if (const World& world = play_->run().world(); world.gear.grants(Ability::magnet)) {
        const Point hero = world.hero.body.box.centre() + studio_.content[world.room].origin;
        add_aim(input, actions, hero - play_->presenter().camera().corner(),
                world.hero.force != Force::none);
    }
    play_->tick(input);
    if (play_->is_over()) {
        finish();
    } else if (play_->just_saw(Cue::rest) && !play_->is_race()) {
        keep();
    } else if (play_->just_saw(Cue::trade) && !play_->is_replay()) {
        open_inventory(true);
    }
}

void Game::tick_practice(const Actions& actions) {
    const bool saving = actions.was_pressed(Action::quick_save);
    if (!play_->allows_practice() || !(saving || actions.was_pressed(Action::quick_load))) {
        return;
    }
    const Slot slot = saves().quick_slot(slot_);
    if (saving) {
        saves().report(slot, slot.save(play_->run().world()), "quick-saved");
    } else if (Slot::Found found = saves().load(slot); found.world) {
        const Slot own = saves().slot(slot_);
        if (!play_->is_race() &&
            !saves().report(own, own.set_aside(play_->run().world()), "saved")) {
            return;
        }
        play_->resume(std::move(*found.world));
        studio_.notice = {
            {found.trouble ? "quick-older" : "quick-loaded", found.trouble.has_value()}, 0};
    } else {
        studio_.notice = {
            {found.trouble ? "quick-unreadable" : "no-quick-save", found.trouble.has_value()}, 0};
    }
}

void Game::finish() {
    if (ticks_over_ == 0 && !play_->is_replay()) {
        if (!play_->is_race()) {
            keep();
        } else {
            saves().slot(slot_).clear();
        }
        if (play_->is_race() && !play_->is_practice()) {
            records_[current_].offer(play_->run().replay(), studio_.troubles);
        }
    }
    if (++ticks_over_ == ticks_to_result) {
        open_result();
    }
}

void Game::draw_title(DrawList& list) const {
    const Content& content = studio_.content;
    const Theme& theme = content.theme();
    list.begin_layer(Depth::backdrop);
    draw_sprite(list, content, theme.title, content[theme.title].origin, {.age = clock_});
    list.begin_layer(Depth::actors);
    draw_figure(list, content, {.feet = theme.hero_at, .age = clock_});
    if (screen() != Screen::title) {
        return;
    }
    list.begin_layer(Depth::interface);
    const Sprite& logo = content[theme.logo];
    draw_sprite(list, content, theme.logo,
                logo.origin + Point{(screen_width - logo.size.x) / 2, logo_top}, {.age = clock_});
    const int selected = pages_.back().selected;
    const Record* best = selected < std::ssize(records_) && records_[selected].best()
                             ? &*records_[selected].best()
                             : nullptr;
    const bool timed = best != nullptr && !best->earlier;
    draw_text(list, content,
              timed ? studio_.wording.phrase("best", {{"time", clock_text(best->ticks)}})
                    : studio_.wording.phrase("choose", {{"confirm", studio_.key(Action::confirm)}}),
              {title_menu_area.right(), title_footer_top},
              {timed ? Tone::spectral : Tone::quiet, Align::right});
    const Menu items = menu();
    Box area = title_menu_area;
    area.x = std::min(area.x, area.right() - width_of(content, items));
    draw_items(list, content, items, selected, area, clock_);
}

Grade Game::draw(DrawList& list) {
    const Content& content = studio_.content;
    list.clear();
    if (play_) {
        play_->draw(list);
    } else {
        draw_title(list);
    }
    list.begin_layer(Depth::interface);
    if (pages_.empty()) {
        draw_hud(list, studio_, *play_);
    } else if (screen() != Screen::title && screen() != Screen::closed) {
        if (screen() != Screen::result) { // the lit beacon stays bright
            list.fill(screen_box, Ink::flat(shadow_index(content), dim_alpha));
        }
        const int inset_top = draw_menu(list, content, menu(), pages_.back().selected, clock_);
        if (screen() == Screen::result) {
            draw_result(list, studio_, *play_, inset_top);
        }
    }
    if (screen() != Screen::title || studio_.notice.subject.is_bad) {
        draw_notice(list, studio_, clock_);
    }
    return play_ ? play_->presenter().grade(play_->run().world())
                 : Grade{.clock = clock_, .wash = studio_.jolts.wash()};
}

} // namespace afterglow::game
