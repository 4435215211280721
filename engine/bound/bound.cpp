#include "engine/bound/bound.h"
#include "engine/rules/step.h"

#include "engine/bound/furnishing.h"
#include "engine/physics/solids.h"
#include "engine/world/handle.h"
#include "engine/world/rooms.h"
#include "engine/world/stage.h"

#include <set>

namespace afterglow {
namespace {

/// Reach is followed this many steps at a time, so that a brief bound can stop early.
constexpr std::int64_t steps_per_round = 100000;
constexpr int steps_per_actor = 2;

/// Grows the prospects and the reach in turn, until neither lets the other grow.
class Bounder {
public:
    Bounder(const Content& content, const World& world, Horizon horizon, bool counts_tolls)
        : content_{&content}, world_{&world}, reach_{content, {}, horizon.stays} {
        prospects_.content = &content;
        prospects_.horizon = horizon;
        prospects_.counts_tolls = counts_tolls;
        prospects_.gear.resize(content.all<Gear>().size());
        for (const Inventory::Item& item : world.gear.items()) {
            prospects_.gain(item.gear, item.count);
        }
        prospects_.gems.supply = world.gems;
        prospects_.coins.supply = world.coins;
        for (int flag = 0; flag < content.all<Flag>().size(); ++flag) {
            prospects_.flags.push_back(Range::only(world.flags[{flag}]));
        }
        note_holes(world.room, world.holes);
        for (const DormantRooms::Kept& kept : world.dormant->rooms) {
            note_holes(kept.room, horizon.stays ? TileChanges{} : kept.holes);
        }
        restart();
    }

    /// False if it ran out of steps.
    bool settle(std::int64_t& steps_left) {
        for (bool grew = true; grew && !(prospects_.horizon.is_brief && is_free());) {
            const std::int64_t before = steps();
            grew = think();
            grew |= furnish();
            grew |= reach_.spread(reach_.steps() + std::min(steps_left, steps_per_round));
            if (reach_.is_too_fast() && !powers_.flies) {
                must_fly_ = grew = true;
            }
            steps_left -= steps() - before;
            if (steps_left <= 0 || reach_.is_too_large()) {
                return false;
            }
        }
        return true;
    }

    /// Whether the hero may finish, or go on in another way that the horizon counts.
    [[nodiscard]] bool is_free() const {
        const Horizon& horizon = prospects_.horizon;
        return may_finish_ || (!horizon.returns && may_die()) || (horizon.stays && may_leave());
    }

    [[nodiscard]] const std::vector<Toll>& tolls() const { return prospects_.tolls; }

    void pay(const Toll& toll) {
        prospects_.stock_of(toll.goods)->spent += toll.price;
        prospects_.actors[toll.actor].marks[toll.node].is_paid = true;
    }

    /// Names a toll in every order of paying.
    [[nodiscard]] std::uint64_t name_of(const Toll& toll) const {
        const Actor& actor = prospects_.actors[toll.actor];
        return Hash{}
            .add(actor.room.index)
            .add(actor.guid)
            .add(actor.parts.index)
            .add(toll.node)
            .value();
    }

    Bound finish(bool is_cut_short) && {
        std::vector<Guid> met;
        std::vector<Guid> stirred;
        for (const Actor& actor : prospects_.actors) {
            if (reach_.touches(actor.room, actor.area)) {
                met.push_back(actor.guid);
            }
            const bool may_change =
                actor.may_end || actor.lit.low != actor.lit.high || actor.speed != Vec2{};
            if (actor.may_progress || (may_change && (*content_)[actor.parts].persists())) {
                stirred.push_back(actor.guid);
            }
        }
        std::ranges::sort(met);
        return {.reach = reach_,
                .is_cut_short = is_cut_short,
                .may_finish = may_finish_ || is_cut_short,
                .may_die = may_die() || is_cut_short,
                .may_leave = may_leave() || is_cut_short,

                .met = std::move(met),
                .stirred = std::move(stirred),
                .steps = steps()};
    }

private:
    [[nodiscard]] std::int64_t steps() const { return steps_ + reach_.steps(); }
    [[nodiscard]] bool may_leave() const { return may_warp_out_ || reach_.may_leave(); }
    [[nodiscard]] bool may_die() const {
        const Vitals& vitals = world_->hero.vitals;
        return reach_.may_die() || prospects_.may_be_wounded || vitals.poison_ticks > 0 ||
               vitals.burn_ticks > 0;
    }

