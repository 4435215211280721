#pragma once

#include <cstdint>
#include <string_view>

namespace afterglow {

/// Spreads every bit of `value` over the whole result (the SplitMix64 finaliser).
constexpr std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27U)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31U);
}

constexpr std::uint64_t golden_step = 0x9e3779b97f4a7c15U;

/// A running 64-bit hash that is the same on every machine. Replays store its results, so it must
/// not change. It is not cryptographic.
class Hash {
public:
    constexpr Hash& add(std::uint64_t number) {
        value_ = scramble(value_ + golden_step + number);
        return *this;
    }

    constexpr Hash& add(std::string_view text) {
        for (const char letter : text) {
            value_ = (value_ ^ static_cast<unsigned char>(letter)) * 0x100000001b3U;
        }
        return add(text.size());
    }

    [[nodiscard]] constexpr std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 0;
};

} // namespace afterglow
