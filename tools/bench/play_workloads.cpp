#include "engine/content/load.h"
#include "engine/physics/solids.h"
#include "engine/platform/command_line.h"
#include "engine/platform/folders.h"
#include "engine/rules/step.h"
#include "engine/save/rewind.h"
#include "engine/save/save.h"
#include "tools/bench/workloads.h"

#include <fmt/core.h>

#include <malloc.h>

namespace afterglow::bench {
namespace {

constexpr Box sim_map{0, 0, 256, 64};
constexpr int warm_ticks = 60;
constexpr int timed_ticks = 240;

/// The goal is out of reach, so a search takes all the steps that it is given.
constexpr std::string_view one_screen = R"(<room id="one-screen">
  <tiles>
    ................
    ..............##
    ................
    ................
    ................
    ................
    ................
    ....====........
    ................
    ..........===...
    ................
    ...../##........
    ########...#####
    ########^^^#####
  </tiles>
  <entity type="start" x="1" y="11"/>
  <entity type="goal" x="15" y="0"/>
</room>)";

constexpr std::string_view twelve_enemies = R"(<room id="twelve-enemies">
  <tiles>
    ########################
    ........................
    ........................
    ........................
    ........................
    ........................
    ........................
    ........................
    ......====....====......
    ........................
    ........................
    ..........ab##cd........
    ########################
    ########################
  </tiles>
  <entity type="start" x="1" y="11"/>
  <entity type="slime" x="5" y="11"/>
  <entity type="green-slime" x="15" y="7"/>
  <entity type="hopping-slime" x="12" y="10"/>
  <entity type="bearer" x="8" y="11" facing="left"/>
  <entity type="stoker" x="18" y="11" facing="left"/>
  <entity type="spitter" x="7" y="7"/>
  <entity type="turret" x="17" y="7"/>
  <entity type="nest" x="21" y="11"/>
  <entity type="hive" x="3" y="1"/>
  <entity type="spider" x="5" y="1"/>
  <entity type="bat" x="12" y="3"/>
  <entity type="wasp" x="16" y="3"/>
</room>)";

World start_of(const Content& content) {
    return start_world(content, room_stage(content, content.own_rooms.front()));
}

World armed_start_of(const Content& content) {
    const Stage stage = room_stage(content, content.own_rooms.front());
    return start_world(content,
                       with_gear(content, stage, {"short-sword", "bow", "cog-disc"}).value());
}

/// Any buttons, changed every few ticks.
class RandomPlayer {
public:
    Input operator()(int tick) {
        constexpr int ticks_per_input = 8;
        if (tick % ticks_per_input == 0) {
            input_.buttons = static_cast<std::uint16_t>(random_.next());
        }
        return input_;
    }

private:
    Random random_;
    Input input_;
};

bool is_solid(Point at) {
    return !sim_map.grown(-1).contains(at) || at.y % 8 == 7 || (at.x % 32 == 0 && at.y % 8 >= 5) ||
           (at.x % 32 == 16 && at.y % 8 == 6);
}

std::string sim_room(int actors) {
    std::string xml = R"(<content><type id="hopper"><body width="12" height="14"/>
        <weight gravity="0.25" fall-speed="6"/>
        <behaviour><param id="phase" default="0"/><parallel>
          <walk speed="1" turns="walls"/>
          <every period="120" phase="$phase"><jump speed="5" if="floor"/></every>
        </parallel></behaviour></type>
        <room id="sim"><entity type="start" x="1" y="6"/><tiles>)";
    for_each_point(sim_map, [&](Point at) {
        xml += at.x == 0 ? "\n" : "";
        xml += is_solid(at) ? '#' : '.';
    });
    xml += "</tiles>";
    for (int i = 0; i < actors; ++i) {
        const Point feet{512 * (i / 8 % 8) + 40 + i * 37 % 199, 128 * (i % 8) + 89 + 7};
        xml += fmt::format(R"(<entity type="hopper" id="a{}" x="{}" dx="{}" y="{}" facing="{}">)"
                           R"(<behaviour phase="{}"/></entity>)",
                           i, feet.x / tile_size, feet.x % tile_size - tile_size / 2,
                           feet.y / tile_size - 1, i / 64 % 2 == 1 ? "left" : "right", 7 * i % 120);
    }
    return xml + "</room></content>";
}

/// Plays the workload again, untimed, and counts what the peers count.
std::string sim_check(const Content& content) {
    World world = start_of(content);
    Events events;
    std::ptrdiff_t turns = 0;
    std::ptrdiff_t jumps = 0;
    while (world.tick < warm_ticks + timed_ticks) {
        const std::vector<Entity> before = world.entities;
        step(content, world, {}, events);
        jumps += std::ranges::count(events, Cue::hop, &Event::cue);
        for (std::size_t i = 0; i < before.size(); ++i) {
            turns += before[i].body.facing != world.entities.at(i).body.facing ? 1 : 0;
        }
    }
    const auto is_inside = [](const Entity& entity) {
        return is_solid(tile_of(entity.body.box.centre()));
    };
    return fmt::format("turns={} jumps={} inside={}", turns, jumps,
                       std::ranges::count_if(world.entities, is_inside));
}

} // namespace

