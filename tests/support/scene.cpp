#include "tests/support/scene.h"

#include "engine/content/load.h"
#include "engine/rules/step.h"
#include "engine/world/handle.h"

#include <fmt/core.h>

namespace afterglow::testing {
namespace {

/// The bundled pack without its rooms, which no test room needs and which take time to load.
PackFiles bundled_rules() {
    Diagnostics faults;
    PackFiles pack = read_pack_files(source_folder() / "content", faults);
    std::erase_if(pack.documents, [](const Document& document) {
        return mentions(document.folder.string(), "content/rooms") ||
               mentions(document.folder.string(), "content/courses");
    });
    return pack;
}

std::string random_platform(Random& random, int number) {
    return fmt::format(R"(<entity type="{}" id="p{}" x="{}" y="{}">)"
                       R"(<platform to-x="{}" to-y="{}" ticks="{}" wait-ticks="{}"/></entity>)",
                       number % 2 == 0 ? "lift" : "ram", number, random.between(4, 16),
                       random.between(5, 10), random.between(-5, 5), random.between(-4, 4),
                       random.between(4, 90), random.between(0, 20));
}

} // namespace

Path source_folder() {
    return AFTERGLOW_SOURCE;
}

Content load_xml(std::string_view xml, Diagnostics& faults) {
    static const PackFiles beneath = bundled_rules();
    std::vector<PackFiles> packs{beneath, {}};
    add_document(packs.back(), "test.xml", xml, faults);
    static SheetCache sheets;
    return load_packs(packs, faults, &sheets);
}

Content load_xml(std::string_view xml) {
    Diagnostics faults;
    Content content = load_xml(xml, faults);
    REQUIRE(faults.text().empty());
    return content;
}

const Content& bundled_content() {
    static const Content content = [] {
        Diagnostics faults;
        Content loaded =
            load_content(source_folder() / "content", source_folder() / "content", faults);
        INFO(faults.text());
        REQUIRE(faults.ok());
        return loaded;
    }();
    return content;
}

Replay solution_of(const Stage& stage) {
    Diagnostics faults;
    Replay replay = read_replay(source_folder() / "content/solutions" /
                                    (id_of(bundled_content(), stage) + ".replay"),
                                faults);
    REQUIRE(faults.ok());
    return replay;
}

std::string room_xml(std::string_view id, std::string_view picture, std::string_view entities) {
    std::string tiles;
    std::string marks;
    int y = 0;
    for (const std::string_view line : words_of(picture)) {
        for (std::size_t x = 0; x < line.size(); ++x) {
            const bool marked = line[x] == '@' || line[x] == '*';
            tiles += marked ? '.' : line[x];
            marks += marked ? fmt::format(R"(<entity type="{}" x="{}" y="{}"/>)",
                                          line[x] == '@' ? "start" : "goal", x, y)
                            : "";
        }
        tiles += '\n';
        ++y;
    }
    return fmt::format(R"(<room id="{}"><tiles>{}</tiles>{}{}</room>)", id, tiles, marks, entities);
}

std::string random_room(Random& random, bool with_entities) {
    constexpr std::string_view letters = "####==/\\abcd7FABCD^";
    constexpr Box area{0, 0, 22, 14};
    std::string picture;
    for_each_point(area, [&](Point at) {
        picture += at.x == 0 ? "\n" : "";
        if (!area.grown(-1).contains(at) || at == Point{2, 3}) {
            picture += '#';
        } else if (at == Point{2, 2} || at == Point{19, 12}) {
            picture += at.x == 2 ? '@' : '*';
        } else {
            const int roll = random.between(0, 90);
            picture += roll < std::ssize(letters) ? letters[roll] : '.';
        }
    });
    std::string entities;
    for (int i = 0; with_entities && i < 3; ++i) {
        entities += random_platform(random, i);
        entities += fmt::format(R"(<entity type="hopping-slime" id="s{}" x="{}" y="{}"/>)", i,
                                random.between(6, 18), random.between(1, 12));
    }
    return room_xml("random", picture, entities);
}

Inputs random_inputs(Random& random, int ticks, Button last) {
    Inputs inputs;
    while (std::ssize(inputs) < ticks) {
        Input input;
        input.buttons = static_cast<std::uint16_t>(random.between(0, 2 * Input{last}.buttons - 1));
        inputs.insert(inputs.end(), random.between(1, 24), input);
    }
    inputs.resize(ticks);
    return inputs;
}

std::string with_types(std::string_view types, std::string_view picture,
                       std::string_view entities) {
    return fmt::format("<content>{}{}</content>", types, room_xml("scene", picture, entities));
}

Inputs script(std::string_view text) {
    Diagnostics faults;
    Inputs inputs = parse_input_script(text, Place::in("script"), faults);
    REQUIRE(faults.ok());
    return inputs;
}

Scene::Scene(std::string_view source, std::string_view entities)
    : content{load_xml(source.starts_with('<') ? std::string{source}
                                               : room_xml("scene", source, entities))},
      stage{.room = content.own_rooms.front()}, world{start_world(content, stage)} {}

void Scene::give(std::string_view gear) {
    world.gear.add(content, look_up<Gear>(content, gear).value());
}

void Scene::hold(Input input, int ticks) {
    for (; ticks > 0; --ticks) {
        step(content, world, input, events);
        for (const Event& event : events) {
            cues_.push_back(event.cue);
        }
        watch();
    }
}

int Scene::hold_until(Input input, const std::function<bool(const Hero&)>& done) {
    for (int ticks = 1; ticks <= 10 * ticks_per_second; ++ticks) {
        hold(input, 1);
        if (done(world.hero)) {
            return ticks;
        }
    }
    FAIL("it never happened; the hero is at " << spell(feet()));
    return 0;
}

void Scene::put_feet_at(Point feet) {
    world.hero.body = {.box = Box::standing_at(feet, hero().box.size()),
                       .velocity = {},
                       .remainder = {},
                       .contacts = {}};
}

const Entity* Scene::find(std::string_view id) const {
    const auto named = [&](const Entity& each) {
        const Placement* placement = find_placement(content[world.room], each.guid);
        return placement != nullptr && placement->id == id;
    };
    const auto found = std::ranges::find_if(world.entities, named);
    return found == world.entities.end() ? nullptr : &*found;
}

const Entity& Scene::entity(std::string_view id) const {
    REQUIRE(find(id) != nullptr);
    return *find(id);
}

std::vector<Entity> Scene::all(std::string_view type) const {
    std::vector<Entity> found;
    std::ranges::copy_if(world.entities, std::back_inserter(found),
                         [&](const Entity& each) { return content[each.type].id == type; });
    return found;
}

int Scene::flag(std::string_view name) const {
    return world.flags[look_up<Flag>(content, name).value()];
}

int Scene::owned(std::string_view gear) const {
    return world.gear.count_of(look_up<Gear>(content, gear).value());
}

int Scene::wait_until(const std::function<bool()>& done) {
    return hold_until({}, [&](const Hero& /*hero*/) { return done(); });
}

void Scene::order(Command command, std::string_view gear) {
    Input input;
    input.command = command;
    const auto& items = world.gear.items();
    const auto item =
        std::ranges::find(items, content.all<Gear>().find(gear), &Inventory::Item::gear);
    input.item = static_cast<std::uint16_t>(gear.empty() ? 0 : item - items.begin() + 1);
    hold(input, 1);
}

void Scene::strike(Button button, bool charged) {
    hold_until({button}, [&](const Hero& hero) {
        return charged ? hero.is_charged() : hero.hand != Hand::none;
    });
    wait_until([&] { return world.hero.attack_ticks == 0 && world.hero.hand == Hand::none; });
}

} // namespace afterglow::testing
