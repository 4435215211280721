#pragma once

#include "engine/replay/replay.h"
#include "engine/replay/run.h"
#include "tests/support/testing.h"

namespace afterglow::testing {

/// The room of the manual.
constexpr std::string_view first_gap = R"(<room id="first-gap">
  <tiles>
    ................
    ................
    ..........===...
    ................
    ...../##........
    ########...#####
    ########^^^#####
  </tiles>
  <entity type="start" x="1" y="4"/>
  <entity type="goal" x="14" y="4"/>
</room>
)";

constexpr std::string_view grip = "wall-jump";

[[nodiscard]] Path source_folder();

/// The bundled pack with `xml` on top of it, as the file `test.xml`.
[[nodiscard]] Content load_xml(std::string_view xml, Diagnostics& faults);
/// The same, for content that must have no faults.
[[nodiscard]] Content load_xml(std::string_view xml);
[[nodiscard]] const Content& bundled_content();

/// The one that the bundled pack keeps.
[[nodiscard]] Replay solution_of(const Stage& stage);

/// A room drawn in the bundled legend, where `@` is the start and `*` the goal.
[[nodiscard]] std::string room_xml(std::string_view id, std::string_view picture,
                                   std::string_view entities = {});

/// A walled room of random terrain of every shape, with lifts, rams and slimes in it.
[[nodiscard]] std::string random_room(Random& random, bool with_entities);

/// A room, with `types` defined beside it.
[[nodiscard]] std::string with_types(std::string_view types, std::string_view picture,
                                     std::string_view entities);

/// Twenty tiles of level floor under a ceiling, with the start at x=2 y=5.
constexpr std::string_view hall =
    "#################### .................... .................... .................... "
    ".................... ..@................. ####################";

/// Any of the buttons up to `last`, held for a few ticks at a time.
[[nodiscard]] Inputs random_inputs(Random& random, int ticks, Button last = Button::jump);

[[nodiscard]] Inputs script(std::string_view text);

[[nodiscard]] inline bool is_airborne(const Hero& hero) {
    return !hero.body.contacts.floor;
}
[[nodiscard]] inline bool is_grounded(const Hero& hero) {
    return hero.body.contacts.floor;
}
[[nodiscard]] inline bool is_dead(const Hero& hero) {
    return hero.fate == Fate::dead;
}

/// A World to play in, tick by tick.
class Scene {
public:
    /// From a picture for `room_xml`, or from whole XML, of which the first room is played.
    explicit Scene(std::string_view source, std::string_view entities = {});

    void give(std::string_view gear);
    void hold(Input input, int ticks);
    /// Fails the test if it takes over ten seconds. Returns the ticks that it took.
    int hold_until(Input input, const std::function<bool(const Hero&)>& done);
    void press(Button button) { hold({button}, 1); }
    void wait(int ticks) { hold({}, ticks); }
    int wait_until(const std::function<bool()>& done);
    /// One attack, plain or fully charged, and the wait until the next can be made.
    void strike(Button button = Button::attack, bool charged = false);
    void order(Command command, std::string_view gear = {});
    void put_feet_at(Point feet);

    [[nodiscard]] const Body& hero() const { return world.hero.body; }
    [[nodiscard]] Point feet() const { return hero().box.feet(); }
    [[nodiscard]] const std::string& room() const { return content[world.room].id; }
    /// How often this has happened so far.
    [[nodiscard]] int count(Cue cue) const {
        return static_cast<int>(std::ranges::count(cues_, cue));
    }
    /// The live entity with this id in the active room.
    [[nodiscard]] const Entity& entity(std::string_view id) const;
    /// The same, or null.
    [[nodiscard]] const Entity* find(std::string_view id) const;
    /// The live entities of a type.
    [[nodiscard]] std::vector<Entity> all(std::string_view type) const;
    [[nodiscard]] int flag(std::string_view name) const;
    [[nodiscard]] int owned(std::string_view gear) const;
    [[nodiscard]] int health() const { return world.hero.vitals.health; }

    const Content content;
    const Stage stage;
    World world;
    Events events;
    /// Called after each tick.
    std::function<void()> watch = [] {};

private:
    std::vector<Cue> cues_;
};

} // namespace afterglow::testing
