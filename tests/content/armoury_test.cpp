#include "engine/rules/step.h"
#include "tests/support/scene.h"

namespace {

constexpr std::array weapons{"dagger", "short-sword", "long-sword", "bow", "flail", "wand"};
constexpr int never = 600;

/// The fewest ticks in which a hero who stands still defeats every enemy, over each way of using
/// the weapon: plain or charged attacks, or one charged and then plain ones, level or aimed up.
int ticks_to_clear(const Scene& scene, std::string_view weapon) {
    int fewest = never;
    for (const int charges : {0, 1, never}) {
        for (const Input aim : {Input{}, Input{Button::up}}) {
            World world = scene.world;
            world.gear.add(scene.content, look_up<Gear>(scene.content, weapon).value());
            Events events;
            const auto is_enemy = [&](const Entity& entity) {
                return scene.content[entity.parts].health.has_value();
            };
            for (int charged = 0;
                 world.tick < fewest && std::ranges::any_of(world.entities, is_enemy);) {
                const Hero& hero = world.hero;
                const bool holds = hero.hand == Hand::none
                                       ? hero.attack_ticks <= 1 && !hero.holds(Button::attack)
                                       : charged < charges && !hero.is_charged();
                Input input = aim;
                if (holds) {
                    input.set(Button::attack);
                }
                step(scene.content, world, input, events);
                charged += happened(events, Cue::charged) ? 1 : 0;
                world.hero.body = scene.hero();
            }
            fewest = world.tick;
        }
    }
    return fewest;
}

struct Trial {
    std::string_view best;
    std::string_view enemies;
};

} // namespace

TEST_CASE("each weapon is the quickest answer to something") {
    const Trial trial = GENERATE(values<Trial>({
        {"dagger", R"(<entity type="nest" x="3" dx="-2" y="5" without="behaviour"/>)"},
        {"short-sword",
         R"(<entity type="bearer" x="3" dx="2" y="5" facing="left" without="behaviour harm weight"/>)"},
        {"long-sword", R"(<entity type="stoker" x="4" y="5" without="behaviour"/>)"},
        {"bow", R"(<entity type="spitter" x="12" y="5" without="behaviour"/>)"},
        {"flail", R"(<entity type="bat" x="1" dx="-4" y="5" dy="-6" without="behaviour"/>
                     <entity type="bat" x="3" dx="4" y="5" dy="-6" without="behaviour"/>
                     <entity type="bat" x="2" y="3" without="behaviour"/>)"},
        {"wand", R"(<entity type="turret" x="8" y="5" without="behaviour"/>)"},
    }));
    const Scene scene{hall, trial.enemies};
    const int best = ticks_to_clear(scene, trial.best);
    for (const std::string_view other : weapons) {
        const int ticks = ticks_to_clear(scene, other);
        CAPTURE(trial.best, other);
        CHECK((other == trial.best ? never : ticks) > best);
    }
}
