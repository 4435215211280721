#pragma once

#include "engine/base/files.h"
#include "engine/content/content.h"

#include <chrono>

/// \file
/// Each workload runs through the engine's ordinary interfaces, and prints one line: its figure, a
/// tab, and a check that the work was done. docs/performance.md defines them.

namespace afterglow::bench {

/// Microseconds a tick.
void time_sim(int actors);
/// Milliseconds a frame.
void time_scene(int sprites);
/// Milliseconds a frame of the `tv` preset.
void time_crt(Point size);
/// Millions of copies and steps a second, in a one-screen room with the hero alone.
void time_state(bool with_enemies);
/// Microseconds a tick, in a room of loose things.
void time_bodies(int bodies);
void weigh_rewind();
void time_save();
/// Millions of search steps a second, in the same room.
void time_solve();
/// Writes one-screen rooms in `rooms`, and a pack of 150 in `pack`, for the kit to be timed on.
void write_trials(const Path& folder);
/// Milliseconds to load the bundled pack.
void time_load();

/// On top of the bundled pack.
[[nodiscard]] Content load_room(std::string_view xml);
[[nodiscard]] std::string_view one_screen_room();

/// Seconds that `work(i)` takes on average, over `timed` calls after `warm` others.
template <class Work>
double mean_seconds(int warm, int timed, Work&& work) {
    for (int i = 0; i < warm; ++i) {
        work(i);
    }
    const auto start = std::chrono::steady_clock::now();
    for (int i = warm; i < warm + timed; ++i) {
        work(i);
    }
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() / timed;
}

} // namespace afterglow::bench
