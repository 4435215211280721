#pragma once

#include "engine/platform/command_line.h"

/// \file
/// The kit's subcommands. Each prints its result and returns the exit status, or throws a Refusal.

namespace afterglow::kit {

struct Options {
    Path path;
    StageChoice stage;
    Path inputs;
    Path out;
    Path picture;
    Path scripts;
    Path pack;
    Path save;
    Path load;
    bool trace = false;
    bool hashes = false;
    bool respawn = false;
    bool debug = false;
    bool fresh = false;
    bool shorten = false;
    bool strict = false;
    std::optional<double> seconds;
    std::optional<int> threads;
    int memory = 8192; ///< In MiB.
    std::string crt;
    std::string size;
    std::optional<int> tick;
};

int check_command(const Options& options);
int run_command(const Options& options);
int verify_command(const Options& options);
int solve_command(const Options& options);
int render_command(const Options& options);
int reference_command(const Options& options);

} // namespace afterglow::kit
