#include "engine/base/png.h"
#include "engine/draw/inspection.h"
#include "engine/draw/presenter.h"
#include "engine/rules/step.h"
#include "engine/world/rooms.h"
#include "tools/kit/commands.h"
#include "tools/kit/darkroom.h"
#include "tools/kit/gif.h"
#include "tools/kit/still.h"

#include <fmt/core.h>

namespace afterglow::kit {
namespace {

constexpr int ticks_per_gif_frame = 2;
/// A GIF goes on this long after the run, to show how it ended.
constexpr int lingering_ticks = 30;
constexpr int longest_gif_ticks = 5 * 60 * ticks_per_second;

Darkroom open_darkroom(const Options& options, Point source) {
    CrtPreset preset = CrtPreset::off;
    if (const auto parsed = parse_value(options.crt, preset, {}); !parsed && !options.crt.empty()) {
        throw wrong_call(fmt::format("--crt: no preset {}{}", quote(options.crt), parsed.error()));
    }
    return {source, preset,
            options.size.empty() ? std::nullopt
                                 : std::optional{require_size("--size", options.size)}};
}

/// A still needs no start, so a room that is half made can be looked at.
Stage stage_to_draw(const Content& content, const Options& options) {
    if (!options.stage.room.empty()) {
        if (const auto room = content.all<Room>().find(options.stage.room)) {
            return {.room = room};
        }
    } else if (options.stage.course.empty() && content.own_rooms.size() == 1) {
        return {.room = content.own_rooms.front()};
    }
    return require_stage(content, options.stage);
}

std::string draw_still(const Content& content, const Options& options) {
    const Stage stage = stage_to_draw(content, options);
    const bool whole_map =
        stage.course || (options.stage.room.empty() && !content.own_maps.empty());
    const std::vector<Id<Room>> rooms =
        whole_map ? rooms_joined_to(content, stage.room) : std::vector{stage.room};
    const Spread spread = spread_of(content, rooms);
    Darkroom darkroom = open_darkroom(options, spread.size);
    return encode_png(darkroom.print(draw_rooms(content, spread, stage.room), 1));
}

/// A run as the player would see it.
class Film {
public:
    Film(const Content& content, const Options& options)
        : content_{content}, replay_{require_replay(options.inputs)},
          world_{
              start_world(content, require_stage(content, options.stage, replay_, options.inputs))},
          presenter_{content, world_, jolts_}, darkroom_{open_darkroom(options, screen_box.size())},
          inspects_{options.debug} {}

    [[nodiscard]] int length() const { return static_cast<int>(replay_.inputs.size()); }
    [[nodiscard]] bool finished() const { return world_.hero.fate == Fate::goal; }
    [[nodiscard]] Point size() const { return darkroom_.size(); }

    /// Plays on, and takes a picture.
    Picture frame_after(int ticks) {
        for (int i = 0; i < ticks; ++i) {
            events_.clear();
            if (world_.tick < length()) {
                step(content_, world_, replay_.inputs[world_.tick], events_);
            }
            jolts_.tick();
            presenter_.follow(world_, events_);
        }
        list_.clear();
        presenter_.draw(list_, world_);
        if (inspects_) {
            draw_inspection(list_, content_, world_, presenter_.camera().corner());
        }
        return darkroom_.print(expose(content_, list_, presenter_.grade(world_), screen_box.size()),
                               std::max(ticks, 1));
    }

private:
    const Content& content_;
    Replay replay_;
    World world_;
    Events events_;
    Jolts jolts_;
    Presenter presenter_;
    DrawList list_;
    Darkroom darkroom_;
    bool inspects_;
};

std::string draw_run(const Content& content, const Options& options) {
    Film film{content, options};
    if (options.tick > film.length() + lingering_ticks) {
        throw wrong_call(fmt::format("--tick: the run has only {} ticks", film.length()));
    }
    if (options.tick) {
        return encode_png(film.frame_after(*options.tick));
    }
    if (film.length() > longest_gif_ticks) {
        require(Result<>{failure("the run passes the limit of 5 minutes for a GIF")},
                options.inputs);
    }
    Gif gif{film.size()};
    for (int left = film.length() + lingering_ticks; left > 0; left -= ticks_per_gif_frame) {
        left = film.finished() ? std::min(left, lingering_ticks) : left;
        gif.add(film.frame_after(ticks_per_gif_frame), ticks_per_gif_frame);
    }
    return gif.finish();
}

} // namespace

int render_command(const Options& options) {
    const bool moves = !options.inputs.empty() && !options.tick;
    if (options.out.has_extension() && options.out.extension() != (moves ? ".gif" : ".png")) {
        throw wrong_call(moves ? "--inputs gives a GIF; name it .gif, or add --tick for a PNG"
                               : "a still is a PNG; name it .png, or give only --inputs for a GIF");
    }
    const Content content = require_content(options.path);
    const std::string bytes =
        options.inputs.empty() ? draw_still(content, options) : draw_run(content, options);
    require(write_file(options.out, bytes), options.out);
    return exit_success;
}

} // namespace afterglow::kit
