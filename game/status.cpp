#include "game/status.h"

#include "engine/draw/sprites.h"
#include "game/captions.h"

namespace afterglow::game {
namespace {

constexpr int health_per_heart = 2;
/// Past this many, health is a number.
constexpr int most_hearts = 8;
constexpr int most_boosts = 2;
constexpr int gap = 4;
constexpr Box boss_bar{68, screen_height - 13, 120, 4};

/// Each of these returns the width that it took.
int draw_hearts(DrawList& list, const Content& content, const World& world, Point at) {
    const Id<Sprite> heart = content.theme().heart;
    const int width = content[heart].size.x;
    const int health = world.hero.vitals.health;
    const int hearts = (world.gear.tuning().combat.health + 1) / health_per_heart;
    if (hearts > most_hearts) {
        draw_figure_with_icon(list, content, heart, spell(health), at + Point{0, margin.y}, {});
        return 4 * width;
    }
    constexpr std::array<std::string_view, health_per_heart + 1> clips{"empty", "half", "idle"};
    for (int i = 0; i < hearts; ++i) {
        const int full = std::clamp(health - i * health_per_heart, 0, health_per_heart);
        draw_sprite(list, content, heart, at + Point{i * width, gap}, {clips.at(full)});
    }
    return hearts * width;
}

int draw_slot(DrawList& list, const Content& content, const Gear& gear, bool ready, Point at,
              int clock) {
    const Point size = content[content.theme().slot].size;
    draw_sprite(list, content, content.theme().slot, at, {ready ? "ready" : "idle", clock});
    if (gear.icon) {
        draw_sprite(list, content, gear.icon, at + Point{size.x / 2, size.y}, {.age = clock});
    }
    return size.x + 1;
}

void draw_bar(DrawList& list, const Content& content, const Box& area, int left, int whole,
              Tone tone) {
    list.fill(area.grown(1), Ink::flat(shadow_index(content)));
    list.fill(area, Ink::flat(shadow_index(content) + 2));
    const auto width =
        static_cast<int>((std::int64_t{std::min(left, whole)} * area.width + whole - 1) / whole);
    list.fill({area.x, area.y, width, area.height}, Ink::flat(index_of(content, tone)));
}

} // namespace

bool has_status(const World& world) {
    const Inventory& gear = world.gear;
    return (world.hero.fate == Fate::running &&
            world.hero.vitals.health < gear.tuning().combat.health) ||
           gear.in(Hand::weapon) || gear.in(Hand::sub_weapon) ||
           std::ranges::any_of(gear.items(),
                               [](const Inventory::Item& item) { return item.ticks > 0; });
}

void draw_status(DrawList& list, const Content& content, const World& world, Point at, int clock) {
    at.x += draw_hearts(list, content, world, at) + gap;
    for (const Hand hand : {Hand::weapon, Hand::sub_weapon}) {
        if (const Id<Gear> gear = world.gear.in(hand)) {
            at.x += draw_slot(list, content, content[gear],
                              world.hero.hand == hand && world.hero.is_charged(), at, clock);
            const int count = world.gear.count_of(gear);
            draw_text(list, content, content[gear].most > 1 ? spell(count) : "",
                      at + Point{-1, strip_height - 7},
                      {count > 0 ? Tone::plain : Tone::bad, Align::right, true});
        }
    }
    int boosts = 0;
    for (const Inventory::Item& item : world.gear.items()) {
        if (const Gear& gear = content[item.gear];
            item.ticks > 0 && gear.ticks > 0 && ++boosts <= most_boosts) {
            const int width = draw_slot(list, content, gear, false, at, clock);
            draw_bar(list, content, {at.x + 1, at.y + strip_height - 3, width - 3, 2}, item.ticks,
                     gear.ticks, Tone::accent);
            at.x += width;
        }
    }
}

void draw_boss_bar(DrawList& list, const Studio& studio, const World& world) {
    const Content& content = studio.content;
    for (const Entity& entity : world.entities) {
        if (const auto& health = content[entity.parts].health;
            entity.lit && health && !health->title.empty()) {
            draw_text(list, content, studio.wording.text("title", health->title),
                      {screen_width / 2, boss_bar.y - line_height - 1},
                      {Tone::plain, Align::centre});
            draw_bar(list, content, boss_bar, entity.vitals.health, health->points, Tone::bad);
            return;
        }
    }
}

} // namespace afterglow::game
