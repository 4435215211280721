#include "engine/bound/flight.h"

namespace afterglow {
namespace {

/// A phase that never ends is followed this many ticks at a time.
constexpr int round_ticks = 6;

int floor_of(Fixed value) {
    return value.raw >> Fixed::fraction_bits;
}

int ceiling_of(Fixed value) {
    return -floor_of(-value);
}

/// The least downward speed, a tick later, of a hero who has this speed or more.
Fixed speed_after(const Powers& powers, Fixed speed) {
    const Fixed floating = std::max(speed, -powers.apex_speed) + powers.apex_gravity;
    return std::min({speed + powers.gravity,
                     speed < powers.apex_speed ? floating : powers.least_fall, powers.least_fall});
}

/// The least downward speed in each tick.
std::vector<Fixed> speeds_of(const Powers& powers, const Flight& flight) {
    std::vector<Fixed> speeds;
    switch (flight.phase) {
    case Phase::grace:
        for (Fixed speed; std::ssize(speeds) < std::max(powers.grace_ticks + 1, 1);) {
            speeds.push_back(std::exchange(speed, speed_after(powers, speed)));
        }
        break;
    case Phase::hold:
        speeds.assign(std::max(powers.hold_ticks, 1), -flight.rise);
        break;
    case Phase::rise:
        for (Fixed speed = speed_after(powers, -flight.rise); speed < 0;) {
            speeds.push_back(std::exchange(speed, speed_after(powers, speed)));
        }
        break;
    case Phase::fall:
        for (Fixed speed; speed < powers.least_fall;) {
            speeds.push_back(std::exchange(speed, speed_after(powers, speed)));
        }
        break;
    default:
        speeds.assign(round_ticks, floor_of(powers.least_fall));
    }
    return speeds;
}

} // namespace

std::vector<Stride> strides_of(const Powers& powers, const Flight& flight) {
    const bool plummets = flight.phase == Phase::plummet;
    const Fixed pace = plummets ? ceiling_of(flight.pace) : flight.pace;
    // A slope takes a runner down as fast as along.
    int bottom = std::max(ceiling_of(powers.most_fall), ceiling_of(pace)) + 1;
    if (flight.phase == Phase::hold || flight.phase == Phase::rise) {
        bottom = flight.phase == Phase::hold ? std::min(1 - floor_of(powers.least_jump), 0) : 0;
    }
    std::vector<Stride> strides;
    Vec2 sum = plummets ? Vec2{} : Vec2{1, -1};
    Point gone;
    for (const Fixed speed : speeds_of(powers, flight)) {
        sum = sum + Vec2{pace, speed};
        // A hero who is not going up makes the lag up by starting down later.
        const Point now{ceiling_of(sum.x),
                        speed < 0 ? floor_of(sum.y) : std::max(floor_of(sum.y), 0)};
        strides.push_back({now.x - gone.x, now.y - gone.y, std::max(bottom, now.y - gone.y)});
        gone = now;
    }
    return strides;
}

} // namespace afterglow
