#include "engine/draw/sprites.h"
#include "engine/base/angles.h"

namespace afterglow {
namespace {

Box frame_of(const Sprite& sprite, const Clip& clip, int age) {
    return {clip.corner.x + clip.frame_at(age) * sprite.size.x, clip.corner.y, sprite.size.x,
            sprite.size.y};
}

void draw_frame(DrawList& list, const Sprite& sprite, const Clip& clip, Point at,
                const Showing& how) {
    const bool flipped = how.facing == Side::left;
    const Point origin{flipped ? sprite.size.x - sprite.origin.x : sprite.origin.x,
                       sprite.origin.y};
    const Point arm = sprite.size / 2 - origin - how.pivot;
    const Point swung = how.turn == 0 ? Point{} : turned(exact(arm), how.turn).rounded() - arm;
    list.add({sprite.sheet.get(), frame_of(sprite, clip, how.age), at - origin + swung, how.ink,
              flipped, static_cast<std::int16_t>(how.turn)});
}

/// A run of a panel along one axis, and where in the sprite it comes from.
struct Run {
    int at;
    int source;
    int length;
};

/// The ends of a sprite that is `length` long are kept, and its middle repeats.
Run run_at(int at, int total, int length) {
    const int end = std::min(length / 3, total / 2);
    if (at < end) {
        return {at, 0, end};
    }
    if (at >= total - end) {
        return {at, length - end, end};
    }
    return {at, end, std::min(length - 2 * end, total - end - at)};
}

} // namespace

std::string_view headed_clip(const Sprite& sprite, std::string_view clip, Heading heading) {
    if (heading == Heading::level) {
        return clip;
    }
    const std::string name = std::string{clip} + "-" + spell(heading);
    return sprite.clip(name).id == name ? std::string_view{sprite.clip(name).id} : clip;
}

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

void draw_panel(DrawList& list, const Sprite& sprite, const Box& area, const Showing& how) {
    const Box frame = frame_of(sprite, sprite.clip(how.clip), how.age);
    for (Run row = run_at(0, area.height, frame.height); row.at < area.height;
         row = run_at(row.at + row.length, area.height, frame.height)) {
        for (Run column = run_at(0, area.width, frame.width); column.at < area.width;
             column = run_at(column.at + column.length, area.width, frame.width)) {
            const Box source{column.source, row.source, column.length, row.length};
            list.add({sprite.sheet.get(), source.moved(frame.corner()),
                      area.corner() + Point{column.at, row.at}, how.ink});
        }
    }
}

} // namespace afterglow
