#pragma once

#include "engine/draw/draw_list.h"
#include "engine/world/pose.h"
#include "engine/world/world.h"

namespace afterglow {

struct Staging {
    /// Turns the animations that play does not depend on.
    int clock = 0;
    /// What has just been hit shows white.
    bool glares = false;
    std::span<const TileChange> holes{};
    /// The magnet that is being pulled or pushed at.
    Guid in_use = 0;
};

/// Draws an entity at its place on the map.
void draw_entity(DrawList& list, const Content& content, const Room& room, const Entity& entity,
                 const Staging& staging);

/// Draws what goes behind all actors: its tether to one of `entities`, and its stand.
void draw_underlay(DrawList& list, const Content& content, const Room& room,
                   std::span<const Entity> entities, const Entity& entity, int clock);

/// The clip of the hero's sprite that shows a figure.
[[nodiscard]] const Clip& clip_of(const Sprite& hero, const Figure& figure);

/// Marks what is stunned, poisoned or burning. `box` is on the map.
void draw_ailments(DrawList& list, const Content& content, const Vitals& vitals, const Box& box,
                   int clock);

/// Draws the hero's sprite. A death is shown once, and then nothing.
void draw_figure(DrawList& list, const Content& content, const Figure& figure, Ink ink = {});

/// Draws the figure translucent, in the theme's spectral ramp.
void draw_ghost(DrawList& list, const Content& content, const Figure& figure);

} // namespace afterglow