    void note_holes(Id<Room> room, const TileChanges& holes) {
        for (const TileChange& hole : holes) {
            const Breaks breaks =
                traits_at(*content_, (*content_)[room], {}, hole.plane, hole.cell).breaks;
            if (prospects_.horizon.stays && hole.ticks == 0) {
                holes_.push_back(hole);
            } else {
                prospects_.breaks = std::max(prospects_.breaks, breaks);
            }
        }
    }

    [[nodiscard]] Powers powers() const {
        std::vector<int> owned;
        std::ranges::transform(prospects_.gear, std::back_inserter(owned), &Stock::supply);
        Powers powers = powers_of(*content_, owned);
        powers.flies |= must_fly_;
        return powers;
    }

    void restart() {
        steps_ += reach_.steps();
        powers_ = powers();
        owned_ = prospects_.gear;
        reach_ = Reach{*content_, powers_, prospects_.horizon.stays};
        furniture_.clear();
        set_down(world_->room, world_->hero);
        if (prospects_.horizon.returns) {
            arrive(world_->checkpoint_room,
                   *find_placement((*content_)[world_->checkpoint_room], world_->checkpoint));
        }
    }

    void set_down(Id<Room> room, const Hero& hero) {
        reach_.start(room, hero);
        const bool is_stuck =
            is_blocked({tiles_of((*content_)[room], hero.body.plane)}, hero.body.box) ||
            std::ranges::any_of((*content_)[room].placements, [&](const Placement& each) {
                return (*content_)[each.parts].platform && each.box().overlaps(hero.body.box);
            });
        for (int distance = 1; is_stuck && distance <= rescue_reach; ++distance) {
            for (const Point way : {Point{0, -1}, Point{-1, 0}, Point{1, 0}, Point{0, 1}}) {
                Hero moved = hero;
                moved.body.box = hero.body.box.moved(way * distance);
                reach_.start(room, moved);
            }
        }
    }

    void arrive(Id<Room> room, const Placement& at) {
        Hero hero;
        hero.body.box = Box::standing_at(at.feet(), content_->hero().body.size);
        hero.body.plane = at.plane;
        set_down(room, hero);
    }

    /// Builds the actors of a room, and of those that they link to.
    void cast(Id<Room> room) {
        if (!known_rooms_.insert(room.index).second) {
            return;
        }
        std::vector<int>& cast = prospects_.cast[room.index];
        for (Actor& actor : actors_of(*content_, *world_, room, prospects_.horizon.stays)) {
            cast.push_back(static_cast<int>(prospects_.actors.size()));
            prospects_.actors.push_back(std::move(actor));
        }
    }

    bool think() {
        const Prospects before = prospects_;
        const bool could_finish = may_finish_;
        prospects_.tolls.clear();
        std::vector<Id<Room>> rooms;
        for (const auto& [index, visit] : reach_.visits()) {
            rooms.push_back({index});
        }
        for (const Id<Room> room : rooms) {
            may_finish_ |= room == world_->exit;
            cast(room);
            equip(room);
            for (const int index : std::vector{prospects_.cast[room.index]}) { // it may grow
                consider(index);
            }
        }
        if (prospects_.gear != owned_ || (must_fly_ && !powers_.flies)) {
            owned_ = prospects_.gear;
            if (powers() != powers_) {
                restart();
            }
        }
        const auto tied = [](const Prospects& each) {
            return std::tie(each.gear, each.gems, each.coins, each.flags, each.actors, each.breaks);
        };
        return tied(before) != tied(prospects_) || could_finish != may_finish_;
    }

