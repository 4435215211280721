#pragma once

#include "engine/base/geometry.h"

#include <bit>
#include <vector>

namespace afterglow {

/// 128 pixels side by side. The lowest bit is the leftmost.
__extension__ using Row = unsigned __int128;

/// A set of pixels within an area whose width is a multiple of `word_bits`.
class Bitmap {
public:
    static constexpr int word_bits = 64;

    Bitmap() = default;
    explicit Bitmap(const Box& area);

    [[nodiscard]] const Box& area() const { return area_; }

    void fill(const Box& box);
    [[nodiscard]] bool any_in(const Box& box) const;
    [[nodiscard]] bool has(Point at) const { return any_in({at.x, at.y, 1, 1}); }

    /// The row that starts at `at`, which must lie inside and on the edge of a word.
    [[nodiscard]] Row row(Point at) const {
        return Row{words_[index(at)]} | Row{words_[index(at) + 1]} << word_bits;
    }
    void add(Point at, Row row) {
        words_[index(at)] |= static_cast<std::uint64_t>(row);
        words_[index(at) + 1] |= static_cast<std::uint64_t>(row >> word_bits);
    }

    /// Each pixel, moved by each of these offsets.
    [[nodiscard]] Bitmap spread(const Box& offsets) const;

    Bitmap& operator|=(const Bitmap& other);
    Bitmap& operator&=(const Bitmap& other);
    [[nodiscard]] Bitmap operator~() const;
    friend Bitmap operator|(Bitmap one, const Bitmap& other) { return std::move(one |= other); }
    friend Bitmap operator&(Bitmap one, const Bitmap& other) { return std::move(one &= other); }

    /// Row by row.
    template <class Visit>
    void for_each(Visit&& visit) const {
        for (int word = 0; word < std::ssize(words_); ++word) {
            for (std::uint64_t bits = words_[word]; bits != 0; bits &= bits - 1) {
                visit(area_.corner() +
                      Point{word % stride_ * word_bits + std::countr_zero(bits), word / stride_});
            }
        }
    }

private:
    [[nodiscard]] std::size_t index(Point at) const {
        return static_cast<std::size_t>(at.y - area_.y) * stride_ + (at.x - area_.x) / word_bits;
    }

    /// Calls `visit` with the index of each word in the box and the bits of it that are.
    template <class Visit>
    void for_each_word(const Box& box, Visit&& visit) const;

    [[nodiscard]] Bitmap moved(Point by) const;

    Box area_;
    int stride_ = 0;
    std::vector<std::uint64_t> words_;
};

} // namespace afterglow
