#include "game/hud.h"

#include "engine/draw/sprites.h"
#include "engine/world/rooms.h"
#include "game/captions.h"
#include "game/status.h"

namespace afterglow::game {
namespace {

constexpr int news_ticks = 130;
/// A hint shows while the hero is within this many pixels above or below it.
constexpr int hint_height = 80;
constexpr int notes_top = strip_height + 2;
constexpr int coins_right = 200;
constexpr int middle = screen_width / 2;
constexpr int headline_middle = middle + 10;
constexpr int split_middle = 42;
constexpr int notice_ticks = 100;
constexpr int bad_notice_ticks = 8 * ticks_per_second;

int gems_in(const Content& content, const Stage& stage) {
    int gems = 0;
    for (const Id<Room> room :
         stage.exit ? std::vector{stage.room} : rooms_joined_to(content, stage.room)) {
        for (const Placement& placement : content[room].placements) {
            const auto& pickup = content[placement.parts].pickup;
            gems += pickup ? pickup->gems : 0;
        }
    }
    return gems;
}

std::string gem_count(const Studio& studio, const Play& play) {
    return studio.wording.phrase("count",
                                 {{"have", spell(play.run().world().gems)},
                                  {"all", spell(gems_in(studio.content, play.run().stage()))}});
}

void draw_hints(DrawList& list, const Studio& studio, const Play& play) {
    const World& world = play.run().world();
    const Room& room = studio.content[world.room];
    const Point shift = room.origin - play.presenter().camera().corner();
    const auto show = [&](const std::string& text, Point at, Tone tone) {
        std::vector<Filling> keys;
        for (const auto& spelling : spellings(Button{})) {
            keys.push_back({spelling.name, studio.key(action_of(spelling.value))});
        }
        draw_caption(list, studio.content, studio.wording.text("hint", text, keys), at + shift,
                     tone, world.hero.body.box.moved(shift));
    };
    const Box& hero = world.hero.body.box;
    for (const Hint& hint : room.hints) {
        const Point at = hint.spot.feet(tile_size) - Point{0, line_height};
        const Point away = at - hero.centre();
        if (std::abs(away.x) <= hint.reach && std::abs(away.y) <= hint_height &&
            (!hint.needs || world.gear.has(hint.needs))) {
            show(hint.text, at, Tone::plain);
        }
    }
    for (const Entity& entity : world.entities) {
        const Box& box = entity.body.box;
        const Parts& parts = studio.content[entity.parts];
        const Plane plane = world.hero.body.plane;
        if (parts.prompt && box.overlaps(hero) && !entity.lit &&
            (parts.marker ? parts.marker->plane != plane : entity.body.plane == plane)) {
            show(parts.prompt->text, {box.centre().x, std::min(box.y, hero.y) - 2 * line_height},
                 Tone::accent);
        }
    }
}

/// What has just been found, or else the room just entered, or nothing.
std::string news_of(const Studio& studio, const Play& play) {
    const Wording& wording = studio.wording;
    if (play.find().age < news_ticks) {
        return wording.phrase("found",
                              {{"gear", wording.name_of(studio.content[play.find().subject])}});
    }
    const bool is_named =
        play.arrival().age < news_ticks && !studio.content[play.arrival().subject].name.empty();
    return is_named ? wording.name_of(studio.content[play.arrival().subject]) : "";
}

Tone news_tone(const Play& play) {
    return play.find().age < news_ticks ? Tone::accent : Tone::plain;
}

/// The timer, and beside it fresh news or else the time to beat.
void draw_race_strip(DrawList& list, const Studio& studio, const Play& play) {
    const Content& content = studio.content;
    const World& world = play.run().world();
    const Point at{headline_middle, margin.y};
    draw_figure_with_icon(list, content, content.theme().clock, clock_text(world.tick), margin, {});
    if (const std::string news = news_of(studio, play); !news.empty()) {
        draw_text(list, content, news, at, {news_tone(play), Align::centre});
    } else if (play.is_practice()) {
        draw_text(list, content, studio.wording.phrase("practice"), at,
                  {Tone::quiet, Align::centre});
    } else if (play.rival()) {
        draw_figure_with_icon(list, content, content.theme().ghost, clock_text(play.rival()->ticks),
                              at, {Tone::spectral, Align::centre});
    }
    if (play.split().age < news_ticks) {
        const int gap = play.split().subject;
        draw_caption(list, content, gap_text(gap), {split_middle, notes_top},
                     gap > 0 ? Tone::bad : Tone::good);
    }
    if (play.rival() && play.rival()->earlier && play.arrival().age >= news_ticks) {
        draw_caption(list, content, studio.wording.phrase("earlier-layout"),
                     {headline_middle, notes_top}, Tone::spectral);
    }
    if (has_status(world)) {
        draw_status(list, content, world, {margin.x, screen_height - strip_height - margin.y},
                    play.clock());
    }
}

void draw_adventure_strip(DrawList& list, const Studio& studio, const Play& play) {
    const Content& content = studio.content;
    const World& world = play.run().world();
    draw_status(list, content, world, {margin.x, 0}, play.clock());
    draw_figure_with_icon(list, content, content.theme().coin, spell(world.coins),
                          {coins_right, margin.y}, {Tone::plain, Align::right});
    if (const std::string news = news_of(studio, play); !news.empty()) {
        draw_caption(list, content, news, {middle, notes_top}, news_tone(play));
    }
}

void draw_notes(DrawList& list, const Studio& studio, const Play& play) {
    const Content& content = studio.content;
    if (const Point hero = play.presenter().hero().feet - play.presenter().camera().corner();
        hero.y <= strip_height) {
        draw_text(list, content, "↑", {hero.x, strip_height},
                  {Tone::accent, Align::centre}); // up in the open sky
    }
    const Point at{middle, notes_top + line_height + 3};
    if (play.is_rewinding()) {
        draw_sprite(list, content, content.theme().rewind, {margin.x, at.y});
    } else if (play.is_waiting()) {
        const bool at_start = play.is_race() && !play.is_practice();
        draw_caption(list, content,
                     studio.wording.phrase(at_start ? "ready" : "go-on",
                                           {{"restart", studio.key(Action::restart)}}),
                     at, Tone::plain);
    }
}

} // namespace

void draw_hud(DrawList& list, const Studio& studio, const Play& play) {
    const Content& content = studio.content;
    const bool is_told_to_go_on = play.is_waiting() && play.run().world().tick > 0;
    if (play.presenter().camera().slide_left() == 0 && !is_told_to_go_on) {
        draw_hints(list, studio, play);
    }
    list.fill({0, 0, screen_width, strip_height}, Ink::flat(shadow_index(content)));
    if (play.is_race()) {
        draw_race_strip(list, studio, play);
    } else {
        draw_adventure_strip(list, studio, play);
    }
    if (gems_in(content, play.run().stage()) > 0) {
        draw_figure_with_icon(list, content, content.theme().gem, gem_count(studio, play),
                              {screen_width - margin.x, margin.y}, {Tone::plain, Align::right});
    }
    draw_boss_bar(list, studio, play.run().world());
    draw_notes(list, studio, play);
}

void draw_notice(DrawList& list, const Studio& studio, int clock) {
    const Content& content = studio.content;
    const auto& [notice, age] = studio.notice;
    if (age >= (notice.is_bad ? bad_notice_ticks : notice_ticks)) {
        return;
    }
    const std::string text = studio.wording.phrase(notice.phrase);
    const int top = screen_height - 2 * line_height;
    if (notice.is_bad) {
        draw_caption(list, content, text, {middle, top}, Tone::bad);
        draw_text(list, content, notice.cause, {middle, top + line_height + 2},
                  {Tone::plain, Align::centre, true});
    } else {
        const Point at{screen_width - margin.x - icon_width, top + margin.x};
        draw_text(list, content, text, at, {Tone::plain, Align::right});
        draw_sprite(list, content, content.theme().saved, at + Point{3, 0}, {.age = clock});
    }
}

void draw_result(DrawList& list, const Studio& studio, const Play& play, int top) {
    const Content& content = studio.content;
    const Theme& theme = content.theme();
    const World& world = play.run().world();
    const auto& rival = play.rival();
    const bool compares = rival && !rival->earlier && play.run().finished() && !play.is_practice();
    const int gap = compares ? world.tick - rival->ticks : 0;
    std::string_view verdict = play.is_replay() ? "replay-over" : "first-time";
    if (!play.is_replay() && (play.is_practice() || !play.is_race())) {
        verdict = play.is_race() ? "practice-over" : "completed";
    } else if (compares && gap < 0) {
        verdict = play.is_replay() ? "ahead" : "new-best";
    } else if (compares) {
        verdict = gap == 0 ? "level" : "behind";
    }
    draw_text(list, content, studio.wording.phrase(verdict, {{"gap", gap_text(gap).substr(1)}}),
              {middle, top}, {gap > 0 ? Tone::bad : Tone::good, Align::centre});
    const int row = top + line_height + 3;
    draw_figure_with_icon(list, content, theme.clock, clock_text(world.tick), {middle - 78, row},
                          {});
    if (gems_in(content, play.run().stage()) > 0) {
        draw_figure_with_icon(list, content, theme.gem, gem_count(studio, play), {middle + 16, row},
                              {Tone::plain, Align::centre});
    }
    draw_figure_with_icon(list, content, theme.deaths, spell(world.deaths), {middle + 78, row},
                          {Tone::plain, Align::right});
}

} // namespace afterglow::game
