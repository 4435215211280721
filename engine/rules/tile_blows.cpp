#include "engine/physics/profile.h"
#include "engine/rules/systems.h"
#include "engine/world/anatomy.h"

/// \file
/// What weapons do to tiles, and tiles to the hero.

namespace afterglow {
namespace {

/// Stands for the terrain as the victim of a blow, so that a swing knocks on it only once.
constexpr Guid terrain_guid = 0;

/// In order of interest.
enum class Answer : std::uint8_t { none, solid, hollow, broken };

class Knocking {
public:
    Knocking(Tick& tick, const Entity& attacker)
        : tick_{tick}, attacker_{attacker}, harm_{*tick.content[attacker.parts].harm} {}

    /// Plain walls answer only if `squarely`, or each swing would ring on the floor.
    void knock(const Box& area, bool squarely) {
        for_each_point(area.empty() ? Box{} : area.tiles().clipped(tick_.room.back.shapes.area()),
                       [&](Point cell) {
                           const Answer answer = answer_of(cell, squarely);
                           if (answer == Answer::broken) {
                               tick_.broken.push_back({attacker_.body.plane, cell});
                           }
                           if (answer > answer_) {
                               answer_ = answer;
                               const Box tile = Box{cell.x, cell.y, 1, 1}.scaled(tile_size);
                               at_ = answer == Answer::hollow ? tile.centre()
                                                              : tile.clipped(area).centre();
                           }
                       });
    }

    void announce() const {
        if (answer_ != Answer::none &&
            remember(tick_.world, {attacker_.guid, terrain_guid, harm_.again_ticks}) &&
            answer_ != Answer::broken) {
            tick_.announce(answer_ == Answer::hollow ? Cue::hollow : Cue::tap, at_,
                           opposite(attacker_.body.facing));
        }
    }

private:
    [[nodiscard]] Answer answer_of(Point cell, bool squarely) const {
        const Traits& traits = tick_.traits(attacker_.body.plane, cell * tile_size);
        if (traits.breaks != Breaks::never) {
            return traits.breaks == Breaks::weapon || harm_.blast ? Answer::broken : Answer::hollow;
        }
        const bool is_wall = tick_.tiles(attacker_.body.plane).at(cell) == Shape::solid ||
                             (traits.secret && !is_in_secret(tick_, tick_.world.hero.body));
        return squarely && is_wall ? Answer::solid : Answer::none;
    }

    Tick& tick_;
    const Entity& attacker_;
    const Harm& harm_;
    Answer answer_ = Answer::none;
    Point at_;
};

/// The part of a tile that kills, or nothing if it does not kill what comes from `from`.
Box sting_of(const Tick& tick, Point cell, const Box& from) {
    const Plane plane = tick.world.hero.body.plane;
    const Shape shape = tick.tiles(plane).at(cell);
    const Face face =
        tick.room.has_traits ? tick.traits(plane, cell * tile_size).kills_from : Face::none;
    if (face == Face::none) {
        return is_spikes(shape) ? profile_of(shape).sting.moved(cell * tile_size) : Box{};
    }
    const Box zone = (is_spikes(shape) ? profile_of(shape).sting : Box{0, 0, tile_size, tile_size})
                         .moved(cell * tile_size);
    if (shape == Shape::solid) {
        return zone.moved(outward(face));
    }
    const std::array beyond{false, from.y >= zone.bottom(), from.right() <= zone.x,
                            from.bottom() <= zone.y, from.x >= zone.right()};
    return beyond.at(static_cast<int>(face))
               ? zone.joined(zone.moved(outward(face) * (shape == Shape::one_way ? 1 : 0)))
               : Box{};
}

} // namespace

bool is_in_secret(const Tick& tick, const Body& body) {
    return tick.room.has_traits && tick.traits(body.plane, body.box.centre()).secret;
}

void strike_tiles(Tick& tick, const Entity& attacker) {
    const Body& body = attacker.body;
    const Hero& hero = tick.world.hero;
    const bool is_swing = attacker.pinned && attacker.owner.guid == hero_guid;
    const Point centre = body.box.centre();
    const Box ahead = Box{centre.x, centre.y, 1, 1}.joined(
        Box{centre.x, centre.y, 1, 1}.moved(body.ahead() * attacker.reach));
    Knocking knocking{tick, attacker};
    static_cast<void>(Boxes{tick.content, attacker, BoxKind::hit}.find([&](Box box) {
        if (is_swing && !tick.top_down) {
            box.height = std::min(box.height, body.box.bottom() - box.y);
        }
        knocking.knock(box.clipped(ahead), is_swing);
        knocking.knock(box, false);
        return false;
    }));
    if (is_swing && !tick.top_down && attacker.age == 1 &&
        hero.holds(Button::down) != hero.holds(Button::up)) {
        knocking.knock({centre.x,
                        hero.holds(Button::down) ? body.box.bottom() : body.box.y - tile_size / 2,
                        1, 1},
                       true);
    }
    knocking.announce();
}

void strike_wall(Tick& tick, const Entity& shot, const Box& where) {
    Knocking knocking{tick, shot};
    knocking.knock(where, true);
    knocking.announce();
}

bool is_stung(const Tick& tick, const Box& from, const Box& box) {
    bool stung = false;
    for_each_point(box.grown(tick.room.has_traits ? 1 : 0).tiles(), [&](Point cell) {
        const Box sting = sting_of(tick, cell, from);
        stung |= !sting.empty() && sting.overlaps(box);
    });
    return stung;
}

} // namespace afterglow
