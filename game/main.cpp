#include "game/launch.h"

#include <CLI/CLI.hpp>

namespace afterglow::game {
namespace {

constexpr const char* examples = R"(Examples:
  afterglow
  afterglow --course harbour-lights --window 1280x960
  afterglow my-room.xml --gear wall-jump
  afterglow --replay best.replay --frames 600 --screenshot shot.png

Arrows or WASD move, Z or Space jumps, X attacks, R restarts a race, Esc pauses, F11 fills the screen.)";

int run_game(int count, char** arguments) {
    Launch launch;
    CLI::App app{"Afterglow: race your own ghost.", "afterglow"};
    app.set_version_flag("--version", "afterglow " AFTERGLOW_VERSION);
    app.footer(examples);
    app.add_option("PATH", launch.path,
                   "A pack folder or one XML file, read on top of the bundled pack");
    auto* course =
        app.add_option("--course", launch.stage.course, "Go straight to a course")->type_name("ID");
    app.add_option("--room", launch.stage.room, "Go straight to one room")
        ->type_name("ID")
        ->excludes(course);
    app.add_option("--gear", launch.stage.gear, "What the hero sets out with in a room")
        ->type_name("a,b")
        ->excludes(course);
    auto* replay = app.add_option("--replay", launch.replay, "Watch a replay or input script")
                       ->type_name("FILE");
    app.add_option("--ghost", launch.ghost, "Race this replay instead of your best run")
        ->type_name("FILE")
        ->excludes(replay);
    app.add_option("--user-dir", launch.user_folder, "Where saves, settings and ghosts are kept")
        ->type_name("DIR");
    app.add_option("--window", launch.window, "The window's size")->type_name("WxH");
    app.add_option("--frames", launch.frames, "Quit after N frames of one tick each")
        ->type_name("N")
        ->check(CLI::Range(1, INT32_MAX).description(""));
    app.add_option("--screenshot", launch.screenshot, "Write the last frame as a PNG")
        ->type_name("FILE");
    app.add_flag("--debug", launch.debug,
                 "Show hit boxes and what each entity is doing, as F3 does");
    try {
        app.parse(count, arguments);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? exit_success : exit_wrong_call;
    }
    return play(launch);
}

} // namespace
} // namespace afterglow::game

int main(int count, char** arguments) {
    return afterglow::run_program("afterglow",
                                  [&] { return afterglow::game::run_game(count, arguments); });
}
