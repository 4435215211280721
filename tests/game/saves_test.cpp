#include "tests/support/player.h"

#include <fmt/core.h>

namespace {

/// One room, played in each mode: a checkpoint, a sword, a trader and a far goal.
std::string three_modes() {
    return fmt::format(
        R"(<content><course id="a" name="Drill" mode="training" start="r"/>
        <course id="b" name="Story" mode="campaign" start="r"/><course id="c" name="Dash" start="r"/>{}</content>)",
        room_xml(
            "r", "@............................* ##############################",
            R"(<entity type="gift" x="2" y="0"/><entity type="gift" x="3" y="0"><pickup gear="bow"/></entity>
                                   <entity type="checkpoint" x="6" y="0"/><entity type="pearl" x="8" y="0"/>
                                   <entity type="trader" x="12" y="0"/>)"));
}

struct Saver : Player {
    explicit Saver(const ScratchFolder& folder) : Player{folder, three_modes()} {}

    void follow(std::initializer_list<std::string_view> rows) {
        for (const std::string_view row : rows) {
            choose(row);
        }
    }

    void pause_and(std::initializer_list<std::string_view> rows) {
        tap(Action::pause);
        follow(rows);
    }

    [[nodiscard]] std::uint64_t hash() const { return hash_of(content, world()); }
    [[nodiscard]] std::string lines() const { return spell(game.menu().lines); }
};

std::map<Path, std::string> files_of(const ScratchFolder& folder, std::string_view mode) {
    std::map<Path, std::string> files;
    for (const Path& path : folder.files()) {
        if (mentions(path.string(), mode)) {
            files[path] = read_file(path).value();
        }
    }
    return files;
}

} // namespace

TEST_CASE("quitting in mid-air, by the menu or the window, resumes on that tick") {
    const ScratchFolder folder;
    Saver first{folder};
    first.follow({"Play Story", "Slot 2"});
    first.hold({Action::right}, 50);
    first.hold({Action::right, Action::jump, Action::attack}, 9);
    const std::uint64_t hash = first.hash();
    if (GENERATE(true, false)) {
        first.pause_and({"Save and quit"});
    } else {
        first.game.keep();
    }
    Saver second{folder};
    second.tap(Action::down);
    second.tap(Action::confirm, 3);
    second.hold({}, 30);
    CHECK(second.hash() == hash);
}

TEST_CASE("a checkpoint saves, so a game that is killed goes on from there") {
    const ScratchFolder folder;
    Saver first{folder};
    first.follow({"Play Story", "Slot 1"});
    first.hold({Action::right}, 150);
    Saver second{folder};
    second.game.start(stages_of(second.content).at(1));
    CHECK(second.world().hero.body.box.right() == Approx(6 * 16).margin(3));
    CHECK(second.world().gear.count() == 2);
}

TEST_CASE("nothing done in one mode touches another's saves") {
    const ScratchFolder folder;
    Saver player{folder};
    player.follow({"Play Story", "Slot 1"});
    player.hold({Action::right}, 100);
    player.pause_and({"Save and quit"});
    const auto campaign = files_of(folder, "campaign");
    REQUIRE_FALSE(campaign.empty());

    player.follow({"Play Drill", "Slot 1"});
    player.hold({Action::right}, 120);
    player.tap(Action::quick_save);
    player.pause_and({"Save and quit", "Play Dash"});
    player.hold({Action::right}, 120);
    player.tap(Action::quick_save);
    player.pause_and({"Title"});
    player.studio.pack_name = "mod";
    player.follow({"Play Story", "Slot 1"});
    CHECK(player.time() < 5);
    player.pause_and({"Save and quit"});
    CHECK(files_of(folder, "saves/campaign") == campaign);
}

