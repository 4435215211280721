#include "engine/draw/inspection.h"

#include "engine/ai/branch.h"
#include "engine/draw/lettering.h"
#include "engine/text/measure.h"
#include "engine/world/anatomy.h"

namespace afterglow {
namespace {

constexpr int hit_fill_alpha = 70;
/// How many lines a label is moved up to keep clear of the others.
constexpr int most_nudges = 8;

void outline(DrawList& list, const Box& box, int colour) {
    for (const Box& side :
         {Box{box.x, box.y, box.width, 1}, Box{box.x, box.bottom() - 1, box.width, 1},
          Box{box.x, box.y, 1, box.height}, Box{box.right() - 1, box.y, 1, box.height}}) {
        list.fill(side, Ink::flat(colour));
    }
}

void draw_boxes(DrawList& list, const Content& content, const Entity& entity) {
    const Parts& parts = content[entity.parts];
    const auto each = [&](BoxKind kind, auto&& draw) {
        static_cast<void>(Boxes{content, entity, kind}.find([&](const Box& box) {
            draw(box);
            return false;
        }));
    };
    if (!entity.pinned || entity.owner.guid != hero_guid) {
        outline(list, entity.body.box, index_of(content, Tone::quiet));
    }
    if (parts.harm && !entity.vitals.is_helpless()) {
        each(BoxKind::hit, [&](const Box& box) {
            list.fill(box, Ink::flat(index_of(content, Tone::bad), hit_fill_alpha));
            outline(list, box, index_of(content, Tone::bad));
        });
    }
    if (parts.health) {
        each(BoxKind::hurt,
             [&](const Box& box) { outline(list, box.grown(1), index_of(content, Tone::good)); });
    }
}

/// `taken` holds the places of the labels so far.
void draw_labels(DrawList& list, const Content& content, const Entity& entity, const Box& view,
                 std::vector<Box>& taken) {
    const Font& font = content[content.theme().small_font];
    const int height = font.cell.y + 1;
    std::vector<std::string> lines = running_branches(content, entity);
    if (const auto& health = content[entity.parts].health; health && !health->shares) {
        lines.push_back(spell(entity.vitals.health) + "/" + spell(health->points));
    }
    std::ranges::reverse(lines);
    Box place = entity.body.box.moved({0, -1});
    for (const std::string& line : lines) {
        const int width = width_of(font, line);
        const int left = std::max(
            std::min(entity.body.box.centre().x - width / 2, view.right() - width - 2), view.x + 2);
        place = {left, place.y - height, width, height};
        const auto is_in_way = [&](const Box& other) { return other.overlaps(place); };
        for (int nudges = 0; nudges < most_nudges && std::ranges::any_of(taken, is_in_way);
             ++nudges) {
            place.y -= height;
        }
        taken.push_back(place);
        draw_text(list, content, line, place.corner(), {.small = true});
    }
}

} // namespace

void draw_inspection(DrawList& list, const Content& content, const World& world, Point camera) {
    const Box view = screen_box.moved(camera - content[world.room].origin);
    list.begin_layer(Depth::foreground, view.corner());
    outline(list, world.hero.body.box, index_of(content, Tone::good));
    std::vector<Box> taken;
    for (const Entity& entity : world.entities) {
        if (view.overlaps(entity.body.box.grown(entity.reach))) {
            draw_boxes(list, content, entity);
        }
    }
    for (const Entity& entity : world.entities) {
        if (view.overlaps(entity.body.box)) {
            draw_labels(list, content, entity, view, taken);
        }
    }
}

} // namespace afterglow