Content load_room(std::string_view xml) {
    Diagnostics faults;
    std::vector<PackFiles> packs{read_pack_files(bundled_pack(), faults), {}};
    add_document(packs.back(), "bench.xml", xml, faults);
    Content content = load_packs(packs, faults);
    require(faults);
    return content;
}

std::string_view one_screen_room() {
    return one_screen;
}

void time_sim(int actors) {
    const Content content = load_room(sim_room(actors));
    World world = start_of(content);
    Events events;
    const double seconds = mean_seconds(warm_ticks, timed_ticks,
                                        [&](int /*tick*/) { step(content, world, {}, events); });
    fmt::print("{:.2f}\t{}\n", seconds * 1e6, sim_check(content));
}

void time_state(bool with_enemies) {
    constexpr int round_ticks = 5 * ticks_per_second; // then the enemies are back
    const int ticks = with_enemies ? 1000000 : 5000000;
    const Content content = load_room(with_enemies ? twelve_enemies : one_screen);
    const World start = with_enemies ? armed_start_of(content) : start_of(content);
    World world = start;
    Events events;
    RandomPlayer player;
    std::int64_t entities = 0;
    std::int64_t steps = 0;
    const double seconds = mean_seconds(ticks / 50, ticks, [&](int tick) {
        World copy = with_enemies && tick % round_ticks == 0 ? start : world;
        step(content, copy, player(tick), events);
        world = std::move(copy);
        entities += std::ssize(world.entities);
        ++steps;
    });
    fmt::print("{:.2f}\tentities={:.1f}\n", 1e-6 / seconds,
               static_cast<double>(entities) / static_cast<double>(steps));
}

void time_bodies(int bodies) {
    constexpr std::array types{"crate", "crate", "crate", "keg", "timber"};
    constexpr int round_ticks = 5 * ticks_per_second; // they fall, pile up and are pushed
    std::string xml = R"(<room id="bodies"><entity type="start" x="1" y="11"/><tiles>)";
    for (int y = 0; y < 12; ++y) {
        xml += "\n#" + std::string(30, '.') + "#";
    }
    xml += "\n####cd......../##\\.......ab#####\n" + std::string(32, '#') + "</tiles>";
    for (int i = 0; i < bodies; ++i) {
        const int columns = std::max(bodies / 4, 1);
        xml += fmt::format(R"(<entity type="{}" x="{}" y="{}" dx="{}"/>)",
                           types.at(i % types.size()), 4 + i % columns * std::max(20 / columns, 1),
                           11 - i / columns * 2, i % 3 * 2);
    }
    const Content content = load_room(xml + "</room>");
    const World start = start_of(content);
    World world;
    Events events;
    std::int64_t contacts = 0;
    const double seconds = mean_seconds(round_ticks, 10 * round_ticks, [&](int tick) {
        if (tick % round_ticks == 0) {
            world = start;
        }
        step(content, world, {Button::right}, events);
        contacts += std::ssize(world.impulses);
    });
    fmt::print("{:.2f}\tbodies={} contacts={}\n", seconds * 1e6, world.entities.size() - 1,
               contacts / (11 * round_ticks));
}

void weigh_rewind() {
    const Content content = load_room(twelve_enemies);
    World world = armed_start_of(content);
    Events events;
    RandomPlayer player;
    const auto heap = [] { return mallinfo2().uordblks + mallinfo2().hblkhd; };
    const std::size_t before = heap();
    std::size_t most = before;
    Rewind rewind;
    while (world.tick < 2 * Rewind::most_ticks) {
        const Input input = player(world.tick);
        rewind.note(world, input);
        step(content, world, input, events);
        most = std::max(most, heap());
    }
    fmt::print("{:.3f}\tticks={}\n", static_cast<double>(most - before) / (1U << 20U),
               rewind.ticks_kept());
}

void time_save() {
    const Content content = load_room(twelve_enemies);
    const World world = armed_start_of(content);
    std::size_t bytes = 0;
    const double seconds = mean_seconds(10, 200, [&](int /*run*/) {
        const std::string save = print_save(content, world);
        Diagnostics faults;
        bytes = parse_save(content, {.room = world.room}, save, Place::in("save"), faults)
                    ? save.size()
                    : 0;
    });
    fmt::print("{:.2f}\tbytes={}\n", seconds * 1e3, bytes);
}

void time_load() {
    int rooms = 0;
    const double seconds =
        mean_seconds(1, 10, [&](int /*run*/) { rooms = require_content({}).all<Room>().size(); });
    fmt::print("{:.2f}\trooms={}\n", seconds * 1e3, rooms);
}

} // namespace afterglow::bench
