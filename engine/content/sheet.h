#pragma once

#include "engine/base/colour.h"
#include "engine/base/diagnostics.h"
#include "engine/content/palette.h"

#include <bitset>
#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <vector>

namespace afterglow {

/// A row of the colour table. Rows below `palette_size` are the palette; the rest are the colours
/// that ignore it.
using ColourIndex = std::uint16_t;

constexpr int most_colours = 16384;

/// A picture as colour indices, ready to be stamped.
struct Sheet {
    /// Set on a pixel whose index takes no palette offset.
    static constexpr std::uint16_t anchored = 0x8000;
    static constexpr std::uint16_t transparent = 0xffff;

    Grid<std::uint16_t> pixels;
    /// The same, right to left, so that flipped rows are read forward too.
    Grid<std::uint16_t> mirrored;
    /// No translucent pixel lies outside it. While it is empty, so is `alpha`.
    Box translucent;
    Grid<std::uint8_t> alpha;
};

/// Sheets by a hash of their file and of how they were indexed, to spare a later load the work.
using SheetCache = std::map<std::uint64_t, std::shared_ptr<const Sheet>>;

struct Indexing {
    std::span<const Colour> palette{};
    std::bitset<palette_size> anchored{};
    /// Where colours outside the palette go. With none, such a colour is a fault.
    std::vector<Colour>* free_colours = nullptr;
};

/// Maps each colour of `picture` back to the first palette entry that has it.
[[nodiscard]] Result<Sheet> index_picture(const Picture& picture, const Indexing& how);

} // namespace afterglow
