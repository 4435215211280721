#include "engine/rules/step.h"
#include "engine/save/rewind.h"
#include "engine/save/save.h"
#include "tests/support/menagerie.h"
#include "tests/support/scene.h"

#include <fmt/core.h>

#include <cstdlib>

namespace {

struct Menagerie {
    std::string xml = menagerie_xml();
    Content content = load_xml(xml);
    Stage stage = course_stage(content, content.own_courses.front());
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
        folder.write("save.xml", print_save(zoo.content, world));
        saved_rooms.insert(world.room.index);
        for (const Entity& entity : world.entities) {
            saved_types.emplace(zoo.content[entity.type].id);
        }
        const Inputs inputs = Menagerie::inputs(random, 600);
        folder.write("inputs.txt", print_input_script(inputs));
        std::string expected;
        for (const Input input : inputs) {
            expected += zoo.play(world, input);
        }
        deaths += world.deaths;
        const std::string command = fmt::format("cd '{}' && '{}' run zoo.xml --load save.xml "
                                                "--inputs inputs.txt --hashes --respawn >out.txt",
                                                folder.path().string(), AFTERGLOW_KIT);
        REQUIRE(std::system(command.c_str()) == 0);
        CHECK(read_file(folder.path() / "out.txt").value().substr(0, expected.size()) == expected);
    });
    CHECK(saved_rooms.size() == 3);
    CHECK(deaths > 0);
    for (const EntityType& type : zoo.content.all<EntityType>()) {
        CAPTURE(type.id);
        CHECK((saved_types.contains(type.id) || !zoo.content[type.parts].health));
    }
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
