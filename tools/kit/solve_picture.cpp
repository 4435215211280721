#include "tools/kit/solve_picture.h"
#include <numeric>

#include "engine/base/png.h"
#include "engine/rules/step.h"
#include "engine/text/measure.h"
#include "tools/kit/solve_report.h"

namespace afterglow::kit {
namespace {

constexpr Colour ink{12, 10, 24};
constexpr Colour paper{240, 240, 245};
constexpr Colour route_colour{255, 224, 70};
constexpr Colour reach_colour{70, 220, 200};
constexpr Colour tight_colour{255, 140, 40};
constexpr Colour trap_colour{255, 60, 80};
constexpr Colour doubt_colour{225, 130, 255};

/// Out of 255.
constexpr int shade_alpha = 140;
constexpr int reach_alpha = 36;

/// A picture is doubled in size unless that would make it wider or taller than this.
constexpr int largest_doubled = 2400;
constexpr int margin = 4;
/// A press is marked if it has fewer ticks than this, or is the tightest.
constexpr int marked_window = 12;

enum class Mark : std::uint8_t { line, square, ring, cross, diamond };

struct Key {
    Mark mark;
    Colour colour;
    std::string_view meaning;
};

constexpr Key route_key{Mark::line, route_colour, "route"};
constexpr Key reach_key{Mark::square, reach_colour, "reached"};
constexpr Key tight_key{Mark::ring, tight_colour, "window"};
constexpr Key softlock_key{Mark::cross, trap_colour, "softlock"};
constexpr Key suspect_key{Mark::cross, doubt_colour, "suspect"};
constexpr Key missed_key{Mark::diamond, trap_colour, "not reached"};
constexpr Key early_key{Mark::diamond, doubt_colour, "early"};
constexpr Key nearest_key{Mark::ring, paper, "nearest"};

const Key& key_of(Finding::Kind kind) {
    if (kind <= Finding::Kind::suspect) {
        return kind == Finding::Kind::softlock ? softlock_key : suspect_key;
    }
    return kind == Finding::Kind::early ? early_key : missed_key;
}

bool covers(Mark mark, Point off, int radius) {
    const int across = std::abs(off.x);
    const int along = std::abs(off.y);
    switch (mark) {
    case Mark::line:
        return off.y == 0 && across <= radius;
    case Mark::square:
        return std::max(across, along) == radius;
    case Mark::ring:
        return length_of(off * 2) / 2 == radius;
    case Mark::cross:
        return across == along && across <= radius;
    default:
        return across + along == radius;
    }
}

/// Draws on a picture in units of the map's pixels, each `zoom` of its own.
class Painter {
public:
    Painter(const Content& content, const Picture& rooms, Point size, int zoom)
        : font_{content[content.theme().font]}, zoom_{zoom}, picture_{{0, 0, size.x * zoom,
                                                                       size.y * zoom},
                                                                      ink} {
        for_each_point(rooms.area().scaled(zoom),
                       [&](Point at) { picture_[at] = rooms[at / zoom]; });
    }

    void fill(const Box& box, Colour colour, int alpha = 255) {
        for_each_point(box.scaled(zoom_).clipped(picture_.area()), [&](Point at) {
            Colour& pixel = picture_[at];
            for (const auto part : {&Colour::red, &Colour::green, &Colour::blue}) {
                pixel.*part = static_cast<std::uint8_t>(
                    (pixel.*part * (255 - alpha) + colour.*part * alpha) / 255);
            }
        });
    }

    /// Outlined, so that they show on anything.
    void plot(const std::vector<Point>& points, Colour colour, int width = 1) {
        for (const Point at : points) {
            fill(Box{at.x, at.y, width, width}.grown(1), ink);
        }
        for (const Point at : points) {
            fill({at.x, at.y, width, width}, colour);
        }
    }

    void mark(const Key& key, Point centre, int radius) {
        std::vector<Point> points;
        for_each_point(Box{0, 0, 1, 1}.grown(radius), [&](Point off) {
            if (covers(key.mark, off, radius)) {
                points.push_back(centre + off);
            }
        });
        plot(points, key.colour);
    }

    void write(std::string_view text, Point corner, Colour colour) {
        std::vector<Point> points;
        set_line(font_, text, [&](const Box& glyph, int x) {
            for_each_point(glyph, [&](Point at) {
                if (font_.sheet->pixels[at] != Sheet::transparent) {
                    points.push_back(corner + at - glyph.corner() + Point{x, 0});
                }
            });
        });
        plot(points, colour);
    }

