#pragma once

#include "engine/platform/actions.h"
#include "engine/text/wording.h"
#include "engine/world/stage.h"
#include "game/settings.h"

#include <functional>

namespace afterglow::game {

/// What every screen works with.
struct Studio {
    const Content& content;
    Path user_folder;
    Settings settings;
    /// What is printed on the player's control for an action.
    std::function<std::string(Action)> label;
    Wording wording{content};
    Jolts jolts{};
    /// Faults with the player's files, until they are printed.
    Diagnostics troubles{};

    [[nodiscard]] std::string key(Action action) const {
        return wording.text("key", label(action));
    }

    [[nodiscard]] std::string name_of(const Stage& stage) const {
        return stage.course ? wording.name_of(content[stage.course])
                            : wording.name_of(content[stage.room]);
    }
};

} // namespace afterglow::game
