#include "engine/draw/camera.h"
#include "engine/world/handle.h"

#include "engine/physics/solids.h"

#include <cmath>

namespace afterglow {
namespace {

/// A jump lifts the camera only once it has risen this many pixels.
constexpr int free_rise = 60;
/// Ground this far ahead of the hero is shown with this much to spare below it.
constexpr int drop_probe = 28;
constexpr int landing_margin = 24;
/// It shows this much more below a hero who climbs or swims.
constexpr int held_lead = 28;
/// From the top of the screen to a magnet that is swung from.
constexpr int magnet_margin = 36;
/// Pixels a tick by which it rises to that.
constexpr int magnet_rise = 3;
constexpr int ease_divisor = 10;
/// A room is entered with the camera sliding for at least this long.
constexpr int least_slide_ticks = 12;

/// A room smaller than the screen is centred, and stands on the screen's lower edge.
Point kept_inside(Point corner, const Box& room) {
    const int spare = room.width - screen_width;
    return {spare < 0 ? room.x + spare / 2 : std::clamp(corner.x, room.x, room.x + spare),
            std::min(std::max(corner.y, room.y), room.bottom() - screen_height)};
}

int slide_length(const Content& content) {
    return std::max(content.tuning.pause.room_ticks, least_slide_ticks);
}

} // namespace

Camera::Camera(const Content& content, const World& world) : content_{&content} {
    snap(world);
    corner_ = framed(world);
}

void Camera::snap(const World& world) {
    const Body& body = world.hero.body;
    last_feet_ = body.box.feet() + (*content_)[world.room].origin;
    level_ = last_feet_.y;
    lead_ = {sign(body.facing) * content_->tuning.camera.look_ahead, look_down(world)};
    aim_ = lead_.y;
    climbing_ = false;
    slide_ticks_ = 0;
}

void Camera::follow(const World& world, const Events& events) {
    if (happened(events, Cue::respawn) || happened(events, Cue::warp)) {
        snap(world);
    } else if (happened(events, Cue::enter_room)) {
        slide_from_ = corner_;
        snap(world);
        slide_ticks_ = slide_length(*content_);
    } else if (world.pause_ticks == 0) {
        track(world, events);
    }
    slide_ticks_ = std::max(slide_ticks_ - 1, 0);
    const Point target = framed(world);
    const Point back = slide_from_ - target;
    const auto part = [left = slide_left()](int pixels) {
        return static_cast<int>(std::lround(static_cast<float>(pixels) * left));
    };
    corner_ = target + Point{part(back.x), part(back.y)};
}

float Camera::slide_left() const {
    const float left =
        static_cast<float>(slide_ticks_) / static_cast<float>(slide_length(*content_));
    return left * left * (3 - 2 * left);
}

void Camera::track(const World& world, const Events& events) {
    const Body& body = world.hero.body;
    const Point feet = body.box.feet() + (*content_)[world.room].origin;
    // Only steps that the hero takes swing it round, so it is still whenever the hero is.
    if (side_of(feet.x - last_feet_.x) == body.facing && body.velocity.x != 0 &&
        world.hero.kick_ticks == 0) {
        lead_.x = approach(lead_.x, sign(body.facing) * content_->tuning.camera.look_ahead, 1);
    }
    if (happened(events, Cue::land) || happened(events, Cue::wall_jump)) {
        lead_.y += std::max(level_ - feet.y, 0); // it eases up to higher ground
        level_ = feet.y;
    }
    level_ = body.contacts.floor ? feet.y : std::clamp(level_, feet.y, feet.y + free_rise);
    kicked_at_ = happened(events, Cue::wall_jump) ? feet.y : kicked_at_;
    climbing_ = happened(events, Cue::wall_jump) ||
                (climbing_ && !body.contacts.floor && feet.y < kicked_at_ + 2 * tile_size);
    const bool is_held = body.grip != Grip::none || world.hero.swims;
    if (is_held) { // it eases up, as to higher ground
        lead_.y += std::max(level_ - feet.y, 0);
        level_ = feet.y;
    }
    // A jump leaves the view as it was, so that it does not bob.
    const bool aloft = !body.contacts.floor && feet.y < level_;
    const int free_aim = aloft ? aim_ : look_down(world);
    const int wanted = is_held ? held_lead : (climbing_ ? 0 : free_aim);
    aim_ = wanted;
    lead_.y = approach(lead_.y, wanted, 1 + std::abs(wanted - lead_.y) / ease_divisor);
    if (const Entity* magnet = resolve(world, {world.hero.lock});
        magnet != nullptr && world.hero.force == Force::pull) {
        // It keeps the magnet in view, and so does not follow a swing all the way down.
        const int lowest =
            std::max(corner_.y - magnet_rise,
                     magnet->body.box.y + (*content_)[world.room].origin.y - magnet_margin);
        lead_.y = std::min(lead_.y,
                           lowest + screen_height - content_->tuning.camera.feet_height - level_);
    }
    last_feet_ = feet;
}

/// How much lower the camera must be to show where the hero would land.
int Camera::look_down(const World& world) const {
    const CameraTuning& tuning = content_->tuning.camera;
    const Room& room = (*content_)[world.room];
    const Body& body = world.hero.body;
    const Solids ground{tiles_of(room, body.plane, world.holes)};
    const Box ahead = body.box.moved({sign(body.facing) * drop_probe, 0});
    const int limit = screen_height;
    const auto drop_from = [&](const Box& box) { // a plank can be dropped through
        const Box lower = box.moved({0, 1});
        return is_blocked(ground, lower)
                   ? 0
                   : std::min(1 + clearance_below(ground, lower, limit), limit);
    };
    int drop = drop_from(body.box);
    if (!is_blocked(ground, ahead)) {
        drop = std::max(drop, drop_from(ahead));
    }
    const int landing = body.box.bottom() + room.origin.y + drop;
    const bool riding = body.contacts.floor && !is_supported(ground, body.box);
    if (riding || (drop == limit && body.contacts.floor)) {
        return 0;
    }
    return std::clamp(landing - level_ + landing_margin - tuning.feet_height, 0, tuning.look_down);
}

Point Camera::framed(const World& world) const {
    const Room& room = (*content_)[world.room];
    if (room.is_top_down()) {
        return kept_inside(world.hero.body.box.corner() + room.origin - screen_box.centre(),
                           room.bounds_on_map());
    }
    const int x = world.hero.body.box.feet().x + room.origin.x + lead_.x - screen_width / 2;
    const int y = level_ + lead_.y + content_->tuning.camera.feet_height - screen_height;
    return kept_inside({x, y}, room.bounds_on_map());
}

} // namespace afterglow
