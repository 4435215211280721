#pragma once

#include "game/game.h"
#include "tests/support/scene.h"

#include <utility>

using namespace afterglow::game;

namespace afterglow::testing {

constexpr std::string_view track = "............ @.....^....* ############";

/// The game with no window, on a lone room or on whole XML.
struct Player {
    Content content;
    Studio studio;
    Game game{studio, stages_of(content)};
    Latch latch;
    std::bitset<action_count> down;

    explicit Player(const ScratchFolder& folder, std::string_view picture = track,
                    std::string_view entities = {})
        : content{load_xml(picture.starts_with('<') ? std::string{picture}
                                                    : room_xml("track", picture, entities))},
          studio{content, folder.path(), {}, [](Action /*action*/) { return "K"; }} {
        studio.settings = read_settings(folder.path(), studio.troubles);
    }

    void hold(std::initializer_list<Action> actions, int ticks) {
        const auto before = std::exchange(down, {});
        for (const Action action : actions) {
            down.set(static_cast<int>(action));
            if (!before[static_cast<int>(action)]) {
                latch.press(action);
            }
        }
        for (; ticks > 0; --ticks) {
            game.tick(latch.next(down));
        }
    }

    void tap(Action action, int times = 1) {
        for (; times > 0; --times) {
            hold({action}, 1);
            hold({}, 1);
        }
    }

    /// Moves to the row of the open menu that starts with `text`, and chooses it.
    void choose(std::string_view text) {
        const std::vector<MenuItem> items = game.menu().items;
        const auto row = std::ranges::find_if(
            items, [&](const MenuItem& item) { return item.text.starts_with(text); });
        REQUIRE(row != items.end());
        while (game.selected() != row - items.begin()) {
            tap(Action::down);
        }
        tap(Action::confirm);
    }

    /// Runs to the goal, after dawdling for a while. Returns the time.
    int finish(int dawdle) {
        tap(game.play() == nullptr ? Action::confirm : Action::restart);
        hold({Action::down}, dawdle);
        hold({Action::right}, 30);
        hold({Action::right, Action::jump}, 200);
        REQUIRE(game.screen() == Screen::result);
        return time();
    }

    [[nodiscard]] const World& world() const { return game.play()->run().world(); }
    [[nodiscard]] int time() const { return world().tick; }

    Picture picture() {
        DrawList list;
        ColourTable colours;
        fill_colour_table(colours, content, game.draw(list));
        Canvas canvas;
        canvas.compose(list);
        return develop(canvas, colours);
    }
};

} // namespace afterglow::testing
