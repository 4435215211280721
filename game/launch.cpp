#include "game/launch.h"
#include "engine/platform/speaker.h"

#include "engine/base/pacer.h"
#include "engine/base/png.h"
#include "engine/check/check.h"
#include "engine/platform/controls.h"
#include "engine/platform/crt.h"
#include "engine/platform/folders.h"
#include "engine/platform/palette_pass.h"
#include "game/game.h"

#include <fmt/core.h>

#include <thread>
#include <utility>

namespace afterglow::game {
namespace {

using Clock = std::chrono::steady_clock;

template <class Value>
Value require_of_machine(Result<Value> result) {
    if (!result) {
        throw Refusal{exit_fault, fmt::format("afterglow: error: {}\n", result.error())};
    }
    return std::move(*result);
}

void print_troubles(Studio& studio) {
    fmt::print(stderr, "{}", std::exchange(studio.troubles, {}).text());
}

/// The way from a Game to the window's pixels.
class Display {
public:
    void draw(Game& game, const Studio& studio, const Surface& surface, int ticks) {
        fill_colour_table(colours_, studio.content, game.draw(list_));
        canvas_.compose(list_);
        const CrtLook look = look_of(studio.settings.crt);
        crt_.show(palette_.develop(canvas_, colours_), look, ticks, surface,
                  viewport_of(look, screen_box.size(), surface.size));
    }

private:
    DrawList list_;
    Canvas canvas_;
    ColourTable colours_;
    PalettePass palette_;
    Crt crt_;
};

/// Waits until at least one tick is due, and says how many are.
class Metronome {
public:
    int wait() {
        for (;; std::this_thread::sleep_for(pacer_.until_next_tick())) {
            const Clock::time_point now = Clock::now();
            if (const int ticks = pacer_.advance(now - std::exchange(last_, now)); ticks > 0) {
                return ticks;
            }
        }
    }

private:
    Pacer pacer_;
    Clock::time_point last_ = Clock::now();
};

void run_frames(const Launch& launch, Window& window, Controls& controls, Studio& studio,
                Game& game) {
    Display display;
    Metronome metronome;
    Speaker speaker;
    controls.set_view([&](Point place) {
        return picture_point_at(look_of(studio.settings.crt), screen_box.size(),
                                window.surface().size, window.to_pixels(place));
    });
    std::optional<WindowSize> size = window.chosen_size();
    for (std::int64_t frame = 1;; ++frame) {
        const int due = window.is_offscreen() ? 1 : metronome.wait();
        const int ticks = launch.frames ? 1 : due;
        const bool open = controls.poll();
        for (int tick = 0; tick < ticks; ++tick) {
            const Actions actions = controls.next_tick();
            window.set_pointing(actions.pointer.has_value());
            game.tick(actions);
        }
        if (!window.is_offscreen()) {
            speaker.feed(studio.mixer);
        }
        const bool ends = game.screen() == Screen::closed || frame == launch.frames;
        if (ends) {
            game.keep();
        }
        const bool last = ends || (!open && game.may_close());
        print_troubles(studio);
        if (const auto now = window.chosen_size(); now && now != size) {
            size = now;
            studio.settings.window = *now;
        }
        window.set_fullscreen(studio.settings.fullscreen);
        if (last || !window.is_minimised()) {
            display.draw(game, studio, window.surface(), ticks);
        }
        if (last) {
            return;
        }
        window.swap();
    }
}

void open_first_screen(const Launch& launch, const Content& content, Game& game) {
    if (!launch.ghost.empty()) {
        const Replay replay = require_replay(launch.ghost);
        const Stage stage = require_stage(content, launch.stage, replay, launch.ghost);
        const Run run = play_through(content, stage, replay.inputs);
        if (!run.finished() || mode_of(content, stage) != Mode::speedrun) {
            require(
                Result<>{failure(
                    "this cannot be raced; expected a run that reaches the goal of a speedrun")},
                launch.ghost);
        }
        game.race(stage, {run.world().tick, run.ghost()});
    } else if (!launch.replay.empty()) {
        Replay replay = require_replay(launch.replay);
        const Stage stage = require_stage(content, launch.stage, replay, launch.replay);
        game.start(stage, std::move(replay.inputs));
    } else if (!launch.stage.course.empty() || !launch.stage.room.empty() || launch.stage.gear ||
               (content.own_courses.empty() && !content.own_rooms.empty() &&
                stages_of(content).size() <= 1)) {
        const Stage stage = require_stage(content, launch.stage);
        if (stage.course && launch.stage.gear) {
            throw wrong_call("a course fixes its own gear; --gear goes with one room");
        }
        game.start(stage);
    }
}

std::string pack_name_of(const Path& path) {
    std::error_code error;
    const bool is_bundled =
        path.empty() || std::filesystem::equivalent(path, bundled_pack(), error);
    return is_bundled ? "" : std::filesystem::canonical(path, error).filename().string();
}

std::vector<Stage> playable_stages(const Content& content) {
    std::vector<Stage> stages = stages_of(content);
    Diagnostics faults;
    for (const Stage& stage : stages) {
        check_start(content, stage, faults);
    }
    require(faults);
    return stages;
}

} // namespace

int play(const Launch& launch) {
    const Point asked = launch.window.empty() ? Point{} : require_size("--window", launch.window);
    const Content content = require_content(launch.path);
    const Path folder =
        launch.user_folder.empty() ? require_of_machine(usual_user_folder()) : launch.user_folder;
    Studio studio{content, folder, {}, {}};
    studio.settings = read_settings(folder, studio.troubles);
    studio.pack_name = pack_name_of(launch.path);
    studio.inspects = launch.debug;
    Game game{studio, playable_stages(content)};
    open_first_screen(launch, content, game);

    const auto window = require_of_machine(
        Window::open(studio.wording.phrase("title"),
                     asked == Point{} ? studio.settings.window : WindowSize{asked.x, asked.y}));
    if (window->is_offscreen() && !launch.frames) {
        throw Refusal{exit_fault,
                      "afterglow: error: there is no display to play on; to run without "
                      "one, give --frames N\n"};
    }
    Controls controls;
    studio.label = [&](Action action) { return controls.label(action); };
    const WindowSize kept = studio.settings.window;
    run_frames(launch, *window, controls, studio, game);

    if (studio.settings.window != kept) {
        write_settings(folder, studio.settings, studio.troubles);
        print_troubles(studio);
    }
    if (!launch.screenshot.empty()) {
        const Picture picture = read_back(window->surface(), Rows::bottom_first);
        require(write_file(launch.screenshot, encode_png(picture)), launch.screenshot);
    }
    return exit_success;
}

} // namespace afterglow::game
