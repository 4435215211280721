#include "engine/draw/actors.h"

#include "engine/draw/lettering.h"
#include "engine/draw/sprites.h"
#include "engine/physics/solids.h"
#include "engine/world/anatomy.h"
#include "engine/world/handle.h"

namespace afterglow {
namespace {

/// Entities of one type do not all move in time.
constexpr int most_stagger_ticks = 64;
constexpr int bob_ticks = 12;
constexpr int longest_tether = 2048;
constexpr std::uint8_t ghost_alpha = 176;
constexpr std::uint8_t shades_in_ramp = 7;
constexpr int nearest_layer_behind_hero = 1;

Showing showing_of(const Content& content, const Entity& entity, const Staging& staging) {
    const LookPart& look = *content[entity.parts].look;
    const Sprite& sprite = content[look.sprite];
    const std::string_view clip = clip_name_of(content, entity);
    const bool in_step =
        sprite.plays || entity.clip || sprite.clip(clip).once || !entity.vitals.is_calm();
    const bool white = staging.glares && entity.vitals.mercy_ticks > 0;
    return {clip,
            in_step ? entity.clip_age
                    : staging.clock + static_cast<int>(entity.guid % most_stagger_ticks),
            entity.body.facing,
            white ? Ink::flat(index_of(content, Tone::plain)) : Ink::shifted(look.offset)};
}

void draw_tether(DrawList& list, const Content& content, const Room& room,
                 std::span<const Entity> entities, const Entity& entity) {
    const Id<Sprite> link = content[entity.parts].look->tether;
    const Box& box = entity.body.box;
    const Entity* owner = find_by_guid(entities, entity.owner.guid);
    const Point start =
        owner != nullptr ? owner->body.box.centre() : entity.home - Point{0, box.height};
    const Point way = box.centre() - start;
    const int length = std::min(length_of(way), longest_tether);
    for (int gone = 0; gone < length; gone += std::max(content[link].size.y - 1, 1)) {
        draw_sprite(list, content, link, room.origin + start + way * gone / length);
    }
}

/// A platform's sprite is fitted to its body, so that what is seen is what can be stood on.
void draw_entity(DrawList& list, const Content& content, const Room& room, const Entity& entity,
                 const Showing& how) {
    const Parts& parts = content[entity.parts];
    const Box& box = entity.body.box;
    if (const Sprite& sprite = content[parts.look->sprite];
        parts.platform && box.size() != sprite.size) {
        draw_panel(list, sprite, box.moved(room.origin), how);
    } else {
        const Point feet = parts.weight ? planted_feet(room.shapes, box) : box.feet();
        draw_sprite(list, content, parts.look->sprite, feet + room.origin, how);
    }
}

/// Tethers, and pickups that look like their gear.
void draw_beneath(DrawList& list, const Content& content, const Room& room,
                  std::span<const Entity> entities, int clock) {
    for (const Entity& entity : entities) {
        const Parts& parts = content[entity.parts];
        if (parts.look && parts.look->tether) {
            draw_tether(list, content, room, entities, entity);
        } else if (!parts.look && parts.pickup && parts.pickup->gear &&
                   content[parts.pickup->gear].icon) {
            const Box box = entity.body.box.moved(room.origin);
            const int bob = parts.weight ? 0 : std::abs(clock / bob_ticks % 6 - 3);
            draw_sprite(list, content, content.theme().gift, box.centre() - Point{0, bob},
                        {.age = clock});
            draw_sprite(list, content, content[parts.pickup->gear].icon, box.feet() - Point{0, bob},
                        {.age = clock});
        }
    }
}

} // namespace

void draw_entities(DrawList& list, const Content& content, const Room& room,
                   std::span<const Entity> entities, const Staging& staging) {
    if (!staging.front) {
        draw_beneath(list, content, room, entities, staging.clock);
    }
    std::vector<std::pair<int, const Entity*>> ranked;
    for (const Entity& entity : entities) {
        const Parts& parts = content[entity.parts];
        if (parts.look && (parts.look->layer > nearest_layer_behind_hero) == staging.front) {
            ranked.emplace_back(2 * parts.look->layer + (parts.hazard || parts.harm ? 1 : 0),
                                &entity); // nothing hides what hurts
        }
    }
    std::ranges::sort(ranked);
    for (const auto& [rank, entity] : ranked) {
        draw_entity(list, content, room, *entity, showing_of(content, *entity, staging));
        draw_ailments(list, content, entity->vitals, entity->body.box.moved(room.origin),
                      staging.clock);
    }
}

void draw_ailments(DrawList& list, const Content& content, const Vitals& vitals, const Box& box,
                   int clock) {
    const auto mark = [&](int ticks, Id<Sprite> sprite, int y) {
        if (ticks > 0) {
            draw_sprite(list, content, sprite, {box.centre().x, y}, {.age = clock});
        }
    };
    mark(vitals.burn_ticks, content.theme().burning, box.y + 2);
    mark(vitals.poison_ticks, content.theme().poisoned, box.y - 4);
    mark(vitals.stun_ticks, content.theme().stunned, box.y - 7);
}

void draw_figure(DrawList& list, const Content& content, const Figure& figure, Ink ink) {
    const auto& look = content.hero().look;
    if (!look) {
        return;
    }
    const std::string name = spell(figure.pose);
    const Clip& clip = content[look->sprite].clip(name);
    if (figure.pose != Pose::death || figure.age < clip.frames * clip.ticks) {
        ink.offset = ink.shades == Ink{}.shades ? Ink::shifted(look->offset).offset : ink.offset;
        draw_sprite(list, content, look->sprite, figure.feet,
                    {name, figure.age, figure.facing, ink});
    }
}

void draw_ghost(DrawList& list, const Content& content, const Figure& figure) {
    const auto first = static_cast<std::uint8_t>(content[content.theme().spectral].first);
    draw_figure(list, content, figure, {first, shades_in_ramp, ghost_alpha});
}

} // namespace afterglow
