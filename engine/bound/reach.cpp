#include "engine/bound/reach.h"
#include <climits>

namespace afterglow {
namespace {

constexpr std::size_t memory_bytes = std::size_t{224} << 20U;
/// The bitmaps that a room's layout holds, and the most that there are while it is made.
constexpr std::size_t bitmaps_kept = 13;
constexpr std::size_t bitmaps_at_work = 28;

constexpr int steps_per_stride = 6;
constexpr int steps_per_flood = 200;
constexpr int steps_per_look = 12;
constexpr int pixels_per_step_of_layout = 200;
/// From this speed on, the hero's straight way may cut a corner that the sweep went round.
constexpr int cutting_speed = 7;

/// A flight is put by this often, in pixels, so that those that follow it find it done.
constexpr int leg_pixels = 20;

int chunk_of(int pixel) {
    return (pixel - wrap(pixel, Layout::chunk)) / Layout::chunk;
}

/// A speed above the hero's own is rounded up, the further the coarser, so that there are few kinds
/// of flight.
Fixed coarse(Fixed speed, Fixed own, Fixed top) {
    Fixed more = Fixed{1} / 2;
    while (own + more < speed) {
        more += more;
    }
    return speed <= own ? speed : std::min(own + more, std::max(top, speed));
}

} // namespace

Reach::Reach(const Content& content, const Powers& powers, bool stays)
    : content_{&content}, powers_{powers}, stays_{stays} {}

void Reach::furnish(Id<Room> room, const Furniture& furniture, std::span<const TileChange> holes) {
    Visit& visit = visits_[room.index];
    const Box extent = (*content_)[room].bounds().grown(2 * Layout::chunk);
    const std::size_t bytes = static_cast<std::size_t>(extent.width) * extent.height / CHAR_BIT;
    layout_bytes_ += visit.layout ? 0 : bytes * bitmaps_kept;
    if (bytes * bitmaps_at_work > memory_bytes || is_too_large()) {
        layout_bytes_ = memory_bytes;
        return;
    }
    visit.layout = std::make_shared<const Layout>(
        lay_out(*content_, (*content_)[room], powers_, furniture, holes));
    const Box& area = visit.layout->open.area();
    if (visit.touched.area().empty()) {
        visit.touched = Bitmap{area};
    }
    steps_ += std::int64_t{area.width} * area.height / pixels_per_step_of_layout;
    for (const Launcher& launcher : visit.layout->launchers) {
        is_too_fast_ |= launcher.rise > Powers::top_rise || launcher.pace > Powers::top_pace;
    }
    redo(room);
}

bool Reach::is_too_large() const {
    return layout_bytes_ + starts_.size() * sizeof(Starts) >= memory_bytes;
}

void Reach::redo(Id<Room> room) {
    for (auto each = starts_.lower_bound({room.index, INT32_MIN});
         each != starts_.end() && each->first.room == room.index; ++each) {
        each->second.waiting = each->second.all;
        if (!std::exchange(each->second.is_queued, true)) {
            queue_.push_back(each->first);
        }
    }
}

void Reach::start(Id<Room> room, const Hero& hero) {
    const Body& body = hero.body;
    Patch place{body.box.corner() - Layout::margin};
    place.add(Layout::margin.y, Row{1} << Layout::margin.x);
    const bool is_lent = hero.lent_ticks > 0;
    const Vec2 lent = is_lent ? hero.lent : Vec2{};
    const Fixed pace = std::max(abs(body.velocity.x), powers_.pace + abs(hero.drift)) + abs(lent.x);
    const Fixed rise = std::max(-body.velocity.y, Fixed{});
    is_too_fast_ |= pace > Powers::top_pace || rise > Powers::top_rise;
    const Flight flight{Phase::fall, {}, pace, powers_.air_jumps, 0, pace > powers_.pace};
    sow(room, flight, place);
    if (rise > 0) {
        sow(room, flight.then(hero.hold_ticks > 0 ? Phase::hold : Phase::rise, rise), place);
    }
    if (hero.grace_ticks > 0 || is_lent) {
        sow(room, flight.then(Phase::grace, powers_.jump + std::max(-lent.y, Fixed{})), place);
    }
}

int Reach::id_of(const Flight& flight) {
    const auto [entry, is_new] = flight_ids_.try_emplace(flight, static_cast<int>(flights_.size()));
    if (is_new) {
        betters_.emplace_back();
        for (int other = 0; other < entry->second; ++other) {
            if (flight.outdoes(flights_[other])) {
                betters_[other].push_back(entry->second);
            } else if (flights_[other].outdoes(flight)) {
                betters_.back().push_back(other);
            }
        }
        flights_.push_back(flight);
    }
    return entry->second;
}

void Reach::sow(Id<Room> room, const Flight& flight, const Patch& places) {
    if (places.empty()) {
        return;
    }
    visits_.try_emplace(room.index);
    const int id = id_of(flight);
    const Box box = places.box();
    for (int x = chunk_of(box.x); x <= chunk_of(box.right() - 1); ++x) {
        const int shift = x * Layout::chunk - box.x;
        Starts* starts = nullptr;
        for (int y = box.y; y < box.bottom(); ++y) {
            const Row row = places.rows[y - places.corner.y];
            const auto bits = static_cast<std::uint64_t>(shift < 0 ? row << -shift : row >> shift);
            const int line = wrap(y, Layout::chunk);
            starts = line == 0 ? nullptr : starts;
            if (bits == 0) {
                continue;
            }
            const Key key{room.index, x, chunk_of(y), id};
            starts = starts != nullptr ? starts : &starts_[key];
            const std::uint64_t fresh = bits & ~starts->all[line];
            starts->all[line] |= fresh;
            starts->waiting[line] |= fresh;
            if (fresh != 0 && !std::exchange(starts->is_queued, true)) {
                queue_.push_back(key);
            }
        }
    }
}

Box Reach::places_in(Id<Room> other, Id<Room> room) const {
    return (*content_)[other].bounds_on_map().moved(Point{} - (*content_)[room].origin -
                                                    content_->hero().body.size / 2);
}

/// Each place goes to the room that holds the hero's middle.
void Reach::launch(Id<Room> room, const Flight& flight, const Patch& places) {
    if (places.empty()) {
        return;
    }
    const Room& own = (*content_)[room];
    Patch kept = places;
    for (const Id<Room> id : visits_[room.index].layout->near_rooms) {
        const Box there = places_in(id, room);
        if (there.grown(1).overlaps(places.box())) {
            hand_over(room, id, flight, places.within(there.grown(1)));
            const bool is_next = std::ranges::count(own.neighbours, id) > 0;
            kept = is_next ? kept.without(there.grown(-1)) : kept;
        }
    }
    sow(room, flight, kept);
}

void Reach::hand_over(Id<Room> room, Id<Room> next, Flight flight, Patch places) {
    may_leave_ |= !places.empty();
    if (stays_ || places.empty()) {
        return;
    }
    const Room& from = (*content_)[room];
    const Room& to = (*content_)[next];
    places.corner = places.corner + from.origin - to.origin;
    if (flight.phase == Phase::flood) {
        flight = {Phase::grace, Powers::top_rise, Powers::top_pace, powers_.air_jumps, 0, true};
        sow(next, flight.then(Phase::hold, flight.rise), places);
    }
    sow(next, flight, places);
    const bool rises = flight.phase == Phase::hold || flight.phase == Phase::rise;
    if (rises && to.bounds_on_map().bottom() <= from.origin.y) {
        const Fixed speed = std::max(flight.rise, powers_.entry);
        const int seam = to.bounds().bottom() - content_->hero().body.size.y / 2;
        const int depth = speed.rounded() + powers_.slip + 2;
        sow(next, flight.then(flight.phase, speed),
            places.within(Box{places.corner.x, seam - depth, Patch::width, depth + 1}));
    }
}

const std::vector<Stride>& Reach::strides(const Flight& flight) {
    const Flight kind{flight.phase, flight.rise, flight.pace};
    const auto [entry, is_new] = strides_.try_emplace(kind);
    if (is_new) {
        entry->second = strides_of(powers_, kind);
    }
    return entry->second;
}

bool Reach::spread(std::int64_t steps) {
    const std::int64_t before = steps_;
    while (!queue_.empty() && steps_ < steps && (powers_.flies || !is_too_fast_)) {
        const Key key = queue_.front();
        queue_.pop_front();
        starts_[key].is_queued = false;
        if (visits_[key.room].layout) {
            follow(key);
        }
    }
    return steps_ > before;
}

void Reach::follow(const Key& key) {
    const Id<Room> room{key.room};
    const Layout& layout = *visits_[key.room].layout;
    const Point corner = Point{key.x, key.y} * Layout::chunk;
    Patch places{corner - Layout::margin};
    auto waiting = std::exchange(starts_[key].waiting, {});
    for (const int better : betters_[key.flight]) {
        if (const auto done = starts_.find({key.room, key.x, key.y, better});
            done != starts_.end()) {
            std::ranges::transform(waiting, done->second.all, waiting.begin(),
                                   [](auto bits, auto known) { return bits & ~known; });
        }
    }
    for (int y = 0; y < Layout::chunk; ++y) {
        places.add(y + Layout::margin.y, Row{waiting[y]} << Layout::margin.x);
    }
    ++steps_;
    if (places.empty() || !layout.area.contains(corner)) {
        return;
    }
    steps_ += steps_per_look;
    if (layout.is_free) {
        places = places.real(layout);
        flood(layout, places);
        steps_ += steps_per_flood;
        look_round(room, {Phase::flood, {}, {}}, places);
        launch(room, {Phase::flood, {}, {}}, places.within(layout.alive));
    } else {
        fly(room, flights_[key.flight], places.within(layout.passable));
    }
}

void Reach::fly(Id<Room> room, const Flight flight, Patch places) {
    const Layout& layout = *visits_[room.index].layout;
    const std::vector<Stride>& all = strides(flight);
    const int length = static_cast<int>(all.size());
    const int leg = all.empty()
                        ? 1
                        : std::max(leg_pixels / std::max({all.back().across, -all.back().top,
                                                          all.back().bottom - 2, 1}),
                                   1);
    Patch trail = places;
    Flight later = flight;
    while (later.tick < length && !places.empty() &&
           has_room_for(places, all[later.tick], powers_.slip)) {
        advance(layout, all[later.tick], powers_.slip, places, trail);
        steps_ += steps_per_stride;
        if (++later.tick % leg == 0) {
            break;
        }
    }
    look_round(room, flight, trail);
    if (flight.tick >= length) {
        return;
    }
    is_too_fast_ |= later.tick == flight.tick && !places.empty();
    if (later.tick < length) {
        launch(room, later, places);
    } else if (flight.phase >= Phase::fall) {
        later.mercy_ticks =
            std::max(later.mercy_ticks - (flight.phase == Phase::plummet ? length : 0), 0);
        launch(room, later.then(Phase::plummet), places);
    }
    later = flight;
    later.tick = length;
    for (const Id<Room> id : layout.near_rooms) {
        hand_over(room, id, later, trail.within(places_in(id, room).grown(1)));
    }
}

void Reach::look_round(Id<Room> room, const Flight& flight, const Patch& trail) {
    Visit& visit = visits_[room.index];
    const Layout& layout = *visit.layout;
    const Patch real = trail.real(layout);
    for (int y = real.first; y < real.last; ++y) {
        visit.touched.add(real.corner + Point{0, y}, real.rows[y]);
    }
    may_die_ |= !real.within(layout.peril).empty();
    if (flight.phase != Phase::flood) {
        go_on(room, flight, trail.within(layout.alive));
        take_off(room, flight, real.within(layout.safe));
    }
}

/// What the hero can do in the air.
void Reach::go_on(Id<Room> room, const Flight& flight, const Patch& places) {
    const Layout& layout = *visits_[room.index].layout;
    if (flight.phase < Phase::fall) {
        const auto next = static_cast<Phase>(static_cast<int>(flight.phase) + 1);
        launch(room, flight.then(next, next == Phase::fall ? 0 : flight.rise), places);
    }
    if (flight.drifts ||
        flight.rise > powers_.jump) { // otherwise a jump from the zone does as much
        Flight anew = flight.then(flight.phase, flight.rise);
        anew.mercy_ticks = 0;
        launch(room, anew, places.within(layout.zone));
    }
    if (flight.air_jumps > 0) {
        Flight again = flight.then(Phase::hold, powers_.air_jump);
        again.mercy_ticks = 0;
        --again.air_jumps;
        launch(room, again, places);
    }
}

Flight Reach::jump_from(Id<Room> room, Fixed rise, Fixed pace) const {
    const auto kept = paces_.find(room.index);
    return {Phase::grace, coarse(rise, powers_.jump, Powers::top_rise),
            std::max(coarse(pace, powers_.pace, Powers::top_pace),
                     kept == paces_.end() ? 0 : kept->second),
            powers_.air_jumps};
}

/// What floors, walls and launchers let the hero do.
void Reach::take_off(Id<Room> room, const Flight& flight, const Patch& places) {
    const Layout& layout = *visits_[room.index].layout;
    const Patch footholds = places.within(layout.foothold);
    const Patch walls = places.within(layout.wall);
    const auto jump = [&](Fixed rise, Fixed pace, const Box& area) {
        Flight next = jump_from(room, rise, pace);
        next.drifts = pace > powers_.pace;
        launch(room, next, footholds.within(area));
        if (const Patch near = walls.within(area); powers_.kicks && !near.empty()) {
            next.pace = std::max(next.pace, coarse(powers_.kick + pace - powers_.pace, powers_.pace,
                                                   Powers::top_pace));
            next.drifts |= powers_.kick > powers_.pace;
            launch(room, next.then(Phase::hold, next.rise), near);
        }
    };
    jump(powers_.jump, powers_.pace, places.box());
    Flight slide = flight.then(Phase::fall);
    slide.mercy_ticks = 0;
    launch(room, slide, walls);
    quicken(room, flight, footholds);
    for (const Launcher& launcher : layout.launchers) {
        if (!launcher.area.overlaps(places.box())) {
            continue;
        }
        Flight next = flight.then(Phase::rise, launcher.rise);
        next.pace = std::max(flight.pace, coarse(launcher.pace, powers_.pace, Powers::top_pace));
        if (launcher.kind == Launcher::Kind::lends) {
            jump(launcher.rise, launcher.pace, launcher.area);
        } else if (launcher.kind == Launcher::Kind::throws) {
            next.air_jumps = powers_.air_jumps;
            next.mercy_ticks = 0;
            next.drifts |= launcher.pace > powers_.pace;
            launch(room, next, places.within(launcher.area));
        } else if (flight.mercy_ticks == 0) {
            next.mercy_ticks = powers_.mercy_ticks;
            for (const Flight& each : {next, next.then(Phase::fall), next.then(Phase::plummet)}) {
                next.mercy_ticks =
                    std::max(next.mercy_ticks - static_cast<int>(strides(each).size()), 0);
            }
            next.drifts |= launcher.pace - powers_.braking * powers_.reel_ticks > powers_.pace;
            launch(room, next, places.within(launcher.area));
        }
    }
}

/// A hero who lands at speed keeps some of it for a way, and may jump again meanwhile.
void Reach::quicken(Id<Room> room, const Flight& flight, const Patch& footholds) {
    if (!flight.drifts || footholds.empty()) {
        return;
    }
    const Fixed ticks = (flight.pace - powers_.pace) / powers_.braking;
    const Box near = footholds.box().grown(std::min(ticks.rounded() + 1, Layout::chunk) *
                                           (flight.pace.rounded() + 1));
    const auto hasten = [&](Id<Room> id) {
        const Box there = (*content_)[id].bounds_on_map().moved(Point{} - (*content_)[room].origin);
        if (Fixed& pace = paces_[id.index]; pace < flight.pace && there.overlaps(near)) {
            pace = flight.pace;
            redo(id);
        }
    };
    hasten(room);
    std::ranges::for_each(visits_[room.index].layout->near_rooms, hasten);
}

bool Reach::touches(Id<Room> room, const Box& box) const {
    const auto visit = visits_.find(room.index);
    if (visit == visits_.end() || !visit->second.layout) {
        return false;
    }
    const auto cuts = [](const Flight& flight) {
        return flight.phase == Phase::flood || std::max(flight.pace, flight.rise) >= cutting_speed;
    };
    const bool is_fast = powers_.most_fall >= cutting_speed || std::ranges::any_of(flights_, cuts);
    return visit->second.touched.any_in(
        touching(box.grown(is_fast ? cutting_speed / 2 + 1 : 0), content_->hero().body.size));
}

} // namespace afterglow
