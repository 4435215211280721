#pragma once

#include <compare>
#include <cstdint>

namespace afterglow {

/// A 16.16 fixed-point number. Arithmetic on it gives the same bits on every machine.
struct Fixed {
    static constexpr int fraction_bits = 16;
    static constexpr std::int32_t one = 1 << fraction_bits;

    std::int32_t raw = 0;

    constexpr Fixed() = default;
    constexpr Fixed(int whole) : raw{whole * one} {}
    Fixed(double) = delete;

    static constexpr Fixed from_raw(std::int64_t bits) {
        Fixed value;
        value.raw = static_cast<std::int32_t>(bits);
        return value;
    }

    /// The nearest whole number. Halves go away from zero, so left and right behave alike.
    [[nodiscard]] constexpr int rounded() const {
        return (raw + one / 2 - (raw < 0 ? 1 : 0)) >> fraction_bits;
    }

    /// For drawing and reports only; nothing that decides play may use it.
    [[nodiscard]] constexpr float to_float() const { return static_cast<float>(raw) / one; }

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the comparison with 0
    friend constexpr auto operator<=>(Fixed, Fixed) = default;
    friend constexpr Fixed operator-(Fixed a) { return from_raw(-a.raw); }
    friend constexpr Fixed operator+(Fixed a, Fixed b) { return from_raw(a.raw + b.raw); }
    friend constexpr Fixed operator-(Fixed a, Fixed b) { return from_raw(a.raw - b.raw); }
    friend constexpr Fixed operator*(Fixed a, Fixed b) {
        return from_raw(std::int64_t{a.raw} * b.raw / one);
    }
    friend constexpr Fixed operator/(Fixed a, int divisor) { return from_raw(a.raw / divisor); }
    friend constexpr Fixed operator/(Fixed a, Fixed b) {
        return from_raw(std::int64_t{a.raw} * one / b.raw);
    }
    constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
    constexpr Fixed& operator-=(Fixed other) { return *this = *this - other; }
};

constexpr Fixed abs(Fixed value) {
    return value < 0 ? -value : value;
}

/// Moves `value` toward `target` by at most `amount`, never past it.
template <class Number>
constexpr Number approach(Number value, Number target, Number amount) {
    if (value < target) {
        return value + amount < target ? value + amount : target;
    }
    return value - amount > target ? value - amount : target;
}

} // namespace afterglow
