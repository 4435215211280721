#include "engine/draw/grade.h"

#include <cmath>

namespace afterglow {
namespace {

constexpr std::array channels{&Colour::red, &Colour::green, &Colour::blue};

std::uint8_t mix(float from, float to, float share) {
    return static_cast<std::uint8_t>(
        std::lround(std::clamp(from + (to - from) * share, 0.F, 255.F)));
}

Colour mix(Colour from, Colour to, float share) {
    for (const auto channel : channels) {
        from.*channel = mix(from.*channel, to.*channel, share);
    }
    return from;
}

Colour under(const Content& content, Id<Mood> id, Id<Ramp> ramp, Colour colour) {
    if (!id || std::ranges::count(content[id].spares, ramp.index, &Id<Ramp>::index) > 0) {
        return colour;
    }
    const Mood& mood = content[id];
    const auto grey =
        static_cast<float>(0.299 * colour.red + 0.587 * colour.green + 0.114 * colour.blue);
    for (const auto channel : channels) {
        const float level = mix(grey, colour.*channel, mood.saturation.to_float());
        colour.*channel = mix(mood.lift.*channel, mood.tint.*channel, level / 255);
    }
    return colour;
}

} // namespace

void fill_colour_table(ColourTable& table, const Content& content, const Grade& grade) {
    table.assign(palette_size, {});
    for (const Ramp& ramp : content.all<Ramp>()) {
        const Id<Ramp> id = content.all<Ramp>().id_of(ramp);
        const int turn = ramp.cycle_ticks > 0 ? grade.clock / ramp.cycle_ticks : 0;
        for (int i = 0; i < ramp.count; ++i) {
            const Colour colour = content.palette[ramp.first + wrap(i - turn, ramp.count)];
            table[ramp.first + i] =
                mix(under(content, grade.mood, id, colour),
                    under(content, grade.old_mood, id, colour), grade.old_share);
        }
    }
    table.insert(table.end(), content.free_colours.begin(), content.free_colours.end());
    if (grade.wash.strength > 0) {
        for (Colour& colour : table) {
            colour = mix(colour, grade.wash.colour, grade.wash.strength);
        }
    }
}

} // namespace afterglow
