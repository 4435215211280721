#include "tools/kit/commands.h"

#include <CLI/CLI.hpp>

namespace afterglow::kit {
namespace {

constexpr const char* examples = R"(Examples:
  afterglow-kit check content
  afterglow-kit run room.xml --inputs hop.txt --trace
  afterglow-kit solve room.xml --gear wall-jump --out room.replay
  afterglow-kit verify room.replay --pack room.xml
  afterglow-kit render room.xml --crt tv --size 1280x960 --out room.png

PATH is a pack folder or one XML file, and is read on top of the bundled pack.
Exit status: 0 success, 1 a fault in the input or a negative verdict, 2 a wrong call.)";

/// The subcommands, and the one that was called for.
class Menu {
public:
    explicit Menu(CLI::App& app) : app_{app} {
        add_check();
        add_run();
        add_solve();
        add_verify();
        add_render();
        add("reference", "Print every XML element and attribute", reference_command, "| less");
    }

    [[nodiscard]] int run() const { return chosen_(options_); }

private:
    using Command = int (*)(const Options&);

    CLI::App& add(const std::string& name, const std::string& about, Command command,
                  const std::string& example) {
        CLI::App& sub = *app_.add_subcommand(name, about);
        sub.footer("Example:\n  afterglow-kit " + name + " " + example);
        sub.callback([this, command] { chosen_ = command; });
        return sub;
    }

    void add_path(CLI::App& sub) {
        sub.add_option("PATH", options_.path, "A pack folder or one XML file")->required();
    }

    void add_stage(CLI::App& sub) {
        add_path(sub);
        auto* course =
            sub.add_option("--course", options_.stage.course, "The course")->type_name("ID");
        sub.add_option("--room", options_.stage.room, "One room instead of a course")
            ->type_name("ID")
            ->excludes(course);
        sub.add_option("--gear", options_.stage.gear, "What the hero sets out with")
            ->type_name("a,b");
    }

    void add_check() {
        add_path(add("check", "Report every fault in the content", check_command, "content"));
    }

    void add_run() {
        CLI::App& sub = add("run", "Play an input script until it ends, or the goal or a death",
                            run_command, "room.xml --inputs hop.txt --trace");
        add_stage(sub);
        sub.add_option("--inputs", options_.inputs, "An input script or replay")
            ->type_name("FILE")
            ->required();
        sub.add_flag("--trace", options_.trace, "Print a row for each tick");
        sub.add_flag("--hashes", options_.hashes, "Print the state's hash after each tick")
            ->excludes("--trace");
        sub.add_flag("--respawn", options_.respawn, "Play on through deaths");
        sub.add_option("--save", options_.save, "Store the final state")->type_name("FILE");
        sub.add_option("--load", options_.load, "Start from a stored state")
            ->type_name("FILE")
            ->excludes("--gear");
    }

    void add_solve() {
        CLI::App& sub =
            add("solve", "Prove a room, a course or a pack beatable, and find its traps",
                solve_command, "room.xml --out room.replay --picture room.png");
        add_stage(sub);
        sub.add_option("--out", options_.out, "Write the way as a replay")->type_name("FILE");
        sub.add_option("--picture", options_.picture,
                       "Draw the route, the reach, the tight spots and the traps")
            ->type_name("FILE");
        sub.add_option("--scripts", options_.scripts, "Write a replay of each finding here")
            ->type_name("DIR");
        sub.add_flag("--shorten", options_.shorten,
                     "Go on to find a par time; --out then gets that run");
        sub.add_flag("--strict", options_.strict, "Exit with 1 on any finding too");
        sub.add_flag("--fresh", options_.fresh,
                     "Use nothing that the pack's solutions folder holds");
        sub.add_option(
               "--seconds", options_.seconds,
               "The budget, at a million steps a second; by default 15 a room, and at least 30")
            ->type_name("N");
        sub.add_option("--threads", options_.threads, "By default one for each core")
            ->type_name("N")
            ->check(CLI::Range(1, 1024).description(""));
        sub.add_option("--memory", options_.memory, "The limit in MiB; each thread takes 256 of it")
            ->type_name("N")
            ->capture_default_str();
    }

    void add_verify() {
        CLI::App& sub = add("verify", "Play a replay again and check its claims", verify_command,
                            "best.replay");
        sub.add_option("FILE", options_.inputs, "The replay")->required();
        sub.add_option("--pack", options_.pack, "Its content, if not the bundled pack")
            ->type_name("PATH");
    }

    void add_render() {
        CLI::App& sub = add("render", "Draw a room or map as a PNG, or a run as a GIF",
                            render_command, "room.xml --crt monitor --out room.png");
        add_stage(sub);
        sub.add_option("--out", options_.out, "The picture to write")
            ->type_name("FILE")
            ->required();
        auto* inputs = sub.add_option("--inputs", options_.inputs, "Draw this run as a GIF")
                           ->type_name("FILE");
        sub.add_option("--tick", options_.tick, "Draw one tick of the run as a PNG instead")
            ->type_name("N")
            ->check(CLI::Range(0, longest_script_ticks))
            ->needs(inputs);
        sub.add_flag("--debug", options_.debug, "Show hit boxes and running branches")
            ->needs(inputs);
        sub.add_option("--crt", options_.crt, "off, clean, monitor or tv")->type_name("PRESET");
        sub.add_option("--size", options_.size, "The picture's size in pixels")->type_name("WxH");
    }

    CLI::App& app_;
    Options options_;
    Command chosen_ = nullptr;
};

int run_kit(int count, char** arguments) {
    CLI::App app{"The Afterglow designer's command line.", "afterglow-kit"};
    app.set_version_flag("--version", "afterglow-kit " AFTERGLOW_VERSION);
    app.require_subcommand(1);
    Menu menu{app};
    app.footer(examples);
    try {
        app.parse(count, arguments);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? exit_success : exit_wrong_call;
    }
    return menu.run();
}

} // namespace
} // namespace afterglow::kit

int main(int count, char** arguments) {
    return afterglow::run_program("afterglow-kit",
                                  [&] { return afterglow::kit::run_kit(count, arguments); });
}