TEST_CASE("overwriting a slot asks first, defaults to no, and can be undone") {
    const ScratchFolder folder;
    Saver player{folder};
    player.follow({"Play Story", "Slot 1"});
    player.hold({Action::right}, 100);
    const std::uint64_t hash = player.hash();
    player.pause_and({"Save and quit", "Play Story"});
    const bool by_new_game = GENERATE(true, false);
    if (by_new_game) {
        player.follow({"Slot 1", "New game"});
    } else {
        player.follow({"Slot 3"});
        player.pause_and({"Save to", "Slot 1"});
    }
    REQUIRE(player.game.screen() == Screen::question);
    const auto before = files_of(folder, "slot-1");
    player.tap(Action::confirm);
    CHECK(files_of(folder, "slot-1") == before);

    player.follow({by_new_game ? "New game" : "Slot 1", "Yes"});
    CHECK(player.time() < 5);
    if (by_new_game) {
        player.tap(Action::pause);
    }
    player.follow({"Save and quit", "Play Story", "Slot 1", "Undo", "r 0:01", "Continue"});
    CHECK(player.hash() == hash);
}

TEST_CASE("a damaged or newer save is explained, and only a whole one is offered") {
    const ScratchFolder folder;
    Saver player{folder};
    player.follow({"Play Story", "Slot 1"});
    player.hold({Action::right}, 100);
    player.pause_and({"Save and quit"});
    const bool newer = GENERATE(true, false);
    folder.write("saves/campaign/b/slot-1.xml", newer ? "<save version='2'/>" : "<sa");
    player.follow({"Play Story", "Slot 1"});
    CHECK(mentions(player.lines(), newer ? "newer Afterglow" : "damaged"));
    CHECK(player.game.menu().items.front().text == (newer ? "New game" : "Continue"));
    CHECK(mentions(player.studio.troubles.text(), "slot-1.xml:1: error: "));
}

TEST_CASE("when a save fails, the player is told and does not leave unawares") {
    const ScratchFolder folder;
    folder.write("saves", "a file where the folder should be");
    Saver player{folder};
    player.follow({"Play Story", "Slot 1"});
    player.hold({Action::right}, 100);
    CHECK(player.studio.notice.subject.is_bad);
    if (GENERATE(true, false)) {
        player.pause_and({"Save and quit"});
    } else {
        CHECK_FALSE(player.game.may_close());
    }
    REQUIRE(player.game.screen() == Screen::question);
    std::filesystem::remove(folder.path() / "saves");
    player.follow({"Try again", "Play Story", "Slot 1", "Continue"});
    CHECK(player.time() >= 100);
}

TEST_CASE("rewind and quick load work in training, and not in a campaign") {
    const ScratchFolder folder;
    Saver player{folder};
    const bool training = GENERATE(true, false);
    player.follow({training ? "Play Drill" : "Play Story", "Slot 1"});
    player.hold({Action::right}, 60);
    const std::uint64_t hash = player.hash();
    player.hold({Action::right, Action::quick_save}, 40);
    player.hold({Action::rewind}, 20);
    player.hold({}, 5);
    CHECK((player.hash() == hash) == training);
    player.hold({Action::left}, 30);
    player.tap(Action::quick_load);
    CHECK((player.hash() == hash) == training);
}

TEST_CASE("a race that is rewound, or left and taken up again, sets no record") {
    const ScratchFolder folder;
    Saver player{folder};
    player.follow({"Play Dash"});
    player.hold({Action::right}, 60);
    if (GENERATE(true, false)) {
        player.hold({Action::rewind}, 5);
    } else {
        player.pause_and({"Title", "Play Dash", "Continue"});
        CHECK(player.time() == 60);
    }
    player.hold({Action::right}, 400);
    REQUIRE(player.game.screen() == Screen::result);
    CHECK(folder.files().empty());
    player.follow({"Race"});
    player.hold({Action::right}, 400);
    CHECK(files_of(folder, "ghosts").size() == 1);
}

