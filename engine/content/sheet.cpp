#include "engine/content/sheet.h"

#include "engine/data/values.h"

#include <fmt/core.h>

#include <bit>
#include <cstring>
#include <unordered_map>

namespace afterglow {
namespace {

/// This many pixels of one colour, as in a sky or a clear margin, are taken at once.
constexpr int run = 16;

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

    struct Entry {
        std::uint32_t key = 0;
        /// `Sheet::transparent` too if the colour has no place in the table.
        std::uint16_t pixel = Sheet::transparent;
        /// It is clear, or opaque and has a place.
        bool is_plain = true;
    };

    /// Pixel art has few colours, so nearly every look-up ends in a small table, with no branch
    /// that is hard to foresee.
    const Entry& entry_of(Colour colour) {
        const auto key = std::bit_cast<std::uint32_t>(colour);
        Entry& entry = recent_[key * 0x9e3779b1U >> (32 - recent_bits)];
        if (entry.key != key) [[unlikely]] {
            const std::uint16_t pixel = colour.alpha == 0 ? Sheet::transparent : look_up(colour);
            entry = {key, pixel,
                     colour.alpha == 0 ||
                         (colour.alpha == UINT8_MAX && pixel != Sheet::transparent)};
        }
        return entry;
    }

private:
    static constexpr unsigned recent_bits = 11;

    static std::uint16_t free_pixel(std::size_t position) {
        return static_cast<std::uint16_t>(Sheet::anchored | (palette_size + position));
    }

    [[gnu::noinline]] std::uint16_t look_up(Colour colour) {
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
    std::array<Entry, 1U << recent_bits> recent_{};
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
            const Indexer::Entry& entry = indexer.entry_of(colours[x]);
            row[x] = entry.pixel;
            if (entry.is_plain) [[likely]] {
                for (; x % run == 0 && x + run < area.width &&
                       std::memcmp(colours + x, colours + x + 1, run * sizeof(Colour)) == 0;
                     x += run) {
                    std::fill_n(row + x + 1, run, entry.pixel);
                }
                continue;
            }
            if (row[x] == Sheet::transparent) {
                return failure(no_place_for(colours[x], {x, y}, how));
            }
            note_alpha(sheet, {x, y}, colours[x].alpha);
        }
        std::reverse_copy(row, row + area.width, &sheet.mirrored[{0, y}]);
    }
    return sheet;
}

} // namespace afterglow
