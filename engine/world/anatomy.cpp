#include "engine/world/anatomy.h"
#include "engine/base/angles.h"

namespace afterglow {
namespace {

/// Null unless its sprite takes part in play.
const Sprite* sprite_of(const Content& content, const Entity& entity) {
    const auto& look = content[entity.parts].look;
    return look && content[look->sprite].plays ? &content[look->sprite] : nullptr;
}

} // namespace

std::string_view clip_name_of(const Content& content, const Entity& entity) {
    const Parts& parts = content[entity.parts];
    const Vec2 velocity = entity.body.velocity;
    if (entity.vitals.stun_ticks > 0 && parts.look &&
        content[parts.look->sprite].clip("reel").id == "reel") {
        return "reel";
    }
    if (entity.clip) {
        return content[entity.clip].id;
    }
    if (entity.lit) {
        return "lit";
    }
    if (parts.platform && velocity != Vec2{}) {
        return "move";
    }
    const bool climbs = parts.shot ? abs(velocity.y) * 2 > abs(velocity.x)
                                   : parts.weight && velocity.y != 0 && !entity.body.contacts.floor;
    if (climbs && entity.body.heading == Heading::level) {
        return velocity.y < 0 ? "rise" : "fall";
    }
    return "idle";
}

std::optional<Point> way_to_point(const Sprite& sprite, const Clip& clip, int age, Side facing,
                                  Id<Word> point) {
    for (const FramePoint& each : clip.points) {
        if (each.id == point) {
            const Point way = each.at[each.at.size() == 1 ? 0 : clip.frame_at(age)] - sprite.origin;
            return Point{facing == Side::left ? -way.x : way.x, way.y};
        }
    }
    return std::nullopt;
}

Point point_of(const Content& content, const Entity& entity, Id<Word> point, Point otherwise) {
    const Sprite* sprite = point ? sprite_of(content, entity) : nullptr;
    if (sprite == nullptr) {
        return otherwise;
    }
    const Body& body = entity.body;
    auto way = way_to_point(*sprite, sprite->clip(clip_name_of(content, entity)), entity.clip_age,
                            body.facing, point);
    for (auto clip = sprite->clips.begin(); !way && clip != sprite->clips.end(); ++clip) {
        way = way_to_point(*sprite, *clip, 0, body.facing, point);
    }
    return way ? body.box.feet() + *way : otherwise;
}

Boxes::Boxes(const Content& content, const Entity& entity, BoxKind kind)
    : body_{entity.body}, kind_{kind}, quarters_{quarter_turns_of(entity)} {
    if (const Sprite* sprite = sprite_of(content, entity)) {
        const Clip& clip = sprite->clip(clip_name_of(content, entity));
        if (std::ranges::count(clip.boxes, kind, &FrameBox::kind) > 0) {
            clip_ = &clip;
            origin_ = sprite->origin;
            frame_ = clip.frame_at(entity.clip_age);
        }
    }
}

Box Boxes::placed(const FrameBox& box) const {
    if (box.kind != kind_ || (!box.frames.empty() && std::ranges::count(box.frames, frame_) == 0)) {
        return {};
    }
    Box area = box.area.moved(Point{} - origin_);
    area.x = body_.facing == Side::left ? -area.right() : area.x;
    area = area.moved(body_.box.feet());
    const Point centre = body_.box.centre();
    const Point one = centre + quarter_turned(area.corner() - centre, quarters_);
    const Point other = centre + quarter_turned(area.corner() + area.size() - centre, quarters_);
    return {std::min(one.x, other.x), std::min(one.y, other.y), std::abs(one.x - other.x),
            std::abs(one.y - other.y)};
}

} // namespace afterglow
