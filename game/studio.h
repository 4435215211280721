#pragma once

#include "engine/audio/mixer.h"
#include "engine/platform/actions.h"
#include "engine/text/wording.h"
#include "engine/world/stage.h"
#include "game/settings.h"

#include <functional>

namespace afterglow::game {

/// Something shown for a while after it happened.
template <class Subject>
struct News {
    static constexpr int long_ago = INT32_MAX / 2;
    Subject subject{};
    int age = long_ago;

    void grow_older() { age = std::min(age + 1, long_ago); }
};

/// A word to the player about their files.
struct Notice {
    std::string_view phrase{};
    bool is_bad = false;
    /// The system's own words for what went wrong.
    std::string cause{};
};

/// What every screen works with.
struct Studio {
    const Content& content;
    Path user_folder;
    Settings settings;
    /// What is printed on the player's control for an action.
    std::function<std::string(Action)> label;
    Wording wording{content};
    Mixer mixer{};
    Jolts jolts{};
    /// Faults with the player's files, until they are printed.
    Diagnostics troubles{};
    /// Another pack's saves are kept under its name, so that they never meet the bundled pack's.
    std::string pack_name{};
    /// Shows boxes and running branches.
    bool inspects = false;
    News<Notice> notice{};

    [[nodiscard]] std::string key(Action action) const {
        return wording.text("key", label(action));
    }

    [[nodiscard]] std::string name_of(const Stage& stage) const {
        return stage.course ? wording.name_of(content[stage.course])
                            : wording.name_of(content[stage.room]);
    }
};

} // namespace afterglow::game
