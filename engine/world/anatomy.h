#pragma once

#include "engine/content/content.h"
#include "engine/world/entity.h"

/// \file
/// Where an entity's boxes and points are, by the frame of its sprite that shows.

namespace afterglow {

/// `reel` while it is stunned, if its sprite has that; else the clip that its tree asks for; or
/// else the one that fits what it is doing: `lit`, `move`, `rise`, `fall` or `idle`.
[[nodiscard]] std::string_view clip_name_of(const Content& content, const Entity& entity);

/// From a sprite's origin to one of its points, or nothing if the clip lacks that point.
[[nodiscard]] std::optional<Point> way_to_point(const Sprite& sprite, const Clip& clip, int age,
                                                Side facing, Id<Word> point);

/// In the room's pixels. `otherwise` if there is no such point.
[[nodiscard]] Point point_of(const Content& content, const Entity& entity, Id<Word> point,
                             Point otherwise);

/// What the hero swings or looses up or down a top-down room is turned that way about its middle,
/// by this many quarters clockwise.
[[nodiscard]] inline int quarter_turns_of(const Entity& entity) {
    return entity.source ? static_cast<int>(entity.body.heading) * sign(entity.body.facing) : 0;
}

/// The boxes of one kind that an entity has in this tick, in the room's pixels.
class Boxes {
public:
    Boxes(const Content& content, const Entity& entity, BoxKind kind);

    /// The first for which `test` holds.
    template <class Test>
    [[nodiscard]] std::optional<Box> find(Test&& test) const {
        if (clip_ == nullptr) {
            return test(body_.box) ? std::optional{body_.box} : std::nullopt;
        }
        for (const FrameBox& each : clip_->boxes) {
            if (const Box box = placed(each); !box.empty() && test(box)) {
                return box;
            }
        }
        return std::nullopt;
    }

    /// What one of these has in common with `other`.
    [[nodiscard]] std::optional<Box> meet(const Box& other) const {
        const auto box = find([&](const Box& each) { return each.overlaps(other); });
        return box ? std::optional{box->clipped(other)} : std::nullopt;
    }

private:
    /// Empty if it is of the other kind or of another frame.
    [[nodiscard]] Box placed(const FrameBox& box) const;

    const Body& body_;
    BoxKind kind_;
    int quarters_;
    /// Null if the body is the box.
    const Clip* clip_ = nullptr;
    Point origin_;
    int frame_ = 0;
};

} // namespace afterglow