    [[nodiscard]] const Picture& picture() const { return picture_; }

private:
    const Font& font_;
    int zoom_;
    Picture picture_;
};

void draw_reach(Painter& painter, const Content& content, const Spread& spread,
                const Verdict& verdict) {
    for (const auto& [index, corner] : spread.corners) {
        const auto cells = verdict.reached.find(index);
        // Play ends at a goal, so the hero is never seen in it.
        const std::vector<Box> goals =
            verdict.solution ? goals_in(content, content[Id<Room>{index}]) : std::vector<Box>{};
        const auto is_reached = [&](Point cell) {
            return cells != verdict.reached.end() && cells->second.area().contains(cell) &&
                   cells->second[cell] != 0;
        };
        for_each_point(content[Id<Room>{index}].tiles.area(), [&, index = index,
                                                               corner = corner](Point cell) {
            const Box box = Box{cell.x, cell.y, 1, 1}.scaled(tile_size).moved(corner);
            if (!is_reached(cell)) {
                const auto is_on = [&](const Box& goal) {
                    return goal.moved(corner).grown(tile_size / 2).overlaps(box);
                };
                painter.fill(std::ranges::any_of(goals, is_on) ? Box{} : box, ink, shade_alpha);
                return;
            }
            painter.fill(box, reach_colour, reach_alpha);
            for (const Point side : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
                // The edge of a room is no edge of the reach.
                const bool is_edge = content[Id<Room>{index}].tiles.area().contains(cell + side) &&
                                     !is_reached(cell + side);
                painter.fill(!is_edge ? Box{} : box.clipped(box.moved(side * (tile_size - 1))),
                             reach_colour);
            }
        });
    }
}

/// The path of the hero's middle, which breaks at a warp.
std::vector<Point> path_of(const Content& content, const Stage& stage, const Spread& spread,
                           const Inputs& inputs) {
    std::vector<Point> points;
    World world = start_world(content, stage);
    Events events;
    for (const Input input : inputs) {
        step(content, world, input, events);
        const auto corner = spread.corners.find(world.room.index);
        if (corner == spread.corners.end()) {
            continue;
        }
        const Point to = world.hero.body.box.centre() + corner->second;
        const Point from = points.empty() || happened(events, Cue::warp) ? to : points.back();
        const int length = std::max({std::abs(to.x - from.x), std::abs(to.y - from.y), 1});
        for (int gone = length > screen_height ? length : 1; gone <= length; ++gone) {
            points.push_back(from + (to - from) * gone / length);
        }
    }
    return points;
}

} // namespace

std::string draw_verdict(const Content& content, const Stage& stage, const Spread& spread,
                         const Verdict& verdict) {
    constexpr int mark_radius = 6;
    constexpr int key_radius = 3;
    const Font& font = content[content.theme().font];
    const int line_height = font.cell.y + margin;
    const std::string words = verdict_line(content, verdict);
    std::vector<const Key*> keys{&reach_key, verdict.solution ? &route_key : &nearest_key};
    struct Spot {
        const Key* key;
        Point at;
        std::string label;
    };
    std::vector<Spot> spots;
    const auto add = [&](const Key& key, Id<Room> room, Point at, std::string label = {}) {
        if (const auto corner = spread.corners.find(room.index); corner != spread.corners.end()) {
            spots.push_back({&key, at + corner->second, std::move(label)});
            keys.insert(keys.end(), std::ranges::count(keys, &key) == 0 ? 1 : 0, &key);
        }
    };
    for (const Press& press : verdict.timing.presses) {
        if (press.window < marked_window || press.window == verdict.timing.tightest().window) {
            add(tight_key, press.at.room, press.at.box.centre(), spell(press.window));
        }
    }
    for (const Finding& finding : verdict.findings) {
        add(key_of(finding.kind), finding.room,
            finding.at.value_or(content[finding.room].bounds().centre()));
    }
    if (!verdict.solution) {
        add(nearest_key, verdict.nearest.room, verdict.nearest.box.centre());
    }
    const auto width_of_key = [&](const Key* key) {
        return width_of(font, key->meaning) + 2 * key_radius + 3 * margin;
    };
    const int keys_width =
        std::transform_reduce(keys.begin(), keys.end(), 0, std::plus{}, width_of_key);
    const Point size{
        std::max({spread.size.x, keys_width + margin, width_of(font, words) + 2 * margin}),
        spread.size.y + 2 * line_height + margin};
    const int zoom = 2 * std::max(size.x, size.y) <= largest_doubled ? 2 : 1;
    Painter painter{content, draw_rooms(content, spread, stage.room), size, zoom};
    draw_reach(painter, content, spread, verdict);
    painter.plot(verdict.solution ? path_of(content, stage, spread, verdict.solution->inputs)
                                  : std::vector<Point>{},
                 route_colour, zoom == 1 ? 3 : 1);
    for (const Spot& spot : spots) {
        painter.mark(*spot.key, spot.at, mark_radius);
        const int top = std::max(spot.at.y - mark_radius - line_height + margin / 2, 1);
        painter.write(spot.label, {std::max(spot.at.x - width_of(font, spot.label) / 2, 1), top},
                      spot.key->colour);
    }
    Point pen{margin, spread.size.y + margin};
    painter.write(words, pen, paper);
    pen.y += line_height;
    for (const Key* key : keys) {
        painter.mark(*key, pen + Point{key_radius, font.cell.y / 2 - 1}, key_radius);
        painter.write(key->meaning, pen + Point{2 * key_radius + margin, 0}, paper);
        pen.x += width_of_key(key);
    }
    return encode_png(painter.picture());
}

} // namespace afterglow::kit