    /// What the hero may swing, throw or carry in, and what broken tiles may drop.
    void equip(Id<Room> room) {
        for (const Gear& gear : content_->all<Gear>()) {
            const auto& weapon = gear.weapon ? gear.weapon : gear.sub_weapon;
            if (weapon && prospects_.gear[content_->all<Gear>().id_of(gear).index].supply > 0) {
                for (const Attack* attack : {&weapon->attack, &weapon->charged}) {
                    prospects_.spawn(room, attack->swing, true);
                    prospects_.spawn(room, attack->shot, true);
                }
            }
        }
        for (const int type : portable_) {
            prospects_.spawn(room, {type}, false);
        }
        Actor site = spawned_actor(*content_, room, content_->manifest.hero);
        for (const Ground* ground : {&(*content_)[room].back, &(*content_)[room].front}) {
            std::set<TileIndex> tiles;
            if (prospects_.breaks != Breaks::never) {
                tiles = {ground->special.cells().begin(), ground->special.cells().end()};
            }
            for (const TileIndex tile : tiles) {
                if (const Traits& traits = content_->tiles[tile].traits; traits.loot) {
                    prospects_.drop(room, (*content_)[traits.loot], site, reach_);
                }
            }
        }
    }

    void consider(int index) {
        Actor& actor = prospects_.actors[index];
        const Parts& parts = (*content_)[actor.parts];
        steps_ += steps_per_actor;
        if (parts.link && parts.link->room) {
            cast(parts.link->room);
        }
        if (actor.is_buried && prospects_.breaks == Breaks::never) {
            return;
        }
        follow_tree(prospects_, index, reach_);
        let_roam(prospects_, actor);
        actor.lit = parts.checkpoint || parts.spring ? actor.lit.joined(Range::only(1)) : actor.lit;
        for (const Attachment& attachment : parts.attachments) {
            prospects_.spawn(actor.room, attachment.type, actor.is_from_hero);
        }
        consider_harm(actor, parts);
        consider_end(actor, parts);
        if (reach_.touches(actor.room, touch_area(actor, parts))) {
            consider_touch(actor, parts);
        }
    }

    void consider_harm(Actor& actor, const Parts& parts) {
        const bool is_carried = parts.rigid && parts.rigid->lifts;
        if (is_carried && !prospects_.horizon.stays) {
            portable_.insert(actor.type.index);
        }
        if (!parts.harm) {
            return;
        }
        prospects_.perform(parts.harm->then, actor, reach_);
        if (parts.harm->blast || actor.is_from_hero || is_carried) {
            prospects_.breaks =
                std::max(prospects_.breaks, parts.harm->blast ? Breaks::blast : Breaks::weapon);
        }
    }

    void consider_end(Actor& actor, const Parts& parts) {
        const bool may_be_lost = actor.area != actor.body.box && (actor.strays || !parts.weight) &&
                                 !(parts.platform && parts.platform->to != Vec2{});
        const bool may_be_slain = parts.health && prospects_.breaks != Breaks::never;
        if (parts.health && parts.lasting && prospects_.horizon.is_frozen) {
            return;
        }
        actor.may_end |= may_be_lost || may_be_slain || (parts.end && parts.end->ticks > 0);
        if (actor.may_end && parts.end) {
            prospects_.spawn(actor.room, parts.end->leaves, actor.is_from_hero);
        }
        if (actor.may_end && parts.health) {
            prospects_.perform(parts.health->then, actor, reach_);
            if (parts.health->loot) {
                prospects_.drop(actor.room, (*content_)[parts.health->loot], actor, reach_);
            }
        }
    }

    /// A tall goal does not reach through the floor above it.
    [[nodiscard]] Box touch_area(const Actor& actor, const Parts& parts) const {
        const Room& room = (*content_)[actor.room];
        const bool is_fixed = actor.area == actor.body.box && !room.has_traits && !room.has_front();
        return parts.goal && is_fixed ? open_part(room, tiles_of(room, Plane::back), actor.area)
                                      : actor.area;
    }

    void consider_touch(Actor& actor, const Parts& parts) {
        may_finish_ |= parts.goal.has_value();
        const Placement* placement = find_placement((*content_)[actor.room], actor.guid);
        if (parts.checkpoint && placement != nullptr && prospects_.horizon.returns) {
            arrive(actor.room, *placement);
        }
        if (const Placement* end = end_of_warp(*content_, parts);
            end != nullptr && prospects_.judge(parts.warp->only_if, actor, reach_).may_hold()) {
            may_warp_out_ |= parts.link->room != actor.room;
            if (!prospects_.horizon.stays || parts.link->room == actor.room) {
                arrive(parts.link->room, *end);
            }
        }
        if (parts.trader && !prospects_.horizon.is_frozen) {
            prospects_.coins.supply = any_number.max;
        }
        if (parts.pickup) {
            take(actor, parts);
        }
    }

