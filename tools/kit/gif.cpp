#include "tools/kit/gif.h"

#include <cgif.h>

#include <stdexcept>
#include <unordered_map>
#include <utility>

namespace afterglow::kit {
namespace {

constexpr std::size_t colours_in_frame = 256;

/// Colours that differ only in the bits that `mask` drops.
struct Bin {
    Colour colour;
    int pixels = 0;
    std::uint8_t index = 0;
};

using Bins = std::unordered_map<std::uint32_t, Bin>;

Bins count_colours(const Picture& frame, std::uint32_t mask) {
    Bins bins;
    for (const Colour colour : frame.cells()) {
        ++bins.try_emplace(colour.rgb() & mask, Bin{colour}).first->second.pixels;
    }
    return bins;
}

int difference(Colour one, Colour other) {
    return 3 * std::abs(one.red - other.red) + 4 * std::abs(one.green - other.green) +
           2 * std::abs(one.blue - other.blue);
}

/// Picks the commonest colours, and points every bin at the nearest of them.
std::vector<Colour> choose_palette(Bins& bins) {
    std::vector<Bin> ranked;
    for (const auto& entry : bins) {
        ranked.push_back(entry.second);
    }
    std::ranges::sort(ranked, {}, [](const Bin& bin) {
        return std::pair{-bin.pixels, bin.colour.rgb()};
    });
    std::vector<Colour> palette(std::min(ranked.size(), colours_in_frame));
    for (std::size_t i = 0; i < palette.size(); ++i) {
        palette[i] = ranked[i].colour;
    }
    for (auto& entry : bins) {
        const auto away = [&](Colour colour) { return difference(colour, entry.second.colour); };
        entry.second.index = static_cast<std::uint8_t>(std::ranges::min_element(palette, {}, away) -
                                                       palette.begin());
    }
    return palette;
}

} // namespace

Gif::Gif(Point size) {
    CGIF_Config config{};
    config.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE;
    config.width = static_cast<std::uint16_t>(size.x);
    config.height = static_cast<std::uint16_t>(size.y);
    config.pContext = &bytes_;
    config.pWriteFn = [](void* target, const std::uint8_t* data, std::size_t count) {
        static_cast<std::string*>(target)->append(data, data + count);
        return 0;
    };
    gif_ = cgif_newgif(&config);
    if (gif_ == nullptr) {
        throw std::runtime_error{"cannot start a GIF of this size"};
    }
}

Gif::~Gif() {
    if (gif_ != nullptr) {
        cgif_close(gif_);
    }
}

void Gif::add(const Picture& frame, int ticks) {
    std::uint32_t mask = 0xffffff;
    Bins bins = count_colours(frame, mask);
    if (bins.size() > 4 * colours_in_frame) { // a tube's picture: count similar colours together
        mask = 0xf0f0f0;
        bins = count_colours(frame, mask);
    }
    std::vector<std::uint8_t> palette;
    for (const Colour colour : choose_palette(bins)) {
        palette.insert(palette.end(), {colour.red, colour.green, colour.blue});
    }
    std::vector<std::uint8_t> indices(frame.cells().size());
    std::ranges::transform(frame.cells(), indices.begin(),
                           [&](Colour colour) { return bins[colour.rgb() & mask].index; });
    const auto hundredths = [](int time) { return time * 100 / ticks_per_second; };
    CGIF_FrameConfig config{};
    config.attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE;
    config.pLocalPalette = palette.data();
    config.numLocalPaletteEntries = static_cast<std::uint16_t>(palette.size() / 3);
    config.pImageData = indices.data();
    config.delay = static_cast<std::uint16_t>(hundredths(ticks_ + ticks) - hundredths(ticks_));
    ticks_ += ticks;
    cgif_addframe(gif_, &config);
}

std::string Gif::finish() {
    if (cgif_close(std::exchange(gif_, nullptr)) != 0) {
        throw std::runtime_error{"cannot encode the GIF"};
    }
    return std::move(bytes_);
}

} // namespace afterglow::kit
