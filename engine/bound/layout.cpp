#include "engine/bound/layout.h"
#include "engine/rules/step.h"

#include "engine/bound/flight.h"
#include "engine/physics/profile.h"
#include "engine/physics/solids.h"

namespace afterglow {
namespace {

/// How much of the sky is laid out, in pixels. Its top is a zone, which stands for the rest.
constexpr int sky = 2 * Layout::chunk;
constexpr int sky_zone = Layout::margin.y;
/// A hero hangs this far below a bar, at most.
constexpr int hanging_reach = 10;
/// A fast hero may cut this deep into what kills, between two looks at it.
constexpr int deepest_cut = 4;

Box box_of(Point cell) {
    return Box{cell.x, cell.y, 1, 1}.scaled(tile_size);
}

/// One way in which a cell may be met.
struct Sighting {
    Shape shape;
    const Traits* traits;
};

class Surveyor {
public:
    Surveyor(const Content& content, const Room& room, const Powers& powers,
             const Furniture& furniture, std::span<const TileChange> holes)
        : content_{content}, room_{room}, powers_{powers},
          furniture_{furniture}, holes_{holes}, size_{content.hero().body.size} {
        const auto whole_chunks = [](int pixels) {
            return (pixels + Layout::chunk - 1) / Layout::chunk * Layout::chunk;
        };
        const Point before{whole_chunks(size_.x + overhang), sky + whole_chunks(size_.y)};
        const Point span = room.bounds().size() + before + Point{overhang, tile_size};
        layout_.area = {-before.x, -before.y, whole_chunks(span.x), whole_chunks(span.y)};
        const Point corner = layout_.area.corner() - Layout::margin;
        const Point extent = layout_.area.size() + Layout::margin * 2;
        solid_ = grippable_ = slopes_ = planks_ = deadly_ = risky_ = zone_ = afloat_ =
            Bitmap{{corner.x, corner.y, extent.x, extent.y}};
        find_near_rooms();
    }

    Layout finish() {
        for_each_point(solid_.area().tiles(), [&](Point cell) { add_cell(cell); });
        add_furniture();
        const Bitmap blocked = under_hero(solid_);
        layout_.open = ~blocked;
        find_dangers();
        find_holds(blocked);
        find_slips(blocked);
        layout_.passable = layout_.open.spread(lag);
        layout_.alive = layout_.safe.spread(lag);
        layout_.is_free = furniture_.is_free || powers_.flies || room_.is_top_down();
        if (layout_.is_free) {
            const Bitmap core = (~deadly_).spread(Box{0, 0, 1, 1}.grown(deepest_cut));
            layout_.alive = layout_.open & core;
        }
        return std::move(layout_);
    }

private:
    void find_near_rooms() {
        const Box around = room_.bounds_on_map().grown(Layout::chunk + std::max(size_.x, size_.y));
        for (const Room& other : content_.all<Room>()) {
            if (room_.map && other.map == room_.map && &other != &room_ &&
                other.bounds_on_map().overlaps(around)) {
                layout_.near_rooms.push_back(content_.all<Room>().id_of(other));
            }
        }
    }

    void look_from(const Room& room, Point cell, std::vector<Sighting>& sightings) const {
        const std::span<const TileChange> holes = &room == &room_ ? holes_ : holes_.first(0);
        for (const Plane plane : {Plane::back, Plane::front}) {
            if (plane == Plane::back || room.has_front()) {
                sightings.push_back({tiles_of(room, plane, holes).at(cell),
                                     &traits_at(content_, room, holes, plane, cell)});
            }
        }
    }

    /// A cell outside the room is met as the neighbour that holds it has it. If none does, it is
    /// met as this room has it, or as any does that it is in, above or below.
    void look_at(Point cell, std::vector<Sighting>& sightings) const {
        sightings.clear();
        if (room_.tiles.area().contains(cell)) {
            look_from(room_, cell, sightings);
            return;
        }
        const auto there = [&](Id<Room> id) {
            return cell + tile_of(room_.origin - content_[id].origin);
        };
        const auto holder = std::ranges::find_if(layout_.near_rooms, [&](Id<Room> id) {
            return content_[id].tiles.area().contains(there(id));
        });
        const bool is_held = holder != layout_.near_rooms.end();
        for (const Id<Room> id : layout_.near_rooms) {
            const int column = there(id).x;
            if (is_held ? id == *holder : column >= 0 && column < content_[id].tiles.area().width) {
                look_from(content_[id], there(id), sightings);
            }
        }
        if (!is_held || std::ranges::count(room_.neighbours, *holder) == 0) {
            look_from(room_, cell, sightings);
        }
    }

