#include "engine/draw/presenter.h"
#include "engine/draw/cast.h"
#include "engine/draw/lettering.h"

#include "engine/draw/actors.h"
#include "engine/draw/outfit.h"
#include "engine/physics/solids.h"
#include "engine/world/rooms.h"

namespace afterglow {
namespace {

/// How long the squash of a landing shows, standing and running.
constexpr int landing_ticks = 8;
constexpr int running_landing_ticks = 3;
constexpr int toss_ticks = 10;
/// The hero shows this much through water and through a bridge.
constexpr std::uint8_t veiled_alpha = 130;
/// The higher it is, the lower the hop from a balcony.
constexpr int hop_flatness = 8;
/// How long the goal's light takes to spread.
constexpr int kindling_ticks = 50;

bool is_behind_bridge(const Content& content, const Room& room, const Box& box) {
    const TileIndex tile = room.has_front() ? room.front_tiles.nearest(tile_of(box.centre())) : 0;
    return tile != 0 && (room.is_top_down() || content.tiles[tile].shape != Shape::empty);
}

} // namespace

Presenter::Presenter(const Content& content, const World& world, Jolts& jolts)
    : content_{content}, jolts_{jolts}, camera_{content, world}, scenery_{content},
      room_{world.room}, old_room_{world.room} {
    pose_hero(world, {});
}

void Presenter::follow(const World& world, const Events& events) {
    ++clock_;
    camera_.follow(world, events);
    if (happened(events, Cue::warp)) {
        particles_ = {};
    }
    particles_.tick();
    pose_hero(world, events);
    if (world.room != room_) {
        lock_mark_ = {};
        old_room_ = std::exchange(room_, world.room);
        old_entities_.swap(entities_);
    }
    lock_mark_.follow(content_, world);
    entities_ = world.entities;
    const Box view = screen_box.moved(camera_.corner());
    for (const Event& event : events) {
        const Point at = event.at + content_[world.room].origin;
        if (view.grown(tile_size).contains(at)) {
            answer(event, at);
        }
    }
}

void Presenter::answer(const Event& event, Point at) {
    const Catalog<Effect>& effects = content_.all<Effect>();
    for (const Effect& effect : effects) {
        if (effects.id_of(effect) == event.effect || std::ranges::count(effect.on, event.cue) > 0) {
            particles_.emit(effect, at, event.side);
            jolts_.start_shake(effect.shake);
            jolts_.start_wash({effect.flash_colour, effect.flash.to_float()}, effect.ticks);
        }
    }
    if (event.cue == Cue::hit) {
        jolts_.start_glare();
    }
    if (event.amount > 0 && event.cue != Cue::heal) {
        particles_.emit_number(event.amount, at);
    }
}

void Presenter::cut_to(const World& world) {
    camera_ = Camera{content_, world};
    particles_ = {};
    lock_mark_ = {};
    lock_mark_.follow(content_, world);
    room_ = old_room_ = world.room;
    entities_ = world.entities;
    pose_hero(world, {});
}

void Presenter::pose_hero(const World& world, const Events& events) {
    const Room& room = content_[world.room];
    Pose pose = pose_of(world.hero);
    const int squash = pose == Pose::run ? running_landing_ticks : landing_ticks;
    if ((pose == Pose::idle || pose == Pose::run) &&
        (happened(events, Cue::land) || (hero_.pose == Pose::land && hero_.age < squash))) {
        pose = Pose::land;
    }
    const bool is_free = world.hero.fate == Fate::running && pose != Pose::hurt;
    if (is_free && (happened(events, Cue::toss) || happened(events, Cue::hurl) ||
                    (hero_.pose == Pose::toss && hero_.age < toss_ticks))) {
        pose = Pose::toss;
    }
    const Entity* swing = is_free ? swing_in(world) : nullptr;
    pose = swing != nullptr ? Pose::attack : pose;
    const Body& body = world.hero.body;
    const bool holds_still =
        (pose == Pose::climb || pose == Pose::pole)
            ? !is_under_way(body)
            : pose == Pose::pull && body.box.feet() + room.origin == hero_.feet;
    const int age = pose == hero_.pose ? hero_.age + (holds_still ? 0 : 1) : 0;
    const int hop = world.hero.hop_ticks;
    const Point height{0,
                       hop * std::max(world.gear.tuning().roam.hop_ticks - hop, 0) / hop_flatness};
    hero_ = {drawn_feet(room, world.holes, body) + room.origin - height,
             pose,
             body.facing,
             swing != nullptr ? swing->age : age,
             body.heading,
             hop > 0 ? Plane::front : body.plane};
}

void Presenter::draw(DrawList& list, const World& world, std::span<const Figure> ghosts) {
    const Box view = screen_box.moved(camera_.corner() + jolts_.shake());
    draw_rooms(list, world, view, &hero_, ghosts);
    lock_mark_.draw(list, content_, world, clock_);
    particles_.draw(list, content_);
    draw_backdrop(list, content_, content_[content_[world.room].backdrop], view, clock_, true);
}

void Presenter::draw_view(DrawList& list, const World& world, const Box& view, bool with_hero) {
    draw_rooms(list, world, view, with_hero ? &hero_ : nullptr, {});
    draw_backdrop(list, content_, content_[content_[world.room].backdrop], view, clock_, true);
}

void Presenter::draw_rooms(DrawList& list, const World& world, const Box& view, const Figure* hero,
                           std::span<const Figure> ghosts) {
    const Room& room = content_[world.room];
    draw_backdrop(list, content_, content_[room.backdrop], view, clock_, false);
    scenery_.look_at(world, view);
    list.begin_layer(Depth::terrain, view.corner());
    scenery_.draw(list, clock_, false);
    list.begin_layer(Depth::actors, view.corner());
    draw_plane(list, world, view, Plane::back, hero, ghosts);
    list.begin_layer(Depth::foreground, view.corner());
    scenery_.draw(list, clock_, true);
    if (hero != nullptr && world.hero.swims && !room.is_top_down()) {
        draw_figure(list, content_, *hero, {.alpha = veiled_alpha});
    }
    if (!scenery_.has_front_plane()) {
        return;
    }
    scenery_.draw_front_plane(list, clock_);
    if (hero != nullptr && hero->plane == Plane::back &&
        is_behind_bridge(content_, room, world.hero.body.box)) {
        // A silhouette, so as to be neither lost beneath it nor taken to be on it.
        draw_figure(list, content_, *hero,
                    Ink::flat(index_of(content_, Tone::spectral), veiled_alpha));
    }
    draw_plane(list, world, view, Plane::front, hero, ghosts);
}

void Presenter::draw_plane(DrawList& list, const World& world, const Box& view, Plane plane,
                           const Figure* hero, std::span<const Figure> ghosts) {
    for (const Room* room : scenery_.rooms()) {
        const Id<Room> id = content_.all<Room>().id_of(*room);
        if (id == old_room_ && id != world.room && camera_.slide_left() > 0) {
            draw_cast(list, content_, {*room, old_entities_, plane}, {clock_});
        } else if (id != world.room && room->bounds_on_map().overlaps(view)) {
            draw_cast(list, content_, {*room, build_entities(content_, world, id), plane},
                      {clock_});
        }
    }
    draw_cast(list, content_, {content_[world.room], world.entities, plane, &world, hero, ghosts},
              {clock_, jolts_.glares()});
}

Grade Presenter::grade(const World& world) const {
    if (hero_.pose == Pose::cheer && content_.manifest.goal_mood) {
        const float left =
            1 - static_cast<float>(std::min(hero_.age, kindling_ticks)) / kindling_ticks;
        return {clock_, content_.manifest.goal_mood, content_[world.room].mood, left,
                jolts_.wash()};
    }
    return {clock_, content_[world.room].mood, content_[old_room_].mood, camera_.slide_left(),
            jolts_.wash()};
}

} // namespace afterglow
