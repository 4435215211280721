#include "tests/support/player.h"

namespace {

std::optional<Record> rival_after_restart(const ScratchFolder& folder,
                                          std::string_view picture = track) {
    Player player{folder, picture};
    player.tap(Action::confirm);
    return player.game.play()->rival();
}

} // namespace

TEST_CASE("the clock starts at the first input, and the key that chose the course is none") {
    const ScratchFolder folder;
    Player player{folder};
    player.hold({Action::confirm, Action::jump}, 30);
    REQUIRE(player.game.screen() == Screen::playing);
    CHECK(player.time() == 0);
    player.hold({Action::right}, 5);
    CHECK(player.time() == 5);
}

TEST_CASE("restart takes one press, and the next tick is played") {
    const ScratchFolder folder;
    Player player{folder};
    player.tap(Action::confirm);
    player.hold({Action::right}, 30);
    player.hold({Action::right, Action::restart}, 2);
    CHECK(player.time() == 1);
}

TEST_CASE("pausing, or losing a pad or the keyboard, stops the clock") {
    const ScratchFolder folder;
    Player player{folder};
    player.tap(Action::confirm);
    player.hold({Action::right}, 10);
    if (GENERATE(true, false)) {
        player.tap(Action::pause);
    } else {
        player.game.tick({.held = {}, .pressed = {}, .interrupted = true});
    }
    player.hold({}, 100);
    CHECK(player.game.screen() == Screen::paused);
    CHECK(player.time() == 10);
    player.hold({Action::confirm, Action::jump}, 4);
    CHECK(player.time() == 13);
    CHECK(player.game.play()->run().world().hero.body.contacts.floor);
}

TEST_CASE("only a faster run replaces the best, which verifies and is there at the next start") {
    const ScratchFolder folder;
    Player player{folder};
    const int first = player.finish(10);
    CHECK(player.finish(20) > first);
    CHECK(rival_after_restart(folder)->ticks == first);
    const int best = player.finish(1);
    CHECK(rival_after_restart(folder)->ticks == best);
    REQUIRE(folder.files().size() == 1);
    Diagnostics faults;
    CHECK(verify(player.content, read_replay(folder.files().front(), faults)).value() == best);
}

TEST_CASE("a second copy of the game cannot replace a better run with its own") {
    const ScratchFolder folder;
    Player slow{folder};
    const int best = Player{folder}.finish(1);
    slow.finish(20);
    CHECK(rival_after_restart(folder)->ticks == best);
}

TEST_CASE("after an edit the ghost still shows, marked, and no record is deleted") {
    const ScratchFolder folder;
    const int best = Player{folder}.finish(1);
    const std::string edited = replaced(std::string{track}, "............ ", "...........= ");
    CHECK(rival_after_restart(folder, edited)->earlier);
    const int slower = Player{folder, edited}.finish(30);
    CHECK(rival_after_restart(folder, edited)->ticks == slower);
    CHECK(rival_after_restart(folder)->ticks == best);
}

TEST_CASE("a damaged or newer record is reported, and kept when a new one is written") {
    const ScratchFolder folder;
    Player{folder}.finish(1);
    const Path file = folder.files().front();
    const std::string whole = read_file(file).value();
    const std::string damaged =
        GENERATE_COPY(std::string(40, '\0'), std::string{}, whole.substr(0, whole.rfind("#!")),
                      std::string{"#! replay 9"});
    folder.write(file, damaged);
    Player player{folder};
    CHECK(mentions(player.studio.troubles.text(), file.string()));
    const int time = player.finish(9);
    CHECK(rival_after_restart(folder)->ticks == time);
    CHECK(read_file(file.string() + ".unread-1").value() == damaged);
}

TEST_CASE("a run that cannot be saved is reported, and still raced") {
    const ScratchFolder folder;
    folder.write("ghosts", "a file in the way");
    Player player{folder};
    const int time = player.finish(1);
    CHECK(mentions(player.studio.troubles.text(), "cannot write"));
    player.tap(Action::restart);
    CHECK(player.game.play()->rival()->ticks == time);
}