    [[nodiscard]] bool may_vanish(const Traits& traits) const {
        return traits.crumble_ticks > 0 ||
               (traits.breaks != Breaks::never && traits.breaks <= furniture_.breaks);
    }

    void add_cell(Point cell) {
        look_at(cell, sightings_);
        const Shape shape = sightings_.front().shape;
        bool is_sure = true;
        bool is_mild = false;
        for (const auto& [seen, traits] : sightings_) {
            is_sure &= seen == shape && !may_vanish(*traits);
            is_mild |= traits->kills_from != Face::none;
            if (is_spikes(seen) || traits->kills_from != Face::none) {
                risky_.fill(touching(traits->kills_from != Face::none
                                         ? box_of(cell).grown(1)
                                         : profile_of(seen).sting.moved(cell * tile_size),
                                     size_));
            }
            add_traits(cell, *traits);
        }
        const auto is_bare = [](const Sighting& each) {
            return each.shape == Shape::empty || each.shape == Shape::edge || is_spikes(each.shape);
        };
        if (is_sure) {
            add_shape(cell, shape, is_mild);
        } else if (!std::ranges::all_of(sightings_, is_bare)) {
            add_zone(box_of(cell));
        }
    }

    void add_shape(Point cell, Shape shape, bool is_mild) {
        const Box box = box_of(cell);
        const Profile& profile = profile_of(shape);
        if (shape == Shape::solid || shape == Shape::edge) {
            solid_.fill(box);
            grippable_.fill(shape == Shape::solid ? box : Box{});
        } else if (shape == Shape::one_way) {
            add_ledge(box);
        } else if (is_spikes(shape)) {
            deadly_.fill(is_mild ? Box{} : touching(profile.sting.moved(box.corner()), size_));
        } else if (shape != Shape::empty) {
            for (int x = 0; x < tile_size; ++x) {
                const Box column{box.x + x, box.y + profile.top[x], 1,
                                 profile.bottom[x] - profile.top[x]};
                slopes_.fill(column);
            }
        }
    }

    void add_ledge(const Box& box) {
        planks_.fill({box.x - size_.x + 1, box.y - size_.y, box.width + size_.x - 1, 1});
    }

    /// It takes in the corner slips that whatever is there could give.
    void add_zone(const Box& box) {
        const int slip = powers_.slip + 1;
        zone_.fill(touching({box.x - slip, box.y - 1, box.width + 2 * slip, box.height + 1 + slip},
                            size_));
    }

    void add_traits(Point cell, const Traits& traits) {
        Box box = box_of(cell);
        const bool holds = traits.water || traits.grip != Grip::none;
        if (holds) {
            const int below = traits.grip == Grip::none ? 0 : hanging_reach;
            zone_.fill(touching(Box{box.x, box.y, box.width, box.height + below}.grown(1), size_));
            const Point middle = box.centre() - size_ / 2;
            afloat_.fill({middle.x, middle.y, 1, 1});
        }
        if (traits.carry == Vec2{} && !(holds && powers_.paddle > powers_.pace)) {
            return;
        }
        Launcher launcher =
            lender(powers_, box, traits.carry, has_headroom(content_, room_, powers_, box));
        launcher.pace += holds ? std::max(powers_.paddle - powers_.pace, Fixed{}) : 0;
        add_launcher(launcher);
    }

    /// A row of tiles that do the same makes one.
    void add_launcher(Launcher launcher) {
        launcher.area = touching(launcher.area, size_);
        if (!layout_.launchers.empty()) {
            Launcher& last = layout_.launchers.back();
            Launcher moved = launcher;
            moved.area = last.area;
            if (moved == last && launcher.area.y == last.area.y &&
                launcher.area.height == last.area.height && launcher.area.overlaps(last.area)) {
                last.area = last.area.joined(launcher.area);
                return;
            }
        }
        layout_.launchers.push_back(launcher);
    }

    void add_furniture() {
        for (const Box& wall : furniture_.walls) {
            solid_.fill(wall);
            grippable_.fill(wall);
        }
        solid_ |= slopes_;
        std::ranges::for_each(furniture_.ledges, [&](const Box& box) { add_ledge(box); });
        std::ranges::for_each(furniture_.zones, [&](const Box& box) { add_zone(box); });
        for (const Launcher& launcher : furniture_.launchers) {
            add_launcher(launcher);
        }
        const Box& all = solid_.area();
        zone_.fill({all.x, all.y, all.width, Layout::margin.y + sky_zone});
    }

    /// The places from which the hero's box covers one of these pixels.
    [[nodiscard]] Bitmap under_hero(const Bitmap& pixels) const {
        return pixels.spread(touching({0, 0, 1, 1}, size_));
    }

