#include "engine/draw/cast.h"

#include "engine/draw/lettering.h"
#include "engine/draw/outfit.h"
#include "engine/draw/scenery.h"
#include "engine/draw/sprites.h"

#include <variant>

namespace afterglow {
namespace {

/// Ranks from the side are twice an entity's layer, and one more for what hurts.
constexpr int ghost_rank = 4;
constexpr int hero_rank = 5;
constexpr int ranks_for_figures = 2;
constexpr int flat_rank = INT32_MIN;
constexpr int top_rank = INT32_MAX;

using Member = std::variant<const Entity*, const Prop*, const Figure*>;

class Director {
public:
    Director(DrawList& list, const Content& content, const Cast& cast, const Staging& staging)
        : list_{list}, content_{content}, cast_{cast}, staging_{staging},
          top_down_{cast.room.is_top_down()} {}

    void gather() {
        for (const Entity& entity : cast_.entities) {
            if (plane_of(entity) == cast_.plane && !is_hidden(entity)) {
                draw_underlay(list_, content_, cast_.room, cast_.entities, entity, staging_.clock);
                ranked_.emplace_back(rank_of(entity), &entity);
            }
        }
        for (const Prop& prop : cast_.room.props) {
            if (cast_.plane == Plane::back && stands_among_actors(cast_.room, prop)) {
                ranked_.emplace_back(prop.spot.feet(tile_size).y, &prop);
            }
        }
        for (const Figure& ghost : cast_.ghosts) {
            add(ghost, cast_.room.has_front() ? Plane::front : Plane::back, ghost_rank);
        }
        if (cast_.hero != nullptr) {
            add(*cast_.hero, cast_.hero->plane, hero_rank);
        }
        std::ranges::stable_sort(ranked_, {}, &std::pair<int, Member>::first);
    }

    void draw_all() {
        for (const auto& member : ranked_) {
            std::visit([this](const auto* each) { draw(*each); }, member.second);
        }
    }

private:
    /// A balcony is part of the bridge that it is dropped from.
    [[nodiscard]] Plane plane_of(const Entity& entity) const {
        const auto& marker = content_[entity.parts].marker;
        return marker && marker->balcony && cast_.room.has_front() ? Plane::front
                                                                   : entity.body.plane;
    }

    [[nodiscard]] bool is_secret(const Body& body) const {
        return traits_at(content_, cast_.room, {}, body.plane, tile_of(body.box.centre())).secret;
    }

    /// What lies in a secret passage shows only to a hero who is in one.
    [[nodiscard]] bool is_hidden(const Entity& entity) const {
        return is_secret(entity.body) && !entity.source && entity.handling == Handling::none &&
               (cast_.world == nullptr || !is_secret(cast_.world->hero.body));
    }

    [[nodiscard]] int rank_of(const Entity& entity) const {
        const Parts& parts = content_[entity.parts];
        const int layer = parts.look ? parts.look->layer : 0;
        if (entity.handling != Handling::none) {
            return top_rank;
        }
        if (top_down_) {
            return layer < 0 ? flat_rank : (layer > 1 ? top_rank : entity.body.box.bottom());
        }
        return 2 * layer + (layer > 1 ? ranks_for_figures : 0) +
               (parts.hazard || parts.harm ? 1 : 0);
    }

    void add(const Figure& figure, Plane plane, int rank) {
        if (plane == cast_.plane) {
            ranked_.emplace_back(top_down_ ? figure.feet.y - cast_.room.origin.y : rank, &figure);
        }
    }

    void draw_shadow_at(Point feet) {
        draw_sprite(list_, content_, content_.theme().shadow, feet - Point{0, 1},
                    {.ink = shadow_ink(content_)});
    }

    void draw(const Entity& entity) {
        const Parts& parts = content_[entity.parts];
        if (top_down_ && parts.look && (parts.weight || parts.rigid) &&
            entity.handling != Handling::carried) {
            draw_shadow_at(entity.body.box.feet() + cast_.room.origin);
        }
        draw_entity(list_, content_, cast_.room, entity, staging_);
    }

    void draw(const Prop& prop) { draw_prop(list_, content_, cast_.room, prop, staging_.clock); }

    void draw(const Figure& figure) {
        if (&figure != cast_.hero) {
            draw_ghost(list_, content_, figure);
            return;
        }
        if (top_down_) {
            draw_shadow_at(cast_.world->hero.body.box.feet() + cast_.room.origin);
        } else if (figure.plane == Plane::front) {
            Figure shadow = figure;
            shadow.feet = figure.feet + front_shadow_offset;
            draw_figure(list_, content_, shadow, shadow_ink(content_));
        }
        draw_hero(list_, content_, *cast_.world, figure, staging_.clock);
    }

    DrawList& list_;
    const Content& content_;
    const Cast& cast_;
    const Staging& staging_;
    bool top_down_;
    std::vector<std::pair<int, Member>> ranked_;
};

} // namespace

void draw_cast(DrawList& list, const Content& content, const Cast& cast, Staging staging) {
    if (cast.world != nullptr) {
        staging.holes = cast.world->holes;
        staging.in_use = cast.world->hero.force != Force::none ? cast.world->hero.lock : 0;
    }
    Director director{list, content, cast, staging};
    director.gather();
    director.draw_all();
}

} // namespace afterglow
