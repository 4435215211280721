#pragma once

#include "engine/platform/command_line.h"

namespace afterglow::game {

/// The command line.
struct Launch {
    Path path;
    StageChoice stage;
    Path replay;
    Path ghost;
    Path user_folder;
    std::string window;
    /// With a limit, each frame is exactly one tick, so that the last picture is repeatable.
    std::optional<int> frames;
    Path screenshot;
    bool debug = false;
};

/// Opens the window and plays until it is closed. Throws a Refusal if the game cannot start.
int play(const Launch& launch);

} // namespace afterglow::game
