#pragma once

#include "engine/draw/grade.h"

namespace afterglow {

/// What the player is willing to see.
struct Comfort {
    bool flashes = true;
    bool shakes = true;
};

/// The one place through which every flash, fade and shake passes.
class Jolts {
public:
    /// No more than three washes begin in any second.
    static constexpr int ticks_between_washes = ticks_per_second / 3 + 1;

    void set_comfort(Comfort comfort) { comfort_ = comfort; }

    /// Starts a wash that fades out over `ticks`, unless one began too recently.
    void start_wash(Wash wash, int ticks);
    /// Whitens whatever has just been hit, unless that was done too recently.
    void start_glare();
    void start_shake(int pixels);
    void tick();

    [[nodiscard]] Wash wash() const;
    [[nodiscard]] bool glares() const;
    /// What to add to the camera.
    [[nodiscard]] Point shake() const;

private:
    Comfort comfort_;
    Wash wash_;
    int wash_ticks_ = 1;
    int wash_age_ = ticks_between_washes;
    int glare_age_ = ticks_between_washes;
    int shake_ticks_ = 0;
};

} // namespace afterglow
