#pragma once

#include "engine/draw/draw_list.h"

#include <array>

namespace afterglow {

/// A translucent pixel. An alpha of 0 means that there is none here or on any later plane.
struct Veil {
    ColourIndex index = 0;
    std::uint16_t alpha = 0;
};

/// A picture as colour indices: an opaque plane, and planes of translucent pixels over it.
class Canvas {
public:
    /// Where more translucent pixels than this pile up, the one at the back is lost.
    static constexpr int most_veils = 4;

    explicit Canvas(Point size = screen_box.size());

    /// Clears the canvas to index 0 and stamps the whole list on it.
    void compose(const DrawList& list);

    [[nodiscard]] const Grid<ColourIndex>& opaque() const { return opaque_; }
    /// The planes in use, from back to front.
    [[nodiscard]] std::span<const Grid<Veil>> veils() const { return {veils_.data(), planes_}; }

private:
    void stamp(const Stamp& stamp, Point camera);
    void stamp_with_care(const Stamp& stamp, const Box& target, Point source);
    void stamp_turned(const Stamp& stamp, Point at);
    void plot(const Stamp& stamp, Point at, Point from);
    void add_veil(Point at, Veil veil);

    Grid<ColourIndex> opaque_;
    std::array<Grid<Veil>, most_veils> veils_;
    std::size_t planes_ = 0;
    /// No translucent pixel lies outside it.
    Box veiled_;
};

} // namespace afterglow
