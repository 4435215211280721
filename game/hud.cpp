#include "game/hud.h"

#include "engine/draw/lettering.h"
#include "engine/draw/sprites.h"
#include "engine/text/measure.h"
#include "engine/world/rooms.h"

namespace afterglow::game {
namespace {

constexpr Point margin{8, 5};
constexpr int line_height = 12;
constexpr int icon_width = 13;
constexpr int news_ticks = 130;
/// A hint shows while the hero is within this many pixels of it.
constexpr Point hint_reach{88, 80};
constexpr int middle = screen_width / 2;
constexpr int caption_top = screen_height - 20;
constexpr int band_alpha = 190;

int gems_in(const Content& content, const Stage& stage) {
    int gems = 0;
    for (const Id<Room> room : rooms_joined_to(content, stage.room)) {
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
            race.presenter().camera().slide_left() > 0) {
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

void draw_news(DrawList& list, const Studio& studio, const Race& race) {
    const Content& content = studio.content;
    const Wording& wording = studio.wording;
    if (race.split().age < news_ticks) {
        const int gap = race.split().subject;
        draw_text(list, content, gap_text(gap), margin + Point{icon_width, line_height},
                  {gap > 0 ? Tone::bad : Tone::good});
    }
    const Point at{middle, caption_top};
    if (!race.has_started()) {
        draw_caption(list, content,
                     wording.phrase("ready", {{"restart", studio.key(Action::restart)}}), at,
                     Tone::quiet);
    } else if (race.find().age < news_ticks) {
        const std::string gear = wording.name_of(content[race.find().subject]);
        draw_caption(list, content, wording.phrase("found", {{"gear", gear}}), at, Tone::accent);
    } else if (race.arrival().age < news_ticks && !content[race.arrival().subject].name.empty()) {
        draw_caption(list, content, wording.name_of(content[race.arrival().subject]), at,
                     Tone::plain);
    }
}

} // namespace

void draw_hud(DrawList& list, const Studio& studio, const Race& race) {
    const Content& content = studio.content;
    const Theme& theme = content.theme();
    draw_hints(list, studio, race);
    draw_figure_with_icon(list, content, theme.clock, clock_text(race.run().world().tick), margin,
                          {});
    if (const auto& rival = race.rival()) {
        draw_figure_with_icon(list, content, theme.ghost, clock_text(rival->ticks),
                              {middle, margin.y}, {Tone::spectral, Align::centre});
        if (rival->earlier) {
            draw_text(list, content, studio.wording.phrase("earlier-layout"),
                      {middle, margin.y + line_height}, {Tone::spectral, Align::centre});
        }
    }
    if (gems_in(content, race.run().stage()) > 0) {
        draw_figure_with_icon(list, content, theme.gem, gem_count(studio, race),
                              {screen_width - margin.x, margin.y}, {Tone::plain, Align::right});
    }
    draw_news(list, studio, race);
}

void draw_result(DrawList& list, const Studio& studio, const Race& race, int top) {
    const Content& content = studio.content;
    const Theme& theme = content.theme();
    const World& world = race.run().world();
    const auto& rival = race.rival();
    const bool compares = rival && !rival->earlier && race.run().finished();
    const int gap = compares ? world.tick - rival->ticks : 0;
    std::string_view verdict = "first-time";
    if (race.is_replay()) {
        verdict = "replay-over";
    } else if (compares) {
        verdict = gap < 0 ? "new-best" : (gap == 0 ? "level" : "behind");
    }
    const Tone tone = gap > 0 ? Tone::bad : Tone::good;
    draw_figure_with_icon(list, content, theme.clock, clock_text(world.tick), {middle, top + 2},
                          {Tone::plain, Align::centre});
    draw_text(list, content, studio.wording.phrase(verdict, {{"gap", gap_text(gap)}}),
              {middle, top + 17}, {race.is_replay() ? Tone::quiet : tone, Align::centre});
    draw_figure_with_icon(list, content, theme.gem, gem_count(studio, race),
                          {middle - 10, top + 35}, {Tone::plain, Align::right});
    draw_figure_with_icon(list, content, theme.deaths, spell(world.deaths), {middle + 14, top + 35},
                          {});
}

} // namespace afterglow::game
