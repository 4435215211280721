#include "engine/draw/actors.h"
#include "engine/base/angles.h"
#include "engine/physics/cling.h"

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
/// A box meets a slope by its corner, so what crawls there is drawn this much nearer to it.
constexpr int slant_sink = 3;

Showing showing_of(const Content& content, const Entity& entity, const Staging& staging) {
    const LookPart& look = *content[entity.parts].look;
    const Sprite& sprite = content[look.sprite];
    const std::string_view clip =
        entity.guid == staging.in_use ? "lit" : clip_name_of(content, entity);
    const bool in_step =
        sprite.plays || entity.clip || sprite.clip(clip).once || !entity.vitals.is_calm();
    const bool white = staging.glares && entity.vitals.mercy_ticks > 0;
    return {headed_clip(sprite, clip, entity.body.heading),
            in_step ? entity.clip_age
                    : staging.clock + static_cast<int>(entity.guid % most_stagger_ticks),
            entity.body.facing,
            white ? Ink::flat(index_of(content, Tone::plain)) : Ink::shifted(look.offset),
            entity.tumble.angle.rounded() + quarter_turns_of(entity) * quarter_turn,
            entity.body.box.centre() - entity.body.box.feet()};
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

/// What crawls on a slant shows its clip for that, if it has one, and is turned by quarters only.
Point lean_on_slope(const Sprite& sprite, Showing& how) {
    if (how.turn % quarter_turn == 0) {
        return {};
    }
    const Point sink = turned({0, slant_sink}, how.turn).rounded();
    if (const std::string name = std::string{how.clip} + "-slant"; sprite.clip(name).id == name) {
        how.clip = sprite.clip(name).id;
        how.turn -= sign(how.facing) * quarter_turn / 2;
    }
    return sink;
}

/// The sprite of a platform or a crate is fitted to its body, so that what is seen is what can be
/// stood on.
void draw_look(DrawList& list, const Content& content, const Room& room, const Entity& entity,
               const Staging& staging) {
    const Parts& parts = content[entity.parts];
    const Sprite& sprite = content[parts.look->sprite];
    const Box& box = entity.body.box;
    Showing how = showing_of(content, entity, staging);
    const Point shift = room.origin - Point{0, entity.tumble.height.rounded()};
    const bool is_fitted = parts.platform
                               ? !room.is_top_down()
                               : parts.rigid && parts.rigid->solid && !parts.rigid->lifts;
    if (is_fitted && box.size() != sprite.size) {
        draw_panel(list, sprite, box.moved(shift), how);
        return;
    }
    Point feet = box.feet();
    if (entity.body.foothold != Face::none) {
        feet = feet + lean_on_slope(sprite, how);
    } else if (parts.weight && entity.body.grip == Grip::none) {
        feet = drawn_feet(room, staging.holes, entity.body);
    }
    draw_sprite(list, content, parts.look->sprite, feet + shift, how);
}

/// A crawler takes hold in its first tick, but is seen before that.
Entity in_place(const Room& room, Entity crawler, const Staging& staging) {
    const Solids terrain{tiles_of(room, crawler.body.plane, staging.holes)};
    Body& body = crawler.body;
    body.foothold =
        room.is_top_down() ? Face::none : find_foothold(terrain, body.box, first_foothold_reach);
    crawler.tumble.angle =
        body.foothold == Face::none ? 0 : stance_of(terrain, body.box, body.foothold);
    return crawler;
}

/// A pickup with no look of its own looks like its gear.
void draw_gift(DrawList& list, const Content& content, const Parts& parts, const Box& box,
               int clock) {
    const int bob = parts.weight ? 0 : std::abs(clock / bob_ticks % 6 - 3);
    draw_sprite(list, content, content.theme().gift, box.centre() - Point{0, bob}, {.age = clock});
    draw_sprite(list, content, content[parts.pickup->gear].icon, box.feet() - Point{0, bob},
                {.age = clock});
}

} // namespace

void draw_entity(DrawList& list, const Content& content, const Room& room, const Entity& entity,
                 const Staging& staging) {
    const Parts& parts = content[entity.parts];
    const Box box = entity.body.box.moved(room.origin);
    if (parts.look) {
        draw_look(list, content, room,
                  parts.clings && entity.age == 0 ? in_place(room, entity, staging) : entity,
                  staging);
        draw_ailments(list, content, entity.vitals, box, staging.clock);
    } else if (parts.pickup && parts.pickup->gear && content[parts.pickup->gear].icon) {
        draw_gift(list, content, parts, box, staging.clock);
    }
}

void draw_underlay(DrawList& list, const Content& content, const Room& room,
                   std::span<const Entity> entities, const Entity& entity, int clock) {
    const auto& look = content[entity.parts].look;
    if (look && look->tether) {
        draw_tether(list, content, room, entities, entity);
    }
    if (look && look->stand) {
        const Point floor{entity.home.x, (tile_of(entity.home.y - 1) + 1) * tile_size};
        draw_sprite(list, content, look->stand, floor + room.origin, {.age = clock});
    }
}

const Clip& clip_of(const Sprite& hero, const Figure& figure) {
    const std::string pose = spell(
        figure.pose == Pose::pull && figure.heading != Heading::level ? Pose::push : figure.pose);
    const std::string_view headed = headed_clip(hero, pose, figure.heading);
    const bool is_passing = figure.pose == Pose::land || figure.pose == Pose::toss;
    return hero.clip(is_passing && figure.heading != Heading::level && headed == pose
                         ? headed_clip(hero, "idle", figure.heading)
                         : headed);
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
    const Clip& clip = clip_of(content[look->sprite], figure);
    if (figure.pose != Pose::death || figure.age < clip.frames * clip.ticks) {
        ink.offset = ink.shades == Ink{}.shades ? Ink::shifted(look->offset).offset : ink.offset;
        draw_sprite(list, content, look->sprite, figure.feet,
                    {clip.id, figure.age, figure.facing, ink});
    }
}

void draw_ghost(DrawList& list, const Content& content, const Figure& figure) {
    const auto first = static_cast<std::uint8_t>(content[content.theme().spectral].first);
    draw_figure(list, content, figure, {first, shades_in_ramp, ghost_alpha});
}

} // namespace afterglow
