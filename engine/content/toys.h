#pragma once

#include "engine/content/formula.h"
#include "engine/content/traits.h"

/// \file
/// The components of loose things and devices.

namespace afterglow {

struct RigidPart {
    static constexpr int most_in_room = 256;

    Fixed mass = 1;
    Fixed gravity = Fixed::from_raw(19661);  // 0.3
    Fixed friction = Fixed::from_raw(39322); // 0.6
    Fixed bounce;
    Fixed buoyancy = 2;
    Fixed smash_speed;
    Fixed fling;
    int hinge = 0;
    bool round = false;
    bool turns = false;
    bool solid = false;
    bool lifts = false;

    [[nodiscard]] bool rotates() const { return turns || hinge > 0; }
    /// Whether actors collide with it.
    [[nodiscard]] bool bears() const { return solid || hinge > 0; }

    static void describe(auto& self, auto& fields) {
        constexpr Rule share{.min = 0, .max = 1};
        constexpr Rule few{.min = 0, .max = 8};
        fields.attribute("mass", self.mass, "At least 0.05; a crate's is 1.",
                         {.min = 0, .max = 20});
        fields.attribute("gravity", self.gravity, "Downward acceleration.", share);
        fields.attribute("friction", self.friction, "0 is ice.", few);
        fields.attribute("bounce", self.bounce, "The share of its speed that it keeps.", share);
        fields.attribute("buoyancy", self.buoyancy, "Above 1 it floats.", few);
        fields.attribute("round", self.round, "It is a disc as wide as its body.");
        fields.attribute("turns", self.turns, "It rolls and topples.");
        fields.attribute("solid", self.solid,
                         "Actors stand on it, and the hero pushes and pulls it. It cannot turn.");
        fields.attribute("lifts", self.lifts, "The hero can lift, carry and throw it.");
        fields.attribute("smash-speed", self.smash_speed,
                         "A knock this hard ends it, and so does any after a throw; 0 for none.",
                         {.min = 0, .max = 16});
        fields.attribute("hinge", self.hinge,
                         "It is a seesaw, which tilts this many degrees each way about its middle.",
                         {.min = 0, .max = 40});
        fields.attribute("fling", self.fling,
                         "The upward speed that a seesaw gives its riders when it kicks up.",
                         {.min = 0, .max = 16});
    }
};

enum class Charge : std::uint8_t { positive, negative, mixed };

constexpr auto spellings(Charge /*tag*/) {
    return std::to_array<Spelling<Charge>>(
        {{"positive", Charge::positive}, {"negative", Charge::negative}, {"mixed", Charge::mixed}});
}

struct MagnetPart {
    Charge charge = Charge::positive;

    static void describe(auto& self, auto& fields) {
        fields.attribute("charge", self.charge,
                         "Positive can be pulled at, negative pushed at, and mixed either.");
    }
};

struct SpringPart {
    Fixed up = 9;
    Fixed ahead;

    static void describe(auto& self, auto& fields) {
        constexpr Rule pace{.min = 0, .max = 16};
        fields.attribute("up", self.up, "The upward speed that it gives.", pace);
        fields.attribute("ahead", self.ahead, "The speed that it gives the way that it faces.",
                         pace);
    }
};

struct MarkerPart {
    Plane plane = Plane::back;
    bool balcony = false;

    static void describe(auto& self, auto& fields) {
        fields.attribute("plane", self.plane, "The plane that it puts actors on.", required);
        fields.attribute("balcony", self.balcony,
                         "It is for the hero alone, who drops with down and jump or, top-down, "
                         "hops off it the way that it is walked into.");
    }
};

struct WarpPart {
    bool asks = false;
    Condition only_if;

    static void describe(auto& self, auto& fields) {
        fields.attribute("asks", self.asks, "It waits for the use button.");
        fields.attribute("if", self.only_if, "Without this it does nothing.");
    }
};

} // namespace afterglow
