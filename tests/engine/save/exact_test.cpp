#include "engine/rules/step.h"
#include "engine/save/rewind.h"
#include "engine/save/save.h"
#include "tests/support/landscape.h"
#include "tests/support/menagerie.h"

#include <fmt/core.h>

#include <cstdlib>

namespace {

struct Menagerie {
    std::string xml = menagerie_xml();
    Content content = load_xml(xml);
    Stage stage = stages_of(content).front();
    Events events{};

    /// Every button, and now and then a command.
    static Inputs inputs(Random& random, int ticks) {
        Inputs inputs = random_inputs(random, ticks, Button::push);
        for (Input& input : inputs) {
            if (const int roll = random.between(0, 900); roll < 7) {
                input.command = roll == 0  ? Command::checkpoint
                                : roll < 4 ? Command::equip
                                           : Command::sell;
                input.item = static_cast<std::uint16_t>(roll == 0 ? 0 : random.between(1, 20));
            }
        }
        return inputs;
    }

    /// A line of `run --hashes`.
    std::string play(World& world, Input input) {
        step(content, world, input, events);
        return fmt::format("{}\t{}\n", world.tick, spell(hash_of(content, world)));
    }

    /// Plays on, here and from a save in the kit. The folder holds the content, as zoo.xml.
    void check_in_fresh_process(const ScratchFolder& folder, World& world, const Inputs& inputs) {
        folder.write("save.xml", print_save(content, world));
        folder.write("inputs.txt", print_input_script(inputs));
        std::string expected;
        for (const Input input : inputs) {
            expected += play(world, input);
        }
        const std::string command = fmt::format("cd '{}' && '{}' run zoo.xml --load save.xml "
                                                "--inputs inputs.txt --hashes --respawn >out.txt",
                                                folder.path().string(), AFTERGLOW_KIT);
        // NOLINTNEXTLINE(bugprone-command-processor): the test is of a fresh process
        REQUIRE(std::system(command.c_str()) == 0);
        CHECK(read_file(folder.path() / "out.txt").value().substr(0, expected.size()) == expected);
    }
};

} // namespace

TEST_CASE("a save from any tick goes on in a fresh process with the same hashes for 600 ticks") {
    Menagerie zoo;
    const ScratchFolder folder;
    folder.write("zoo.xml", zoo.xml);
    std::set<std::string_view> saved_types;
    std::set<int> saved_rooms;
    int deaths = 0;
    for_seeds(24, [&](Random& random) {
        World world = start_world(zoo.content, zoo.stage);
        for (const Input input :
             Menagerie::inputs(random, random.between(1, 1 << random.between(7, 12)))) {
            step(zoo.content, world, input, zoo.events);
        }
        saved_rooms.insert(world.room.index);
        for (const Entity& entity : world.entities) {
            saved_types.emplace(zoo.content[entity.type].id);
        }
        zoo.check_in_fresh_process(folder, world, Menagerie::inputs(random, 600));
        deaths += world.deaths;
    });
    CHECK(saved_rooms.size() == 3);
    CHECK(deaths > 0);
    for (const EntityType& type : zoo.content.all<EntityType>()) {
        CAPTURE(type.id);
        CHECK((saved_types.contains(type.id) || !zoo.content[type.parts].health));
    }
}

TEST_CASE("a save from the middle of a stack's toppling goes on in a fresh process with the same "
          "hashes") {
    std::string stack = R"(<entity type="seesaw" x="6" y="5"/><entity type="crate" x="10" y="4"/>)"
                        R"(<entity type="crate" x="10" y="3"/><entity type="keg" x="10" y="2"/>)";
    for (int level = 0; level < 3; ++level) { // each stands too far out on the last
        stack += fmt::format(R"(<entity type="timber" x="13" y="5" dx="{}" dy="{}"/>)", 3 * level,
                             -24 * level);
    }
    Menagerie yard{room_xml("stack", hall, stack)};
    const ScratchFolder folder;
    folder.write("zoo.xml", yard.xml);
    World world;
    for_seeds(8, [&](Random& random) {
        world = start_world(yard.content, yard.stage);
        for (int ticks = random.between(10, 50); ticks > 0; --ticks) {
            yard.play(world, {});
        }
        CHECK(world.impulses.size() > 2);
        CHECK(std::ranges::any_of(world.entities,
                                  [](const Entity& each) { return abs(each.tumble.spin) > 0; }));
        yard.check_in_fresh_process(folder, world, random_inputs(random, 600));
    });
    const auto is_high = [](const Entity& each) { return each.body.box.y < 2 * tile_size; };
    CHECK(std::ranges::none_of(world.entities, is_high));
    CHECK(std::ranges::any_of(world.entities,
                              [](const Entity& each) { return abs(each.tumble.angle) > 45; }));
}

TEST_CASE("random terrain and toys play the same after a save or a rewind at any tick") {
    for_seeds(10, [&](Random& random) {
        Menagerie room{random_toy_room(random)};
        World kept = start_world(
            room.content,
            with_gear(room.content, room.stage, {"magnet", "short-sword", "bomb"}).value());
        World other = kept;
        Rewind rewind;
        for (Input input : random_inputs(random, 400, Button::push)) {
            input.aim = static_cast<std::uint8_t>(kept.tick / 50 % Input::aims);
            if (Diagnostics faults; random.between(0, 19) == 0) {
                other = parse_save(room.content, room.stage, print_save(room.content, other),
                                   Place::in("save"), faults)
                            .value();
            } else if (random.between(0, 39) == 0) {
                rewind.note(other, {});
                other = rewind.go_back(room.content, 1).value();
            }
            rewind.note(other, input);
            REQUIRE(room.play(kept, input) == room.play(other, input));
        }
    });
}

TEST_CASE("a World that is saved and loaded at every tick plays as one that never is") {
    Menagerie zoo;
    for_seeds(2, [&](Random& random) {
        World kept = start_world(zoo.content, zoo.stage);
        World reloaded = kept;
        for (const Input input : Menagerie::inputs(random, 400)) {
            Diagnostics faults;
            const std::string save = print_save(zoo.content, reloaded);
            reloaded = parse_save(zoo.content, zoo.stage, save, Place::in("save"), faults).value();
            REQUIRE(zoo.play(kept, input) == zoo.play(reloaded, input));
        }
    });
}

TEST_CASE("rewinding gives back any tick of the last minute, and play goes on from it") {
    Menagerie zoo;
    for_seeds(1, [&](Random& random) {
        World world = start_world(zoo.content, zoo.stage);
        Rewind rewind;
        std::vector<std::uint64_t> hashes{hash_of(zoo.content, world)};
        const auto play = [&](int ticks) {
            for (const Input input : Menagerie::inputs(random, ticks)) {
                rewind.note(world, input);
                step(zoo.content, world, input, zoo.events);
                hashes.push_back(hash_of(zoo.content, world));
            }
        };
        const auto go_back = [&](int ticks) {
            hashes.resize(hashes.size() - ticks);
            world = rewind.go_back(zoo.content, ticks).value();
            REQUIRE(hash_of(zoo.content, world) == hashes.back());
        };
        for (int round = 0; round < 30; ++round) {
            play(random.between(150, 300));
            go_back(random.between(1, 130));
        }
        play(Rewind::most_ticks);
        CHECK(rewind.ticks_kept() <= Rewind::most_ticks + ticks_per_second);
        go_back(Rewind::most_ticks);
    });
}