TEST_CASE(
    "in every mode the pause menu leads back to the checkpoint, and a race that does so verifies") {
    const ScratchFolder folder;
    Saver player{folder};
    const std::size_t mode = GENERATE(0, 1, 2);
    player.game.start(stages_of(player.content).at(mode));
    player.hold({Action::right}, 150);
    player.pause_and({"Back to checkpoint"});
    CHECK(player.world().hero.body.box.feet().x == 6 * 16 + 8);
    player.hold({Action::right}, 400);
    Diagnostics faults;
    const Replay replay =
        parse_replay(print_replay(player.game.play()->run().replay()), Place::in("run"), faults);
    CHECK(verify(player.content, replay).has_value());
}

TEST_CASE("a won game is kept, and goes on from its checkpoint") {
    const ScratchFolder folder;
    Saver player{folder};
    player.follow({"Play Drill", "Slot 1"});
    player.hold({Action::right}, 400);
    player.follow({"Title", "Play Drill", "Slot 1", "Continue"});
    player.hold({Action::left}, 5);
    CHECK(player.game.screen() == Screen::playing);
    CHECK(player.world().gear.count() == 3);
}

TEST_CASE("the inventory takes a weapon in hand, and sells at a trader") {
    const ScratchFolder folder;
    Saver player{folder};
    player.follow({"Play Drill", "Slot 1"});
    player.hold({Action::right}, 100);
    player.tap(Action::inventory);
    player.follow({"Short Sword", "Pearl"});
    player.hold({Action::back, Action::attack}, 5);
    CHECK(player.content[player.world().gear.in(Hand::weapon)].id == "short-sword");
    CHECK(player.world().hero.hand == Hand::none);
    CHECK(player.world().coins == 0);
    player.hold({Action::right}, 30);
    player.tap(Action::use);
    CHECK(player.game.menu().items.size() == 2);
    player.follow({"Pearl"});
    CHECK(player.world().coins == 25);
    CHECK(player.world().gear.count() == 2);
}

TEST_CASE("worn gear, the weapon in hand, health and the debug overlay all show") {
    const ScratchFolder folder;
    const auto picture_with = [&](std::string_view gear, bool inspects) {
        Player player{folder, "...... ...... .@...* ######"};
        player.game.start(
            with_gear(player.content, stages_of(player.content).front(), words_of(gear)).value());
        player.studio.inspects = inspects;
        return player.picture().cells();
    };
    const std::vector<Colour> bare = picture_with("", false);
    for (const char* gear :
         {"wall-jump", "double-jump", "breastplate", "plume", "coffee", "dagger", "bow"}) {
        CAPTURE(gear);
        CHECK((picture_with(gear, false) != bare));
    }
    CHECK((picture_with("brass-key", false) == bare));
    CHECK((picture_with("", true) != bare));
}

TEST_CASE("progress that a quick load leaves behind can be brought back") {
    const ScratchFolder folder;
    Saver player{folder};
    player.follow({"Play Drill", "Slot 1"});
    player.tap(Action::quick_save);
    player.hold({Action::right}, 150);
    const std::uint64_t hash = player.hash();
    for (int loads = 0; loads < 3; ++loads) {
        player.tap(Action::quick_load);
        player.hold({Action::right}, 80);
    }
    player.pause_and({"Save and quit", "Play Drill", "Slot 1", "Undo", "r ", "Continue"});
    CHECK(player.hash() == hash);
}

TEST_CASE("a game that another window saved in the same slot is not lost") {
    const ScratchFolder folder;
    Saver idle{folder};
    idle.follow({"Play Story", "Slot 1"});
    Saver busy{folder};
    busy.follow({"Play Story", "Slot 1", "Continue"});
    busy.hold({Action::right}, 150);
    REQUIRE(busy.game.keep());
    idle.pause_and({"Save and quit", "Play Story", "Slot 1", "Undo", "r ", "Continue"});
    CHECK(idle.hash() == busy.hash());
}
