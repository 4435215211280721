#include "engine/bound/bitmap.h"

#include <algorithm>
#include <functional>

namespace afterglow {

Bitmap::Bitmap(const Box& area)
    : area_{area}, stride_{area.width / word_bits},
      words_(static_cast<std::size_t>(stride_) * area.height) {}

template <class Visit>
void Bitmap::for_each_word(const Box& box, Visit&& visit) const {
    const Box part = box.clipped(area_);
    for (int x = part.x; x < part.right() && part.height > 0;) {
        const int first = (x - area_.x) % word_bits;
        const int count = std::min(word_bits - first, part.right() - x);
        const std::uint64_t bits = UINT64_MAX >> (word_bits - count) << first;
        for (int y = part.y; y < part.bottom(); ++y) {
            visit(index({x, y}), bits);
        }
        x += count;
    }
}

void Bitmap::fill(const Box& box) {
    for_each_word(box, [&](std::size_t word, std::uint64_t bits) { words_[word] |= bits; });
}

bool Bitmap::any_in(const Box& box) const {
    std::uint64_t found = 0;
    for_each_word(box, [&](std::size_t word, std::uint64_t bits) { found |= words_[word] & bits; });
    return found != 0;
}

Bitmap Bitmap::moved(Point by) const {
    Bitmap result{area_};
    const int bits = wrap(by.x, word_bits);
    const int words = (by.x - bits) / word_bits;
    for (int y = std::max(by.y, 0); y < area_.height + std::min(by.y, 0); ++y) {
        const auto source = [&](int x) {
            return x >= 0 && x < stride_ ? words_[static_cast<std::size_t>(y - by.y) * stride_ + x]
                                         : 0;
        };
        for (int x = 0; x < stride_; ++x) {
            const Row both = Row{source(x - words)} << word_bits | source(x - words - 1);
            result.words_[static_cast<std::size_t>(y) * stride_ + x] =
                static_cast<std::uint64_t>(both >> (word_bits - bits));
        }
    }
    return result;
}

Bitmap Bitmap::spread(const Box& offsets) const {
    Bitmap result = moved(offsets.corner());
    for (int done = 1; done < offsets.width; done *= 2) {
        result |= result.moved({std::min(done, offsets.width - done), 0});
    }
    for (int done = 1; done < offsets.height; done *= 2) {
        result |= result.moved({0, std::min(done, offsets.height - done)});
    }
    return result;
}

Bitmap& Bitmap::operator|=(const Bitmap& other) {
    std::ranges::transform(words_, other.words_, words_.begin(), std::bit_or{});
    return *this;
}

Bitmap& Bitmap::operator&=(const Bitmap& other) {
    std::ranges::transform(words_, other.words_, words_.begin(), std::bit_and{});
    return *this;
}

Bitmap Bitmap::operator~() const {
    Bitmap result{area_};
    std::ranges::transform(words_, result.words_.begin(), std::bit_not{});
    return result;
}

} // namespace afterglow
