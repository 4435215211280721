#include "engine/platform/command_line.h"
#include "tools/bench/workloads.h"

namespace afterglow::bench {
namespace {

int run(const std::vector<std::string_view>& words) {
    const std::string_view name = words.size() > 1 ? words[1] : "";
    int count = 0;
    const bool counted = words.size() == 3 && parse_value(words[2], count, {.min = 1});
    if (name == "sim" && counted) {
        time_sim(count);
    } else if (name == "bodies" && counted && count <= 100) {
        time_bodies(count);
    } else if (name == "scene" && counted) {
        time_scene(count);
    } else if (name == "crt" && words.size() == 3) {
        time_crt(require_size("crt", words[2]));
    } else if (name == "state" || name == "state-12") {
        time_state(name == "state-12");
    } else if (name == "rewind") {
        weigh_rewind();
    } else if (name == "save") {
        time_save();
    } else if (name == "solve") {
        time_solve();
    } else if (name == "trials" && words.size() == 3) {
        write_trials(words[2]);
    } else if (name == "load") {
        time_load();
    } else {
        throw wrong_call(
            "expected sim ACTORS, bodies 1-100, scene SPRITES, crt WxH, state, state-12, rewind, "
            "save, solve, trials DIR or load");
    }
    return exit_success;
}

} // namespace
} // namespace afterglow::bench

int main(int count, char** arguments) {
    return afterglow::run_program("afterglow-bench", [&] {
        return afterglow::bench::run({arguments, arguments + count});
    });
}
