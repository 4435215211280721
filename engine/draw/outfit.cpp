#include "engine/draw/outfit.h"

#include "engine/draw/actors.h"
#include "engine/draw/sprites.h"
#include "engine/world/anatomy.h"

namespace afterglow {
namespace {

constexpr std::uint8_t mercy_alpha = 130;

bool has_clip(const Sprite& sprite, std::string_view name) {
    return sprite.clip(name).id == name;
}

struct Dresser {
    DrawList& list;
    const Content& content;
    const World& world;
    const Figure& figure;
    int clock;
    Ink ink;

    void draw(const Wear& wear, std::string_view clip, int age) const {
        const Sprite& hero = content[content.hero().look->sprite];
        if (const auto way =
                way_to_point(hero, clip_of(hero, figure), figure.age, figure.facing, wear.at)) {
            draw_sprite(list, content, wear.sprite, figure.feet + *way,
                        {clip, age, figure.facing, ink});
        }
    }

    /// What has a clip for the hero's pose moves in step with it.
    void draw_worn(bool behind) const {
        const std::string pose = spell(figure.pose);
        for (const Inventory::Item& item : world.gear.items()) {
            const Gear& gear = content[item.gear];
            if (gear.wear && gear.wear->behind == behind && item.count > 0 &&
                hand_for(gear) == Hand::none) {
                const bool in_step =
                    figure.pose != Pose::idle && has_clip(content[gear.wear->sprite], pose);
                draw(*gear.wear, pose, in_step ? figure.age : clock);
            }
        }
    }

    /// A sub-weapon shows only while it is held ready, and a weapon not while it is swung.
    void draw_held() const {
        const Hero& hero = world.hero;
        const Hand hand = hero.hand == Hand::none ? Hand::weapon : hero.hand;
        const Id<Gear> gear = world.gear.in(hand);
        if (!gear || !content[gear].wear || figure.pose == Pose::attack ||
            figure.pose == Pose::toss || figure.pose == Pose::swing) {
            return;
        }
        const Wear& wear = *content[gear].wear;
        if (hero.hand == Hand::none) {
            draw(wear, "idle", clock);
            return;
        }
        const std::string clip = hero.is_charged() ? "ready" : "charge";
        const bool high = hero.aims_high && has_clip(content[wear.sprite], clip + "-high");
        const int age = world.gear.weapon_in(content, hand).charge_ticks - hero.charge_ticks;
        draw(wear, high ? clip + "-high" : clip, hero.is_charged() ? clock : std::max(age, 0));
    }
};

} // namespace

const Entity* swing_in(const World& world) {
    const auto is_swing = [](const Entity& entity) {
        return entity.pinned && entity.owner.guid == hero_guid;
    };
    const auto found = std::find_if(world.entities.rbegin(), world.entities.rend(), is_swing);
    return found == world.entities.rend() ? nullptr : &*found;
}

void draw_hero(DrawList& list, const Content& content, const World& world, const Figure& figure,
               int clock) {
    if (!content.hero().look) {
        return;
    }
    Ink ink;
    ink.alpha =
        world.hero.vitals.mercy_ticks > 0 && figure.pose != Pose::hurt && figure.pose != Pose::cheer
            ? mercy_alpha
            : ink.alpha;
    const Dresser dresser{list, content, world, figure, clock, ink};
    dresser.draw_worn(true);
    draw_figure(list, content, figure, ink);
    dresser.draw_held();
    dresser.draw_worn(false);
    draw_ailments(list, content, world.hero.vitals,
                  Box::standing_at(figure.feet, world.hero.body.box.size()).moved({0, -3}), clock);
}

} // namespace afterglow