TEST_CASE("watching a replay sets no record") {
    const ScratchFolder folder;
    Player player{folder};
    player.game.start(stages_of(player.content).front(), script("30 right\n200 right jump"));
    player.hold({}, 300);
    CHECK(player.game.play()->run().finished());
    CHECK(folder.files().empty());
}

TEST_CASE("leaving the options returns to the row that opened them") {
    const ScratchFolder folder;
    Player player{folder};
    player.tap(Action::down);
    player.tap(Action::confirm);
    player.tap(Action::back);
    player.tap(Action::confirm);
    CHECK(player.game.screen() == Screen::options);
}

TEST_CASE("options are kept, and a damaged settings file is set aside") {
    const ScratchFolder folder;
    folder.write("settings.xml", R"(<settings version="1" crt="plasma" ghost="false"/>)");
    Player player{folder};
    CHECK(mentions(player.studio.troubles.text(), "settings.xml:1: error"));
    player.tap(Action::down);
    player.tap(Action::confirm);
    player.tap(Action::right);
    Diagnostics faults;
    const Settings settings = read_settings(folder.path(), faults);
    CHECK(settings.crt == CrtPreset::tv);
    CHECK_FALSE(settings.ghost);
    CHECK(faults.ok());
    CHECK(mentions(read_file(folder.path() / "settings.xml.unread-1").value(), "plasma"));
}

TEST_CASE("with flashes and shake off, no death moves or lights the walls") {
    const bool allowed = GENERATE(true, false);
    const ScratchFolder folder;
    Player player{folder};
    player.studio.settings.comfort = {allowed, allowed};
    player.tap(Action::confirm);
    const auto corner = [&] {
        const Picture picture = player.picture();
        return std::vector<Colour>{&picture[{236, 100}], &picture[{255, 100}]};
    };
    const auto calm = corner();
    bool changed = false;
    for (int tick = 0; tick < 200; ++tick) {
        player.hold({Action::right}, 1);
        changed |= corner() != calm;
    }
    CHECK(player.game.play()->run().world().deaths > 1);
    CHECK(changed == allowed);
}

TEST_CASE("a hint that needs gear shows only once the hero has it") {
    const ScratchFolder folder;
    const std::string gloves = R"(<entity type="grip-gloves" x="1" y="1"/>)";
    Player plain{folder, track, gloves};
    Player hinted{folder, track, gloves + R"(<hint x="3" y="0" text="Kick" needs="wall-jump"/>)"};
    for (const bool shown : {false, true}) {
        for (Player* player : {&plain, &hinted}) {
            player->hold({shown ? Action::right : Action::confirm}, 25);
        }
        CHECK((plain.picture().cells() != hinted.picture().cells()) == shown);
    }
}

TEST_CASE("text is looked up as it is drawn, so another language shows at once") {
    const ScratchFolder folder;
    Player player{folder};
    const Picture english = player.picture();
    REQUIRE((player.picture().cells() == english.cells()));
    player.studio.wording.use({{{"quit", "Quit"}, "Выход"}});
    CHECK((player.picture().cells() != english.cells()));
}

TEST_CASE("any keys at all, on any screen, leave the game drawing and its files whole") {
    for_seeds(5, [](Random& random) {
        const ScratchFolder folder;
        Player player{folder, "@.* ###"};
        for (int turn = 0; turn < 300; ++turn) {
            player.hold({static_cast<Action>(random.between(0, action_count - 1))},
                        random.between(1, 40));
            DrawList list;
            static_cast<void>(player.game.draw(list));
            REQUIRE(list.layers().size() > 1);
            if (player.game.screen() == Screen::closed) {
                player.game.start(stages_of(player.content).front());
            }
        }
        CHECK(Player{folder, "@.* ###"}.studio.troubles.ok());
    });
}