    void take(Actor& actor, const Parts& parts) {
        const PickupPart& pickup = *parts.pickup;
        const bool is_once = actor.guid != 0 && parts.persists();
        const auto amount = [&](int count) {
            return count == 0 || (is_once && actor.is_taken) ? 0
                                                             : (is_once ? count : any_number.max);
        };
        const bool is_frozen = prospects_.horizon.is_frozen;
        if (pickup.gear && (!is_frozen || (*content_)[pickup.gear].ticks > 0)) {
            prospects_.gain(pickup.gear, amount(pickup.count));
        }
        for (const auto& [stock, count] :
             {std::pair{&prospects_.gems, pickup.gems}, {&prospects_.coins, pickup.coins}}) {
            stock->supply =
                std::min(stock->supply + (is_frozen ? 0 : amount(count)), any_number.max);
        }
        prospects_.perform(pickup.then, actor, reach_);
        actor.is_taken = actor.may_end = true;
    }

    bool furnish() {
        bool is_new = false;
        for (const auto& [index, visit] : reach_.visits()) {
            if (!known_rooms_.contains(index)) {
                is_new = true;
                continue;
            }
            const Furniture furniture = furniture_of(prospects_, powers_, {index});
            if (const auto [entry, is_first] = furniture_.try_emplace(index);
                is_first || entry->second != furniture) {
                entry->second = furniture;
                reach_.furnish({index}, furniture,
                               index == world_->room.index ? holes_ : TileChanges{});
                is_new = true;
            }
        }
        return is_new;
    }

    const Content* content_;
    const World* world_;
    Prospects prospects_;
    std::vector<Stock> owned_;
    Powers powers_;
    Reach reach_;
    std::map<int, Furniture> furniture_;
    std::set<int> known_rooms_;
    /// The types that may be carried from room to room.
    std::set<int> portable_;
    /// Those of the active room that are gone for as long as the hero stays.
    TileChanges holes_;
    bool must_fly_ = false;
    bool may_finish_ = false;
    bool may_warp_out_ = false;
    std::int64_t steps_ = 0;
};

/// Whether the hero is stuck in every order of paying the tolls that are left.
bool is_stuck(Bounder bounder, std::uint64_t paid, std::set<std::uint64_t>& tried,
              std::int64_t& steps_left) {
    if (!bounder.settle(steps_left) || bounder.is_free()) {
        return false;
    }
    return std::ranges::all_of(bounder.tolls(), [&](const Toll& toll) {
        const std::uint64_t now_paid = paid + bounder.name_of(toll);
        if (!tried.insert(now_paid).second) {
            return true;
        }
        Bounder next = bounder;
        next.pay(toll);
        return is_stuck(std::move(next), now_paid, tried, steps_left);
    });
}

} // namespace

Bound bound_of(const Content& content, const World& world, Horizon horizon, std::int64_t steps) {
    Bounder bounder{content, world, horizon, false};
    const bool is_whole = bounder.settle(steps);
    return std::move(bounder).finish(!is_whole);
}

Proof prove_stuck(const Content& content, const World& world, Horizon horizon, std::int64_t steps,
                  std::int64_t& spent) {
    horizon.is_brief = true;
    std::int64_t steps_left = steps;
    Bounder bounder{content, world, horizon, true};
    Proof proof = Proof::none;
    if (bounder.settle(steps_left) && !bounder.is_free()) {
        const bool has_tolls = !bounder.tolls().empty();
        std::set<std::uint64_t> tried;
        if (is_stuck(std::move(bounder), 0, tried, steps_left)) {
            proof = has_tolls ? Proof::out_of_keys : Proof::out_of_reach;
        }
    }
    spent += steps - steps_left;
    return proof;
}

} // namespace afterglow
