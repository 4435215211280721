#pragma once

#include "engine/draw/lettering.h"

/// \file
/// The small pieces that the HUD is made of.

namespace afterglow::game {

constexpr Point margin{8, 3};
constexpr int line_height = 12;
constexpr int icon_width = 13;
/// The HUD has a strip along the top, where it hides no hazard.
constexpr int strip_height = 16;

void draw_figure_with_icon(DrawList& list, const Content& content, Id<Sprite> icon,
                           const std::string& text, Point at, Lettering how);

/// Centred text on a dark band, kept on the screen. The band is faint if it would hide any of
/// `spared`.
void draw_caption(DrawList& list, const Content& content, std::string_view text, Point at,
                  Tone tone, const Box& spared = {});

} // namespace afterglow::game
