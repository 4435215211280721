#include "engine/content/sheet.h"

#include "engine/data/values.h"

#include <fmt/core.h>

#include <unordered_map>

namespace afterglow {
namespace {

/// Finds the sheet pixel for a colour.
class Indexer {
public:
    explicit Indexer(const Indexing& how) : free_colours_{how.free_colours} {
        for (std::size_t i = 0; i < how.palette.size(); ++i) {
            known_.try_emplace(how.palette[i].rgb(), i | (how.anchored[i] ? Sheet::anchored : 0U));
        }
        for (std::size_t i = 0; free_colours_ != nullptr && i < free_colours_->size(); ++i) {
            known_.try_emplace((*free_colours_)[i].rgb(), free_pixel(i));
        }
    }

    /// `Sheet::transparent` if the colour has no place in the table.
    std::uint16_t pixel_of(Colour colour) {
        Recent& recent = recent_[colour.rgb() % recent_.size()];
        if (recent.rgb != colour.rgb()) {
            recent = {colour.rgb(), look_up(colour)};
        }
        return recent.pixel;
    }

private:
    /// Pixel art has few colours, so nearly every look-up ends in this small table.
    struct Recent {
        std::uint32_t rgb = UINT32_MAX;
        std::uint16_t pixel = 0;
    };

    static std::uint16_t free_pixel(std::size_t position) {
        return static_cast<std::uint16_t>(Sheet::anchored | (palette_size + position));
    }

    std::uint16_t look_up(Colour colour) {
        if (const auto entry = known_.find(colour.rgb()); entry != known_.end()) {
            return entry->second;
        }
        if (free_colours_ == nullptr || palette_size + free_colours_->size() >= most_colours) {
            return Sheet::transparent;
        }
        free_colours_->push_back({colour.red, colour.green, colour.blue});
        return known_[colour.rgb()] = free_pixel(free_colours_->size() - 1);
    }

    std::vector<Colour>* free_colours_;
    std::unordered_map<std::uint32_t, std::uint16_t> known_;
    std::array<Recent, 1021> recent_{};
};

std::string no_place_for(Colour colour, Point at, const Indexing& how) {
    if (how.free_colours != nullptr) {
        return fmt::format("the pack passes the limit of {} colours outside the palette",
                           most_colours - palette_size);
    }
    return fmt::format("its pixel at {} is {}, which is not in the palette; use a palette colour, "
                       "or set free-colours=\"true\"",
                       spell(at), spell(colour));
}

void note_alpha(Sheet& sheet, Point at, std::uint8_t alpha) {
    if (sheet.translucent.empty()) {
        sheet.alpha = Grid<std::uint8_t>{sheet.pixels.area(), UINT8_MAX};
    }
    sheet.alpha[at] = alpha;
    sheet.translucent = sheet.translucent.joined({at.x, at.y, 1, 1});
}

} // namespace

Result<Sheet> index_picture(const Picture& picture, const Indexing& how) {
    const Box area = picture.area();
    Sheet sheet{Grid<std::uint16_t>{area, Sheet::transparent}, Grid<std::uint16_t>{area}, {}, {}};
    Indexer indexer{how};
    for (int y = 0; y < area.height; ++y) {
        const Colour* colours = &picture[{0, y}];
        std::uint16_t* row = &sheet.pixels[{0, y}];
        for (int x = 0; x < area.width; ++x) {
            if (colours[x].alpha == 0) {
                continue;
            }
            row[x] = indexer.pixel_of(colours[x]);
            if (row[x] == Sheet::transparent) {
                return failure(no_place_for(colours[x], {x, y}, how));
            }
            if (colours[x].alpha != UINT8_MAX) {
                note_alpha(sheet, {x, y}, colours[x].alpha);
            }
        }
        std::reverse_copy(row, row + area.width, &sheet.mirrored[{0, y}]);
    }
    return sheet;
}

} // namespace afterglow
