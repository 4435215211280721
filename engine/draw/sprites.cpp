#include "engine/draw/sprites.h"

namespace afterglow {
namespace {

void draw_frame(DrawList& list, const Sprite& sprite, const Clip& clip, Point at,
                const Showing& how) {
    const bool flipped = how.facing == Side::left;
    const Point origin{flipped ? sprite.size.x - sprite.origin.x : sprite.origin.x,
                       sprite.origin.y};
    const Box frame{clip.corner.x + clip.frame_at(how.age) * sprite.size.x, clip.corner.y,
                    sprite.size.x, sprite.size.y};
    list.add({sprite.sheet.get(), frame, at - origin, how.ink, flipped});
}

/// A run of a panel along one axis, and where in the sprite it comes from.
struct Run {
    int at;
    int source;
    int length;
};

Run run_at(int at, int total, int piece) {
    if (at < piece) {
        return {at, 0, piece};
    }
    if (at >= total - piece) {
        return {at, 2 * piece, piece};
    }
    return {at, piece, std::min(piece, total - piece - at)};
}

} // namespace

void draw_sprite(DrawList& list, const Content& content, Id<Sprite> sprite, Point at,
                 const Showing& how) {
    const Clip& clip = content[sprite].clip(how.clip);
    if (clip.halo && how.ink.alpha == Ink{}.alpha) {
        const Sprite& halo = content[clip.halo];
        const Point shift{how.facing == Side::left ? -clip.halo_at.x : clip.halo_at.x,
                          clip.halo_at.y};
        draw_frame(list, halo, halo.clips.front(), at + shift, {.age = how.age});
    }
    draw_frame(list, content[sprite], clip, at, how);
}

void draw_panel(DrawList& list, const Sprite& sprite, const Box& area) {
    const Point piece = sprite.size / 3;
    if (piece.x == 0 || piece.y == 0) {
        return;
    }
    for (Run row = run_at(0, area.height, piece.y); row.at < area.height;
         row = run_at(row.at + row.length, area.height, piece.y)) {
        for (Run column = run_at(0, area.width, piece.x); column.at < area.width;
             column = run_at(column.at + column.length, area.width, piece.x)) {
            const Box source{column.source, row.source, column.length, row.length};
            list.add({sprite.sheet.get(), source.moved(sprite.clips.front().corner),
                      area.corner() + Point{column.at, row.at}});
        }
    }
}

} // namespace afterglow
