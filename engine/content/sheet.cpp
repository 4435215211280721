#include "engine/content/sheet.h"

#include "engine/data/values.h"

#include <fmt/core.h>

#include <unordered_map>

namespace afterglow {
namespace {

using PixelByColour = std::unordered_map<std::uint32_t, std::uint16_t>;

std::uint16_t free_pixel(std::size_t position) {
    return static_cast<std::uint16_t>(Sheet::anchored | (palette_size + position));
}

PixelByColour known_colours(const Indexing& how) {
    PixelByColour known;
    for (std::size_t i = 0; i < how.palette.size(); ++i) {
        known.try_emplace(how.palette[i].rgb(), i | (how.anchored[i] ? Sheet::anchored : 0U));
    }
    for (std::size_t i = 0; how.free_colours != nullptr && i < how.free_colours->size(); ++i) {
        known.try_emplace((*how.free_colours)[i].rgb(), free_pixel(i));
    }
    return known;
}

Result<std::uint16_t> add_free_colour(Colour colour, Point at, const Indexing& how) {
    if (how.free_colours == nullptr) {
        return failure(fmt::format("its pixel at {} is {}, which is not in the palette; use a "
                                   "palette colour, or set free-colours=\"true\"",
                                   spell(at), spell(colour)));
    }
    if (palette_size + how.free_colours->size() >= most_colours) {
        return failure(fmt::format("the pack passes the limit of {} colours outside the palette",
                                   most_colours - palette_size));
    }
    how.free_colours->push_back({colour.red, colour.green, colour.blue});
    return free_pixel(how.free_colours->size() - 1);
}

} // namespace

Result<Sheet> index_picture(const Picture& picture, const Indexing& how) {
    const Box& area = picture.area();
    Sheet sheet{Grid<std::uint16_t>{area}, Grid<std::uint16_t>{area}, {}, {}};
    PixelByColour known = known_colours(how);
    Colour previous{.alpha = 0};
    std::uint16_t pixel = Sheet::transparent;
    for (Point at; at.y < area.height; ++at.y) {
        for (at.x = 0; at.x < area.width; ++at.x) {
            const Colour colour = picture[at];
            if (colour.alpha == 0) {
                pixel = Sheet::transparent;
            } else if (colour == previous) {
                // A run of one colour needs one look-up.
            } else if (const auto entry = known.find(colour.rgb()); entry != known.end()) {
                pixel = entry->second;
            } else if (const auto added = add_free_colour(colour, at, how)) {
                pixel = known[colour.rgb()] = *added;
            } else {
                return failure(added.error());
            }
            previous = colour;
            sheet.pixels[at] = pixel;
            sheet.mirrored[{area.width - 1 - at.x, at.y}] = pixel;
            if (colour.alpha != 0 && colour.alpha != UINT8_MAX) {
                if (sheet.alpha.area().empty()) {
                    sheet.alpha = Grid<std::uint8_t>{area, UINT8_MAX};
                }
                sheet.alpha[at] = colour.alpha;
                sheet.translucent = sheet.translucent.joined({at.x, at.y, 1, 1});
            }
        }
    }
    return sheet;
}

} // namespace afterglow
