#pragma once

#include "engine/content/sheet.h"

#include <span>

namespace afterglow {

/// How a stamp's indices become the picture's: `((index & shades) + offset) % 256`. Anchored
/// pixels keep their index, except in a shadow, which is flat and translucent.
struct Ink {
    std::uint8_t offset = 0;
    /// 255 keeps every colour. 7 keeps only the shade within a ramp of eight, and 0 gives one
    /// flat colour.
    std::uint8_t shades = 255;
    std::uint8_t alpha = 255;

    static constexpr Ink shifted(int offset) { return {static_cast<std::uint8_t>(offset)}; }
    static constexpr Ink flat(int index, int alpha = 255) {
        return {static_cast<std::uint8_t>(index), 0, static_cast<std::uint8_t>(alpha)};
    }
};

/// A rectangle of a sheet, and where it goes. With no sheet it is a fill of index 0.
struct Stamp {
    const Sheet* sheet = nullptr;
    Box source{};
    Point at{};
    Ink ink{};
    bool flipped = false;
    /// Degrees clockwise about its middle, after any flip.
    std::int16_t turn = 0;
};

enum class Depth : std::uint8_t { backdrop, terrain, actors, foreground, interface };

/// One frame's stamps, in layers from back to front.
class DrawList {
public:
    struct Layer {
        Depth depth;
        Point camera;
        std::size_t first;
    };

    /// Keeps its memory, so a list that is used for every frame stops allocating.
    void clear() {
        layers_.clear();
        stamps_.clear();
    }

    /// What is added from now on is seen with `camera` at the picture's top left.
    void begin_layer(Depth depth, Point camera = {}) {
        layers_.push_back({depth, camera, stamps_.size()});
    }

    /// `source` must lie inside the sheet, and the sheet must outlive the list.
    void add(const Stamp& stamp) { stamps_.push_back(stamp); }

    void fill(const Box& area, Ink ink) { add({nullptr, area, area.corner(), ink}); }

    [[nodiscard]] const std::vector<Layer>& layers() const { return layers_; }
    [[nodiscard]] std::span<const Stamp> stamps_of(std::size_t layer) const {
        const std::size_t end =
            layer + 1 < layers_.size() ? layers_[layer + 1].first : stamps_.size();
        return std::span{stamps_}.first(end).subspan(layers_[layer].first);
    }

private:
    std::vector<Layer> layers_;
    std::vector<Stamp> stamps_;
};

} // namespace afterglow