    void find_dangers() {
        const Box& all = solid_.area();
        Bitmap fallen{all};
        fallen.fill({all.x, room_.bounds().bottom(), all.width, all.height});
        Bitmap elsewhere{all};
        for (const Id<Room> id : layout_.near_rooms) {
            elsewhere.fill(content_[id].bounds_on_map().moved(Point{} - room_.origin - size_ / 2));
        }
        Bitmap beside{all};
        beside.fill(touching(
            {-overhang, all.y, room_.bounds().width + 2 * overhang, 2 * all.height}, size_));
        deadly_ |= (fallen | ~beside) & ~elsewhere;
        for (const Box& peril : furniture_.perils) {
            risky_.fill(touching(peril, size_));
        }
        layout_.safe = layout_.open & ~deadly_;
        layout_.peril = risky_ | deadly_;
    }

    void find_holds(const Bitmap& blocked) {
        const Bitmap floor = (blocked.spread({0, -1, 1, 1}) | planks_) & layout_.safe;
        layout_.foothold = floor | (zone_ & layout_.safe);
        layout_.rest = (floor | afloat_) & ~layout_.peril & layout_.open;
        if (room_.is_top_down()) {
            layout_.rest = Bitmap{solid_.area()};
            for_each_point(room_.tiles.area(), [&](Point cell) {
                layout_.rest.fill(Box{0, 0, 1, 1}.moved(box_of(cell).centre() - size_ / 2));
            });
            layout_.rest &= layout_.open & ~layout_.peril;
        }
        const int reach = powers_.wall_reach + 1;
        layout_.wall = powers_.slides || powers_.kicks
                           ? under_hero(grippable_ | slopes_).spread({-reach, 0, 2 * reach + 1, 1})
                           : Bitmap{solid_.area()};
        layout_.zone = zone_.spread(lag);
    }

    void find_slips(const Bitmap& blocked) {
        const int slip = powers_.slip;
        const Bitmap& open = layout_.open;
        layout_.slope = under_hero(slopes_).spread(Box{0, 0, 1, 1}.grown(2));
        const Bitmap bumped = open & blocked.spread({0, 1, 1, 1});
        const Bitmap clear = ~blocked.spread({0, 0, 1, slip + 3});
        layout_.corner = (bumped.spread({-slip, 0, 2 * slip + 1, 1}) & clear).spread(lag);
        Bitmap tight{open.area()};
        for (int above = 0; above < slip; ++above) {
            tight |= blocked.spread({0, above + 1, 1, 1}) &
                     blocked.spread({0, above - slip, 1, slip - above});
        }
        const Bitmap pressed = open & under_hero(grippable_).spread({-1, 0, 3, 1});
        layout_.mouth = (tight & open & pressed.spread({-1, -slip, 3, 2 * slip + 1})).spread(lag);
    }

    const Content& content_;
    const Room& room_;
    const Powers& powers_;
    const Furniture& furniture_;
    std::span<const TileChange> holes_;
    Point size_;
    Layout layout_;
    std::vector<Sighting> sightings_;
    // Pixels of the room:
    Bitmap solid_;
    Bitmap grippable_;
    Bitmap slopes_;
    // Places of the hero:
    Bitmap planks_;
    Bitmap deadly_;
    Bitmap risky_;
    Bitmap zone_;
    Bitmap afloat_;
};

/// The ticks that the shortest jump takes to its top.
Fixed shortest_rise_ticks(const Powers& powers) {
    return powers.flies ? 0 : powers.least_jump / powers.gravity;
}

} // namespace

Layout lay_out(const Content& content, const Room& room, const Powers& powers,
               const Furniture& furniture, std::span<const TileChange> holes) {
    return Surveyor{content, room, powers, furniture, holes}.finish();
}

Launcher lender(const Powers& powers, const Box& box, Vec2 speed, bool has_headroom) {
    const Fixed sideways = abs(speed.x);
    const Fixed worn_off = powers.braking * 2 * (has_headroom ? shortest_rise_ticks(powers) : 1);
    const Fixed pace = std::min(sideways, powers.most_lent) > worn_off
                           ? Powers::top_pace
                           : powers.pace + sideways + std::min(sideways, powers.most_lent);
    const int reach = ((powers.lend_ticks + 1) * std::max(pace, powers.most_fall)).rounded();
    return {Launcher::Kind::lends, box.grown(reach),
            powers.jump + std::clamp(-speed.y, Fixed{}, powers.most_lent), pace};
}

bool has_headroom(const Content& content, const Room& room, const Powers& powers, const Box& box) {
    const Point size = content.hero().body.size;
    const int height = size.y + (shortest_rise_ticks(powers) * powers.least_jump / 2).rounded();
    return !room.has_front() &&
           !is_blocked({tiles_of(room, Plane::back)}, {box.x, box.y - height, box.width, height});
}

} // namespace afterglow
