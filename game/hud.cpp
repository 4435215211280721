#include "game/hud.h"

#include "engine/draw/lettering.h"
#include "engine/draw/sprites.h"
#include "engine/text/measure.h"
#include "engine/world/rooms.h"

namespace afterglow::game {
namespace {

constexpr Point margin{8, 3};
constexpr int line_height = 12;
constexpr int icon_width = 13;
constexpr int news_ticks = 130;
/// A hint shows while the hero is within this many pixels of it.
constexpr Point hint_reach{96, 80};
constexpr int middle = screen_width / 2;
constexpr int headline_middle = middle + 10;
constexpr int split_middle = 42;
constexpr int band_alpha = 244;
/// The timer and the news have a strip along the top, where they hide no hazard.
constexpr int strip_height = 16;

int gems_in(const Content& content, const Stage& stage) {
    int gems = 0;
    for (const Id<Room> room :
         stage.exit ? std::vector{stage.room} : rooms_joined_to(content, stage.room)) {
        for (const Placement& placement : content[room].placements) {
            gems += placement.parts.pickup ? placement.parts.pickup->gems : 0;
        }
    }
    return gems;
}

int text_width(const Content& content, std::string_view text) {
    return width_of(content[content.theme().font], text);
}

void draw_figure_with_icon(DrawList& list, const Content& content, Id<Sprite> icon,
                           const std::string& text, Point at, Lettering how) {
    at.x -= (icon_width + text_width(content, text)) * static_cast<int>(how.align) / 2;
    draw_sprite(list, content, icon, at);
    draw_text(list, content, text, at + Point{icon_width, 0}, {how.tone});
}

/// Centred text on a dark band, kept on the screen.
void draw_caption(DrawList& list, const Content& content, std::string_view text, Point at,
                  Tone tone) {
    const int width = text_width(content, text) + 8;
    const int left =
        std::max(std::min(at.x - width / 2, screen_width - margin.x / 2 - width), margin.x / 2);
    const Ink band = Ink::flat(shadow_index(content), band_alpha);
    list.fill({left + 1, at.y - 1, width - 2, 1}, band);
    list.fill({left, at.y, width, line_height - 1}, band);
    list.fill({left + 1, at.y + line_height - 1, width - 2, 1}, band);
    draw_text(list, content, text, {left + 4, at.y}, {tone});
}

std::string gem_count(const Studio& studio, const Race& race) {
    return studio.wording.phrase("count",
                                 {{"have", spell(race.run().world().gems)},
                                  {"all", spell(gems_in(studio.content, race.run().stage()))}});
}

void draw_hints(DrawList& list, const Studio& studio, const Race& race) {
    const World& world = race.run().world();
    const Room& room = studio.content[world.room];
    for (const Hint& hint : room.hints) {
        const Point at = hint.spot.feet(tile_size) - Point{0, line_height};
        const Point away = at - world.hero.body.box.centre();
        if (std::abs(away.x) > hint_reach.x || std::abs(away.y) > hint_reach.y ||
            race.presenter().camera().slide_left() > 0 ||
            (hint.needs && !world.gear.has(hint.needs))) {
            continue;
        }
        std::vector<Filling> keys;
        for (const auto& spelling : spellings(Button{})) {
            keys.push_back({spelling.name, studio.key(action_of(spelling.value))});
        }
        draw_caption(list, studio.content, studio.wording.text("hint", hint.text, keys),
                     at + room.origin - race.presenter().camera().corner(), Tone::plain);
    }
}

/// The middle of the strip: fresh news, or else the time to beat.
void draw_headline(DrawList& list, const Studio& studio, const Race& race) {
    const Content& content = studio.content;
    const Wording& wording = studio.wording;
    const Point at{headline_middle, margin.y};
    if (race.find().age < news_ticks) {
        const std::string gear = wording.name_of(content[race.find().subject]);
        draw_text(list, content, wording.phrase("found", {{"gear", gear}}), at,
                  {Tone::accent, Align::centre});
    } else if (race.arrival().age < news_ticks && !content[race.arrival().subject].name.empty()) {
        draw_text(list, content, wording.name_of(content[race.arrival().subject]), at,
                  {Tone::plain, Align::centre});
    } else if (race.rival()) {
        draw_figure_with_icon(list, content, content.theme().ghost, clock_text(race.rival()->ticks),
                              at, {Tone::spectral, Align::centre});
    }
}

void draw_notes(DrawList& list, const Studio& studio, const Race& race) {
    const Content& content = studio.content;
    const int top = strip_height + 2;
    if (race.split().age < news_ticks) {
        const int gap = race.split().subject;
        draw_caption(list, content, gap_text(gap), {split_middle, top},
                     gap > 0 ? Tone::bad : Tone::good);
    }
    if (race.rival() && race.rival()->earlier && race.arrival().age >= news_ticks) {
        draw_caption(list, content, studio.wording.phrase("earlier-layout"), {headline_middle, top},
                     Tone::spectral);
    }
    if (const Point hero = race.presenter().hero().feet - race.presenter().camera().corner();
        hero.y <= strip_height) {
        draw_text(list, content, "↑", {hero.x, strip_height},
                  {Tone::accent, Align::centre}); // up in the open sky
    }
    if (!race.has_started()) {
        const std::string ready =
            studio.wording.phrase("ready", {{"restart", studio.key(Action::restart)}});
        draw_caption(list, content, ready, {middle, top + line_height + 3}, Tone::plain);
    }
}

} // namespace

void draw_hud(DrawList& list, const Studio& studio, const Race& race) {
    const Content& content = studio.content;
    const Theme& theme = content.theme();
    draw_hints(list, studio, race);
    list.fill({0, 0, screen_width, strip_height}, Ink::flat(shadow_index(content)));
    draw_figure_with_icon(list, content, theme.clock, clock_text(race.run().world().tick), margin,
                          {});
    draw_headline(list, studio, race);
    if (gems_in(content, race.run().stage()) > 0) {
        draw_figure_with_icon(list, content, theme.gem, gem_count(studio, race),
                              {screen_width - margin.x, margin.y}, {Tone::plain, Align::right});
    }
    draw_notes(list, studio, race);
}

void draw_result(DrawList& list, const Studio& studio, const Race& race, int top) {
    const Content& content = studio.content;
    const Theme& theme = content.theme();
    const World& world = race.run().world();
    const auto& rival = race.rival();
    const bool compares = rival && !rival->earlier && race.run().finished();
    const int gap = compares ? world.tick - rival->ticks : 0;
    std::string_view verdict = race.is_replay() ? "replay-over" : "first-time";
    if (compares && gap < 0) {
        verdict = race.is_replay() ? "ahead" : "new-best";
    } else if (compares) {
        verdict = gap == 0 ? "level" : "behind";
    }
    draw_text(list, content, studio.wording.phrase(verdict, {{"gap", gap_text(gap).substr(1)}}),
              {middle, top}, {gap > 0 ? Tone::bad : Tone::good, Align::centre});
    const int row = top + line_height + 3;
    draw_figure_with_icon(list, content, theme.clock, clock_text(world.tick), {middle - 78, row},
                          {});
    draw_figure_with_icon(list, content, theme.gem, gem_count(studio, race), {middle + 16, row},
                          {Tone::plain, Align::centre});
    draw_figure_with_icon(list, content, theme.deaths, spell(world.deaths), {middle + 78, row},
                          {Tone::plain, Align::right});
}

} // namespace afterglow::game
