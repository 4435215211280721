#pragma once

#include "engine/base/files.h"
#include "engine/replay/replay.h"

#include <functional>

/// \file
/// What the game and the kit do alike with their arguments.

namespace afterglow {

constexpr int exit_success = 0;
/// A fault in the input, or a negative verdict.
constexpr int exit_fault = 1;
constexpr int exit_wrong_call = 2;

/// Ends a program with a message that is ready to print.
struct Refusal {
    int status = exit_fault;
    std::string message;
};

/// Runs a program's body, and turns whatever it throws into a message and an exit status.
[[nodiscard]] int run_program(std::string_view name, const std::function<int()>& body);

/// Throws a Refusal if there are faults.
void require(const Diagnostics& faults);

/// The value, or a Refusal that blames `file`.
template <class Value>
Value require(Result<Value> result, const Path& file) {
    if (!result) {
        Diagnostics faults;
        faults.error(Place::in(file.string()), result.error());
        require(faults);
    }
    if constexpr (!std::is_void_v<Value>) {
        return std::move(*result);
    }
}

[[nodiscard]] Refusal wrong_call(std::string_view message);

/// The pack or file at `path`, or with no path the bundled pack. Throws a Refusal if it has faults.
[[nodiscard]] Content require_content(const Path& path);

/// The same for an input script or replay.
[[nodiscard]] Replay require_replay(const Path& path);

struct StageChoice {
    std::string course{};
    std::string room{};
    std::optional<std::string> gear{};
};

/// The stage that the options name, or else the one that `replay` names, or else the only one on
/// offer. Throws a Refusal if it cannot be started, or if the replay was made for something else.
[[nodiscard]] Stage require_stage(const Content& content, const StageChoice& choice,
                                  const Replay& replay = {}, const Path& replay_file = {});

/// Reads `1280x720`. Throws a Refusal that names `option`.
[[nodiscard]] Point require_size(std::string_view option, std::string_view text);

} // namespace afterglow
