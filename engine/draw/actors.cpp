#include "engine/draw/actors.h"

#include "engine/draw/sprites.h"
#include "engine/physics/solids.h"

namespace afterglow {
namespace {

constexpr int wind_up_ticks = 18;
constexpr std::uint8_t ghost_alpha = 176;
constexpr std::uint8_t shades_in_ramp = 7;

Showing showing_of(const Parts& parts, const Entity& entity, int room_tick, int clock) {
    const Body& body = entity.body;
    Showing how{.age = clock, .facing = body.facing, .ink = Ink::shifted(parts.look->offset)};
    if (entity.lit) {
        how.clip = "lit";
    } else if (parts.platform && body.velocity != Vec2{}) {
        how.clip = "move";
    } else if (parts.weight && body.velocity.y != 0) {
        how.clip = body.velocity.y < 0 ? "rise" : "fall";
    } else if (parts.patrol && parts.patrol->hop_speed > 0) {
        const int to_hop = wrap(-room_tick - parts.patrol->hop_phase, parts.patrol->hop_ticks);
        if (to_hop < wind_up_ticks) {
            how.clip = "crouch";
            how.age = wind_up_ticks - to_hop;
        }
    }
    return how;
}

/// A platform's sprite is fitted to its body, so that what is seen is what can be stood on.
void draw_entity(DrawList& list, const Content& content, const Room& room, const Entity& entity,
                 const Showing& how) {
    const Parts& parts = parts_of(room, entity);
    const Box& box = entity.body.box;
    if (const Sprite& sprite = content[parts.look->sprite];
        parts.platform && box.size() != sprite.size) {
        draw_panel(list, sprite, box.moved(room.origin), how);
    } else {
        const Point feet = parts.weight ? planted_feet(room.shapes, box) : box.feet();
        draw_sprite(list, content, parts.look->sprite, feet + room.origin, how);
    }
}

} // namespace

void draw_entities(DrawList& list, const Content& content, const Room& room,
                   std::span<const Entity> entities, int room_tick, int clock) {
    for (const bool hazards : {false, true}) { // nothing hides what kills
        for (const Entity& entity : entities) {
            const Parts& parts = parts_of(room, entity);
            if (parts.look && parts.hazard.has_value() == hazards) {
                draw_entity(list, content, room, entity,
                            showing_of(parts, entity, room_tick, clock));
            }
        }
    }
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
