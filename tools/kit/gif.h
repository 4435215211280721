#pragma once

#include "engine/base/colour.h"

#include <string>

struct st_gif;

namespace afterglow::kit {

/// Builds a looping GIF in memory.
class Gif {
public:
    explicit Gif(Point size);
    ~Gif();
    Gif(const Gif&) = delete;
    Gif& operator=(const Gif&) = delete;

    /// A frame with more than 256 colours keeps the commonest.
    void add(const Picture& frame, int ticks);

    /// Call once, after the last frame.
    [[nodiscard]] std::string finish();

private:
    std::string bytes_;
    st_gif* gif_ = nullptr;
    int ticks_ = 0;
};

} // namespace afterglow::kit
