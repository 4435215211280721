#pragma once

#include "engine/content/content.h"
#include "engine/draw/draw_list.h"
#include "engine/world/entity.h"

namespace afterglow {

/// How a sprite is shown.
struct Showing {
    std::string_view clip = "idle";
    int age = 0; ///< Ticks into the clip.
    Side facing = Side::right;
    Ink ink{};
    /// Degrees clockwise, about the point that is `pivot` from the origin.
    int turn = 0;
    Point pivot{};
};

/// `clip` with `-up` or `-down` after it, if the sprite has that one; else `clip`.
[[nodiscard]] std::string_view headed_clip(const Sprite& sprite, std::string_view clip,
                                           Heading heading);

/// Draws a sprite with its origin at `at`, over its halo if it has one and is opaque.
void draw_sprite(DrawList& list, const Content& content, Id<Sprite> sprite, Point at,
                 const Showing& how = {});

/// Fills `area` with a sprite cut in three each way: corners, repeating edges and centre.
void draw_panel(DrawList& list, const Sprite& sprite, const Box& area, const Showing& how = {});

} // namespace afterglow
