#include "engine/draw/particles.h"

#include "engine/draw/lettering.h"
#include "engine/draw/sprites.h"

#include <cmath>
#include <numbers>

namespace afterglow {
namespace {

constexpr Fixed top_speed = 32;
constexpr int number_ticks = 32;
constexpr int number_rise = 16;

} // namespace

void Particles::emit(const Effect& effect, Point at, Side side) {
    // The particles share out the circle, so even a few of them make an even burst.
    const double turn = effect.count > 2 ? random_.between(0, 99) / 100.0 : 0;
    for (int i = 0; effect.sprite && i < effect.count && particles_.size() < most; ++i) {
        const double angle = 2 * std::numbers::pi * (i + turn) / effect.count;
        const double force = random_.between(60, 100) / 100.0;
        const auto part = [&](Fixed spread, double share) {
            return Fixed::from_raw(std::lround(spread.raw * share * force));
        };
        const Fixed along = side == Side::left ? -effect.speed.x : effect.speed.x;
        const Vec2 velocity{along + part(effect.spread.x, std::cos(angle)),
                            effect.speed.y + part(effect.spread.y, std::sin(angle))};
        particles_.push_back({&effect, at, {}, velocity, 0});
    }
}

void Particles::emit_number(int number, Point at) {
    if (numbers_.size() < most) {
        numbers_.push_back({number, at + Point{random_.between(-3, 3), -number_rise}, 0});
    }
}

void Particles::tick() {
    for (Number& number : numbers_) {
        ++number.age;
    }
    std::erase_if(numbers_, [](const Number& each) { return each.age >= number_ticks; });
    for (Particle& particle : particles_) {
        particle.velocity.y =
            std::clamp(particle.velocity.y + particle.effect->gravity, -top_speed, top_speed);
        particle.travelled.x += particle.velocity.x;
        particle.travelled.y += particle.velocity.y;
        ++particle.age;
    }
    std::erase_if(particles_, [](const Particle& each) { return each.age >= each.effect->ticks; });
}

void Particles::draw(DrawList& list, const Content& content) const {
    for (const Particle& particle : particles_) {
        const Point way{particle.travelled.x.rounded(), particle.travelled.y.rounded()};
        draw_sprite(list, content, particle.effect->sprite, particle.start + way,
                    {.age = particle.age});
    }
    for (const Number& number : numbers_) {
        draw_text(list, content, spell(number.value),
                  number.start - Point{0, std::min(number.age, number_rise)},
                  {Tone::accent, Align::centre, true});
    }
}

} // namespace afterglow
