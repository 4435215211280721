#include "engine/text/measure.h"
#include "game/game.h"

namespace afterglow::game {
namespace {

/// What fits beside a slot's name, in pixels.
constexpr int widest_summary = 156;

/// With no room for both, the place alone.
std::string place_and_time(const Studio& studio, const World& world) {
    const std::string room = studio.wording.name_of(studio.content[world.room]);
    const std::string both =
        studio.wording.phrase("place-and-time", {{"room", room}, {"time", clock_text(world.tick)}});
    return width_of(studio.content[studio.content.theme().font], both) <= widest_summary ? both
                                                                                         : room;
}

std::string summary_of(const Studio& studio, const Slot::Found& found) {
    if (found.world) {
        return place_and_time(studio, *found.world);
    }
    if (found.trouble) {
        return studio.wording.phrase(found.trouble == Unreadable::newer ? "slot-newer"
                                                                        : "slot-damaged");
    }
    return studio.wording.phrase("slot-empty");
}

/// What is in a slot, and what is wrong with it.
std::vector<std::string> account_of(const Studio& studio, const Slot::Found& found) {
    const Wording& wording = studio.wording;
    std::vector<std::string> lines;
    if (found.trouble == Unreadable::newer) {
        lines = {wording.phrase("newer-save"), wording.phrase("update-to-play")};
    } else if (found.trouble) {
        lines = {wording.phrase("damaged-save"),
                 wording.phrase(found.world ? "one-before" : "file-kept")};
    }
    if (!found.trouble || found.world) {
        lines.push_back(summary_of(studio, found));
    }
    return lines;
}

std::string name_of_slot(const Studio& studio, int number) {
    return studio.wording.phrase("slot", {{"number", spell(number)}});
}

} // namespace

void Game::open_stage(std::size_t index) {
    current_ = index;
    if (mode_of(studio_.content, stage()) != Mode::speedrun) {
        open_slots(
            studio_.name_of(stage()),
            [this](int number, const Slot::Found& found) { open_slot(number, found); },
            saves().latest());
        return;
    }
    const auto from = [this](const std::optional<World>& world) {
        fade_in();
        begin(world);
    };
    const Slot::Found left = saves().load(saves().slot(1));
    if (left.is_empty()) {
        from({});
        return;
    }
    open(Screen::slot, [this, left, from] {
        Menu menu{studio_.name_of(stage()),
                  {item("new-run", [from] { from({}); })},
                  account_of(studio_, left)};
        if (left.world) {
            menu.items.push_back(item("continue-run", [from, left] { from(left.world); }));
        }
        menu.items.push_back(back_item());
        return menu;
    });
}

void Game::open_slots(const std::string& heading,
                      const std::function<void(int, const Slot::Found&)>& choose, int selected) {
    std::vector<Slot::Found> found;
    for (int number = 1; number <= Saves::slots; ++number) {
        found.push_back(saves().load(saves().slot(number)));
    }
    const auto build = [this, heading, found, choose] {
        Menu menu{heading};
        for (int number = 1; number <= Saves::slots; ++number) {
            const Slot::Found& here = found[number - 1];
            menu.items.push_back({name_of_slot(studio_, number),
                                  [=](int /*way*/) { choose(number, here); },
                                  summary_of(studio_, here)});
        }
        menu.items.push_back(back_item());
        return menu;
    };
    open(Screen::slots, build, selected - 1);
}

void Game::open_slot(int number, const Slot::Found& found) {
    const Slot slot = saves().slot(number);
    const std::vector<Slot::Earlier> earlier = slot.earlier();
    if (found.is_empty() && earlier.empty()) {
        start_in_slot(number);
        return;
    }
    const auto go_on = [this, number, found] {
        slot_ = number;
        fade_in();
        begin(found.world);
    };
    const auto start_anew = [this, number, found] {
        ask_to_overwrite(number, found, [this, number] { start_in_slot(number); });
    };
    open(Screen::slot, [=, this] {
        Menu menu{name_of_slot(studio_, number), {}, account_of(studio_, found)};
        if (found.world) {
            menu.items.push_back(item("continue", go_on));
        }
        menu.items.push_back(item("new-game", start_anew));
        if (!earlier.empty()) {
            menu.items.push_back(
                item("undo-overwrite", [=, this] { open_earlier(number, earlier); }));
        }
        menu.items.push_back(back_item());
        return menu;
    });
    if (found.trouble && !found.world) {
        pages_.back().selected = static_cast<int>(menu().items.size()) - 1;
    }
}

void Game::open_earlier(int number, const std::vector<Slot::Earlier>& games) {
    const auto bring_back = [this, number](const Slot::Earlier& game) {
        const Slot slot = saves().slot(number);
        if (saves().report(slot, slot.bring_back(game), "undone")) {
            pages_.resize(1);
            open_stage(current_);
            open_slot(number, saves().load(slot));
        }
    };
    open(Screen::slots, [=, this] {
        Menu menu{studio_.wording.phrase("earlier-games")};
        for (const Slot::Earlier& game : games) {
            menu.items.push_back(
                {place_and_time(studio_, game.world), [=](int /*way*/) { bring_back(game); }});
        }
        menu.items.push_back(back_item());
        return menu;
    });
}

void Game::ask_to_overwrite(int number, const Slot::Found& found,
                            const std::function<void()>& overwrite) {
    if (found.is_empty()) {
        overwrite();
        return;
    }
    open(Screen::question, [=, this] {
        const Wording& wording = studio_.wording;
        return Menu{wording.phrase("overwrite-slot", {{"number", spell(number)}}),
                    {item("keep-it", [this] { go_back(); }), item("overwrite", overwrite)},
                    {summary_of(studio_, found),
                     wording.phrase(found.world ? "can-be-undone" : "file-kept")}};
    });
}

void Game::start_in_slot(int number) {
    const Slot slot = saves().slot(number);
    const bool was_empty = saves().load(slot).is_empty();
    // A slot that cannot be written may be played in, unless the next save would replace a game.
    if (saves().report(slot, slot.overwrite(start_world(studio_.content, stage())), "saved") ||
        was_empty) {
        slot_ = number;
        fade_in();
        begin();
    }
}

void Game::save_to_slot(int number) {
    const Slot slot = saves().slot(number);
    if (number == slot_ ? keep() : saves().report(slot, slot.overwrite(world_to_keep()), "saved")) {
        slot_ = number;
        stamp_ = slot.stamp();
        pages_.resize(1);
    }
}

} // namespace afterglow::game
