#include "engine/draw/lock_mark.h"

#include "engine/draw/sprites.h"
#include "engine/world/handle.h"

namespace afterglow {
namespace {

/// In pixels: between the beam's beads, and what it leaves clear at the hero and at the magnet.
constexpr int bead_spacing = 8;
constexpr int hero_margin = 18;
constexpr int magnet_margin = 8;

} // namespace

void LockMark::follow(const Content& content, const World& world) {
    const Entity* magnet = resolve(world, {world.hero.lock});
    if (magnet == nullptr) {
        *this = {};
        return;
    }
    const Point origin = content[world.room].origin;
    const Point target = magnet->body.box.centre() + origin;
    if (std::exchange(lock_, magnet->guid) != magnet->guid) {
        lag_ = place_.value_or(world.hero.body.box.centre() + origin) - target;
    }
    lag_ = lag_ * 2 / 3;
    place_ = target + lag_;
}

void LockMark::draw(DrawList& list, const Content& content, const World& world, int clock) const {
    if (!place_ || world.hero.fate != Fate::running) {
        return;
    }
    const Theme& theme = content.theme();
    const Force force = world.hero.force;
    const Point from = world.hero.body.box.centre() + content[world.room].origin;
    const Point way = *place_ - lag_ - from;
    const int length = force == Force::none ? 0 : length_of(way);
    const int flow = wrap(force == Force::pull ? clock : -clock, bead_spacing);
    for (int gone = hero_margin + flow; gone < length - magnet_margin; gone += bead_spacing) {
        draw_sprite(list, content, force == Force::pull ? theme.pull_beam : theme.push_beam,
                    from + way * gone / length, {.age = clock + gone});
    }
    draw_sprite(list, content, theme.marker, *place_,
                {force == Force::none ? "idle" : "lit", clock});
}

} // namespace afterglow
