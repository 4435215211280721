#pragma once

#include "engine/data/values.h"

/// \file
/// What a tile does besides having a shape, and the two planes that a room may have.

namespace afterglow {

struct Loot;
struct Effect;

enum class Plane : std::uint8_t { back, front };

constexpr auto spellings(Plane /*tag*/) {
    return std::to_array<Spelling<Plane>>({{"back", Plane::back}, {"front", Plane::front}});
}

/// What can be held on to. A pole is upright and a bar is level.
enum class Grip : std::uint8_t { none, ladder, pole, bar, cross };

constexpr auto spellings(Grip /*tag*/) {
    return std::to_array<Spelling<Grip>>({{"none", Grip::none},
                                          {"ladder", Grip::ladder},
                                          {"pole", Grip::pole},
                                          {"bar", Grip::bar},
                                          {"cross", Grip::cross}});
}

/// A side of a box, in clockwise order.
enum class Face : std::uint8_t { none, bottom, left, top, right };

constexpr auto spellings(Face /*tag*/) {
    return std::to_array<Spelling<Face>>({{"none", Face::none},
                                          {"bottom", Face::bottom},
                                          {"left", Face::left},
                                          {"top", Face::top},
                                          {"right", Face::right}});
}

/// One pixel out of that side.
constexpr Point outward(Face face) {
    return std::array<Point, 5>{{{0, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 0}}}.at(
        static_cast<int>(face));
}

enum class Breaks : std::uint8_t { never, weapon, blast };

constexpr auto spellings(Breaks /*tag*/) {
    return std::to_array<Spelling<Breaks>>(
        {{"never", Breaks::never}, {"weapon", Breaks::weapon}, {"blast", Breaks::blast}});
}

struct Traits {
    Grip grip = Grip::none;
    Face kills_from = Face::none;
    Breaks breaks = Breaks::never;
    bool water = false;
    bool secret = false;
    bool lasting = false;
    Vec2 carry;
    int crumble_ticks = 0;
    int return_ticks = 180;
    Ref<Loot> loot;
    Ref<Effect> debris;

    [[nodiscard]] bool can_vanish() const { return breaks != Breaks::never || crumble_ticks > 0; }
    [[nodiscard]] bool any() const {
        return grip != Grip::none || kills_from != Face::none || water || secret ||
               carry != Vec2{} || can_vanish();
    }
    /// A crossing is both a pole and a bar.
    [[nodiscard]] bool offers(Grip wanted) const {
        return grip == wanted || (grip == Grip::cross && wanted != Grip::ladder);
    }

    static void describe(auto& self, auto& fields) {
        constexpr Rule pace{.min = -8, .max = 8};
        constexpr Rule ticks{.min = 0, .max = 30000};
        fields.attribute("grip", self.grip,
                         "It is climbed or hung from. A pole is upright, a bar is level, and a "
                         "cross is both.");
        fields.attribute("water", self.water, "It is swum in.");
        fields.attribute("carry-x", self.carry.x,
                         "Pixels a tick to the right for whatever stands on, holds or swims in it.",
                         pace);
        fields.attribute("carry-y", self.carry.y, "The same, downward.", pace);
        fields.attribute("kills-from", self.kills_from,
                         "It kills only a hero who comes at it from this side.");
        fields.attribute("crumbles", self.crumble_ticks,
                         "It gives way this many ticks after the hero's weight is on it.", ticks);
        fields.attribute("returns", self.return_ticks,
                         "Ticks until a crumbled one is back; 0 for never.", ticks);
        fields.attribute("breaks", self.breaks,
                         "What destroys it. A lesser blow shows that it is hollow.");
        fields.attribute("lasting", self.lasting, "Once broken it stays so, even after a death.");
        fields.attribute("loot", self.loot, "What breaking it drops.");
        fields.attribute("debris", self.debris, "What is seen as it goes.", cosmetic);
        fields.attribute("secret", self.secret,
                         "It is open, but answers blows and shots as a wall does.");
    }
};

} // namespace afterglow
