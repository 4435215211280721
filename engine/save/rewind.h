#pragma once

#include "engine/world/input.h"
#include "engine/world/world.h"

#include <deque>

namespace afterglow {

/// The last minute of play, as a World for each second and the inputs between them. Any tick is
/// had back by playing on from the second before it.
class Rewind {
public:
    static constexpr int most_ticks = 60 * ticks_per_second;
    /// A room of over a thousand entities keeps less than the minute, so as to stay within this.
    static constexpr std::size_t most_bytes = std::size_t{15} << 20U;

    /// Call before each step. If `world` is not where the last step led, the past is forgotten.
    void note(const World& world, Input input);
    void forget() { seconds_.clear(); }

    /// The World `ticks` ago, or as long ago as is kept. What came after it is forgotten.
    /// Nothing if no tick is kept.
    [[nodiscard]] std::optional<World> go_back(const Content& content, int ticks);

    [[nodiscard]] int ticks_kept() const;

private:
    struct Second {
        World start;
        std::vector<Input> inputs;
    };

    std::deque<Second> seconds_;
};

} // namespace afterglow
