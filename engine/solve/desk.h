#pragma once

#include "engine/solve/notebook.h"

namespace afterglow {

/// How far the work has got, for whoever is waiting.
struct Headway {
    /// What is being done, and to which room.
    std::string_view doing;
    Id<Room> room;
    std::int64_t steps = 0;
    /// The surveys that were searched, as against taken from the notebook.
    int searched = 0;
    int recalled = 0;
};

/// What the parts of one call to the solver share. Only the caller's thread uses it.
struct Desk {
    const Lore& lore;
    Crew& crew;
    Notebook& notebook;
    std::int64_t budget = 0;
    std::function<void(const Headway&)> on_headway;
    /// Work that is taken from the notebook counts too, so the answer is the same either way.
    Headway headway{};

    [[nodiscard]] std::int64_t steps_left() const {
        return std::max<std::int64_t>(budget - headway.steps, 0);
    }

    void announce(std::string_view doing, Id<Room> room) {
        headway.doing = doing;
        headway.room = room;
        if (on_headway) {
            on_headway(headway);
        }
    }

    /// The page with this key, which `work` fills in if there is none.
    const Page& recall(std::uint64_t key, const std::function<void(Page&)>& work) {
        const Page* page = notebook.find(key);
        if (page == nullptr) {
            Page fresh;
            fresh.key = key;
            work(fresh);
            page = &notebook.add(std::move(fresh));
        }
        headway.steps += page->steps;
        return *page;
    }
};

} // namespace afterglow
