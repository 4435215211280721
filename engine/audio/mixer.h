#pragma once

#include "engine/base/random.h"
#include "engine/content/content.h"
#include "engine/world/events.h"

#include <span>

namespace afterglow {

constexpr int samples_per_second = 48000;

/// Turns the events of play into samples. Play never hears it.
class Mixer {
public:
    /// Past this many, the oldest tone gives way.
    static constexpr std::size_t most_voices = 24;

    /// Starts the sounds for one tick's events, less those that are too far from `listener`.
    void hear(const Content& content, const Events& events, Point listener);
    /// One that is already sounding starts again, and so does not pile up.
    void play(const Sound& sound);

    [[nodiscard]] bool is_silent() const { return voices_.empty(); }
    /// The next samples, in one channel. They never clip.
    void render(std::span<std::int16_t> samples);

private:
    struct Voice {
        const Sound* sound = nullptr;
        const Note* note = nullptr;
        /// In samples; below 0 while it waits.
        int age = 0;
        float detune = 1;
        float phase = 0;
        float noise = 0;
    };

    float next_of(Voice& voice);

    std::vector<Voice> voices_;
    Random random_;
};

} // namespace afterglow
