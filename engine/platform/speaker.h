#pragma once

#include "engine/audio/mixer.h"

#include <chrono>

namespace afterglow {

/// The sound device. It is opened when there is first something to hear. With none the game is
/// silent, and tries again every few seconds.
class Speaker {
public:
    Speaker() = default;
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    /// Call once for each frame. It keeps the device a little ahead.
    void feed(Mixer& mixer);

private:
    void open();
    void close();

    std::uint32_t device_ = 0;
    std::chrono::steady_clock::time_point next_try_;
};

} // namespace afterglow
