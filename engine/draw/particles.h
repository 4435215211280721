#pragma once

#include "engine/base/random.h"
#include "engine/content/content.h"
#include "engine/draw/draw_list.h"

namespace afterglow {

/// Dust, sparks and the like. They have their own random numbers, and play never sees them.
class Particles {
public:
    /// Past this many, no more appear.
    static constexpr std::size_t most = 4096;

    /// `at` is on the map. With no side, the effect's own speed points right.
    void emit(const Effect& effect, Point at, Side side);
    /// A number that floats up from `at`.
    void emit_number(int number, Point at);
    void tick();
    void draw(DrawList& list, const Content& content) const;

private:
    struct Particle {
        const Effect* effect;
        Point start;
        Vec2 travelled;
        Vec2 velocity;
        int age;
    };

    struct Number {
        int value;
        Point start;
        int age;
    };

    std::vector<Particle> particles_;
    std::vector<Number> numbers_;
    Random random_;
};

} // namespace afterglow
