#include "engine/check/check.h"
#include "engine/solve/solve.h"
#include "tests/support/scene.h"

namespace {

/// The page's first XML example.
std::string example_in(const char* page) {
    constexpr std::string_view fence = "```xml\n";
    const std::string text = read_file(source_folder() / "docs" / page).value();
    const std::size_t start = text.find(fence) + fence.size();
    return text.substr(start, text.find("```", start) - start);
}

} // namespace

TEST_CASE("the manual's new enemy pounces, and its new weapon stuns and poisons it") {
    const std::string weapon =
        replaced(replaced(example_in("combat.md"), "<content>", ""), "</content>", "");
    Scene scene{with_types(example_in("enemies.md") + weapon, hall,
                           R"(<entity type="pouncer" id="it" x="6" y="5" facing="left"/>)")};
    Diagnostics faults;
    check_content(scene.content, faults);
    CHECK(faults.text().empty());

    scene.wait_until([&] { return scene.count(Cue::hop) == 1; });
    const int took_off_at = scene.entity("it").body.box.x;
    scene.wait_until([&] { return scene.entity("it").body.contacts.floor; });
    CHECK(scene.entity("it").body.box.x < took_off_at - 2 * tile_size);

    scene.order(Command::checkpoint);
    scene.give("barbs");
    scene.give("harpoon");
    scene.strike();
    CHECK(scene.entity("it").vitals.stun_ticks > 0);
    CHECK(scene.entity("it").vitals.poison_ticks > 0);
}

TEST_CASE("the manual's toy box has no faults, and can be finished") {
    const Scene scene{example_in("terrain.md")};
    Diagnostics faults;
    check_content(scene.content, faults);
    CHECK(faults.text().empty());
    CHECK(solve(scene.content, scene.stage, {.steps = steps_per_second}).solution);
}
