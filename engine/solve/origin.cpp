#include "engine/solve/origin.h"

#include "engine/solve/search.h"

namespace afterglow {

Result<> parse_value(std::string_view text, Script& script, const Rule& /*rule*/) {
    std::string lines{text};
    std::ranges::replace(lines, ';', '\n');
    Diagnostics faults;
    script = {parse_input_script(lines, Place::in(""), faults)};
    return faults.ok() ? Result<>{} : failure("; expected an input script");
}

std::string spell(const Script& script) {
    std::string text = print_input_script(script);
    std::ranges::replace(text, '\n', ';');
    return text;
}

World world_of(const Lore& lore, const Origin& origin) {
    const Arrival& arrival = origin.arrival;
    World world = world_with(lore.content, lore.stage, arrival.room, lore[arrival.room].subjects,
                             origin.facts);
    world.hero = arrival.hero;
    world.pause_ticks = arrival.pause_ticks;
    play(lore.content, world, origin.lead_in);
    return world;
}

} // namespace afterglow
