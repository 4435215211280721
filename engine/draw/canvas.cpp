#include "engine/draw/canvas.h"
#include "engine/base/angles.h"

namespace afterglow {
namespace {

constexpr int opaque_alpha = 255;
constexpr std::uint16_t palette_mask = palette_size - 1;

/// `pixel` inked and put over `under`. It has no branches, so rows of it become vector code.
inline ColourIndex ink_over(std::uint16_t pixel, ColourIndex under, std::uint16_t shades,
                            std::uint16_t offset) {
    const auto anchored = static_cast<std::uint16_t>(static_cast<std::int16_t>(pixel) >> 15);
    const std::uint16_t clear = pixel == Sheet::transparent ? UINT16_MAX : 0;
    const auto shifted = static_cast<std::uint16_t>(((pixel & shades) + offset) & palette_mask);
    const auto inked =
        static_cast<std::uint16_t>((shifted & ~anchored) | (pixel & anchored & ~Sheet::anchored));
    return static_cast<ColourIndex>(inked ^ ((inked ^ under) & clear));
}

struct Rows {
    const std::uint16_t* source;
    int source_stride;
    ColourIndex* target;
    int target_stride;
    int height;
};

/// A fixed width, and the promise that the two rows are apart, make this vector code.
template <int Width>
[[gnu::always_inline]] inline void stamp_row(const std::uint16_t* __restrict source,
                                             ColourIndex* __restrict target, Ink ink) {
    for (int x = 0; x < Width; ++x) {
        target[x] = ink_over(source[x], target[x], ink.shades, ink.offset);
    }
}

/// Covers `width` columns with strips of `Width`. The last may overlap the one before it, which
/// does no harm, as stamping twice is stamping once.
template <int Width>
[[gnu::always_inline]] inline void stamp_strips(Rows rows, int width, Ink ink) {
    for (int x = 0; x < width; x += Width) {
        const int start = std::min(x, width - Width);
        for (std::ptrdiff_t y = 0; y < rows.height; ++y) {
            stamp_row<Width>(rows.source + y * rows.source_stride + start,
                             rows.target + y * rows.target_stride + start, ink);
        }
    }
}

// Where the system can, it picks a build of this for wider vectors when the program starts.
#if defined(__x86_64__) && defined(__GLIBC__)
__attribute__((target_clones("avx2", "default")))
#endif
void stamp_rows(const Rows& rows, int width, Ink ink) {
    if (width >= 16) {
        stamp_strips<16>(rows, width, ink);
    } else if (width >= 8) {
        stamp_strips<8>(rows, width, ink);
    } else if (width >= 4) {
        stamp_strips<4>(rows, width, ink);
    } else {
        stamp_strips<1>(rows, width, ink);
    }
}

} // namespace

Canvas::Canvas(Point size) : opaque_{{0, 0, size.x, size.y}} {}

void Canvas::compose(const DrawList& list) {
    std::ranges::fill(opaque_.cells(), 0);
    for (int y = veiled_.y; y < veiled_.bottom(); ++y) {
        std::fill_n(&veils_[0][{veiled_.x, y}], veiled_.width, Veil{});
    }
    planes_ = 0;
    veiled_ = {};
    for (std::size_t layer = 0; layer < list.layers().size(); ++layer) {
        for (const Stamp& each : list.stamps_of(layer)) {
            stamp(each, list.layers()[layer].camera);
        }
    }
}

void Canvas::stamp(const Stamp& stamp, Point camera) {
    const Point at = stamp.at - camera;
    if (stamp.turn != 0) {
        stamp_turned(stamp, at);
        return;
    }
    const Box target =
        Box{at.x, at.y, stamp.source.width, stamp.source.height}.clipped(opaque_.area());
    if (target.empty() || stamp.ink.alpha == 0) {
        return;
    }
    if (stamp.sheet == nullptr) {
        stamp_with_care(stamp, target, {});
        return;
    }
    const Sheet& sheet = *stamp.sheet;
    const Grid<std::uint16_t>& pixels = stamp.flipped ? sheet.mirrored : sheet.pixels;
    const int left = stamp.flipped ? pixels.area().width - stamp.source.right() : stamp.source.x;
    const Point source = Point{left, stamp.source.y} + target.corner() - at;
    if (stamp.ink.alpha < opaque_alpha || target.overlaps(veiled_) ||
        sheet.translucent.overlaps(stamp.source)) {
        stamp_with_care(stamp, target, source);
        return;
    }
    const Rows rows{&pixels[source], pixels.area().width, &opaque_[target.corner()],
                    opaque_.area().width, target.height};
    stamp_rows(rows, target.width, stamp.ink);
}

/// A pixel at a time, for whatever is translucent or covers something that is.
void Canvas::stamp_with_care(const Stamp& stamp, const Box& target, Point source) {
    for_each_point(target, [&](Point at) { plot(stamp, at, at - target.corner() + source); });
}

/// Each pixel takes the nearest of the sheet's.
void Canvas::stamp_turned(const Stamp& stamp, Point at) {
    const Box& source = stamp.source;
    const Box frame{stamp.flipped ? stamp.sheet->pixels.area().width - source.right() : source.x,
                    source.y, source.width, source.height};
    const Vec2 middle = exact(source.size() - Point{1, 1}) * (Fixed{1} / 2);
    const Vec2 across = turned({1, 0}, -stamp.turn);
    const Vec2 down{-across.y, across.x};
    const Box target = Box{at.x + source.width / 2, at.y + source.height / 2, 0, 0}.grown(
        length_of(source.size()) / 2 + 1);
    for_each_point(target.clipped(opaque_.area()), [&](Point pixel) {
        const Vec2 way = exact(pixel - at) - middle;
        const Vec2 from = across * way.x + down * way.y + middle +
                          Vec2{1, 1}; // keeps halves from rounding two ways
        if (const Point nearest = from.rounded() - Point{1, 1} + frame.corner();
            frame.contains(nearest)) {
            plot(stamp, pixel, nearest);
        }
    });
}

void Canvas::plot(const Stamp& stamp, Point at, Point from) {
    const Sheet* sheet = stamp.sheet;
    std::uint16_t pixel = 0;
    if (sheet != nullptr) {
        pixel = (stamp.flipped ? sheet->mirrored : sheet->pixels)[from];
    }
    if (pixel == Sheet::transparent) {
        return;
    }
    int alpha = stamp.ink.alpha;
    if (sheet != nullptr && !sheet->translucent.empty()) {
        const int x = stamp.flipped ? sheet->pixels.area().width - 1 - from.x : from.x;
        alpha = (alpha * sheet->alpha[{x, from.y}] + opaque_alpha / 2) / opaque_alpha;
    }
    const ColourIndex index = stamp.ink.shades == 0 && stamp.ink.alpha < opaque_alpha
                                  ? stamp.ink.offset
                                  : ink_over(pixel, 0, stamp.ink.shades, stamp.ink.offset);
    if (alpha == opaque_alpha) {
        opaque_[at] = index;
        if (planes_ > 0) {
            veils_[0][at] = {};
        }
    } else if (alpha > 0) {
        add_veil(at, {index, static_cast<std::uint16_t>(alpha)});
    }
}

void Canvas::add_veil(Point at, Veil veil) {
    if (veils_[0].area().empty()) {
        veils_.fill(Grid<Veil>{opaque_.area()});
    }
    std::size_t plane = 0;
    while (plane < most_veils && veils_[plane][at].alpha != 0) {
        ++plane;
    }
    if (plane == most_veils) {
        for (plane = 0; plane + 1 < most_veils; ++plane) {
            veils_[plane][at] = veils_[plane + 1][at];
        }
    }
    veils_[plane][at] = veil;
    if (plane + 1 < most_veils) {
        veils_[plane + 1][at] = {};
    }
    planes_ = std::max(planes_, plane + 1);
    if (!veiled_.contains(at)) {
        veiled_ = veiled_.joined({at.x, at.y, 1, 1});
    }
}

} // namespace afterglow
