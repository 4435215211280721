#include "engine/solve/lore.h"

#include "engine/bound/powers.h"
#include "engine/data/field_hasher.h"
#include "engine/replay/fingerprint.h"
#include "engine/world/handle.h"
#include "engine/world/rooms.h"

namespace afterglow {
namespace {

constexpr int strikes = 1;
constexpr int shoots = 2;
constexpr int blasts = 4;

bool is_blast(const Content& content, Id<EntityType> type) {
    for (int depth = 0; type && depth < Parts::most_attached; ++depth) {
        const Parts& parts = content.parts_of(type);
        if (parts.harm && parts.harm->blast) {
            return true;
        }
        type = parts.end ? Id<EntityType>{parts.end->leaves} : Id<EntityType>{};
    }
    return false;
}

int arms_of(const Content& content, const Gear& gear) {
    const auto& weapon = gear.weapon ? gear.weapon : gear.sub_weapon;
    if (!weapon) {
        return 0;
    }
    const Attack& attack = weapon->attack;
    return (gear.weapon ? strikes : 0) | (attack.shot || gear.sub_weapon ? shoots : 0) |
           (is_blast(content, attack.shot) || is_blast(content, attack.swing) ? blasts : 0);
}

/// Whether it may be of use, and then cease to be by itself.
bool may_run_out(const Parts& parts, const Mentions& mentions, bool makes_progress) {
    const bool is_timed = parts.end && parts.end->ticks > 0;
    const bool is_fickle =
        parts.warp && std::ranges::any_of(parts.warp->only_if.terms, [](const Term& term) {
            return term.operation == Operation::sense && term.sense > Sense::coins;
        });
    return is_fickle || ((is_means(parts) || makes_progress) &&
                         (is_timed || (mentions.vanishes && !parts.lasting)));
}

bool is_prize(const Parts& parts) {
    return parts.pickup && parts.persists() && (parts.pickup->gems > 0 || parts.pickup->gear);
}

bool has(const Facts& subjects, const Fact& subject) {
    return std::ranges::binary_search(subjects, subject.subject(), {}, &Fact::subject);
}

std::uint64_t print_of(const Content& content, Stage stage, Id<Room> id) {
    const Room& room = content[id];
    FieldHasher hasher{content};
    stage.room = id;
    hasher.add(fingerprint_of_room(content, stage));
    std::uint64_t sum = 0;
    for (const Id<Room> other : room.neighbours) {
        const Box there = content[other].bounds_on_map().moved(Point{} - room.origin);
        sum += Hash{}
                   .add(content[other].id)
                   .add(there.x)
                   .add(there.y)
                   .add(there.width)
                   .add(there.height)
                   .value();
    }
    hasher.add(sum);
    for (const Placement& placement : room.placements) {
        if (const Placement* end = end_of_warp(content, content[placement.parts])) {
            hasher.add(end->feet());
        }
    }
    for (const Waypoint& waypoint : room.waypoints) {
        visit_fields(waypoint, hasher);
    }
    return hasher.value();
}

} // namespace

Lore::Lore(const Content& all, Stage played)
    : content{all}, stage{std::move(played)}, rooms{rooms_joined_to(all, stage.room)},
      rooms_(all.all<Room>().size()) {
    Mentions everything;
    std::vector<Guid> linked;
    for (const Id<Room> room : rooms) {
        everything.add(content[room].after);
        for (const Placement& placement : content[room].placements) {
            if (const auto [entry, is_new] = mentions_.try_emplace(placement.parts.index); is_new) {
                entry->second = mentions_of(content, placement.parts);
                everything.add(entry->second);
            }
            everything.add(placement.after);
            if (const Parts& parts = content[placement.parts]; parts.link && !parts.warp) {
                linked.push_back(parts.link->guid);
            }
        }
    }
    std::ranges::sort(linked);
    study_gear(everything, 0);
    int wanted_arms = 0;
    for (const Id<Room> room : rooms) {
        wanted_arms |= arms_for(content[room], linked);
    }
    study_gear(everything, wanted_arms);
    subjects_ = tracked_;
    for (const Id<Room> room : rooms) {
        study(room, linked);
        subjects_.insert(subjects_.end(), (*this)[room].subjects.begin(),
                         (*this)[room].subjects.end());
    }
    put_in_order(subjects_);
}

void Lore::study_gear(const Mentions& all, int wanted_arms) {
    arms_.clear();
    always_.clear();
    tracked_ = all.asked;
    std::erase_if(tracked_,
                  [&](const Fact& fact) { return fact.gear && content[fact.gear].ticks > 0; });
    put_in_order(tracked_);
    for (const Gear& gear : content.all<Gear>()) {
        const Fact fact{.gear = content.all<Gear>().id_of(gear), .value = 1};
        const bool moves = changes_movement(gear) && gear.ticks == 0;
        const int arms = gear.ticks == 0 ? arms_of(content, gear) & wanted_arms : 0;
        arms_.push_back(moves || has(tracked_, fact) ? 0 : arms);
        if (moves || arms != 0) {
            always_.push_back(fact);
        }
    }
    tracked_.insert(tracked_.end(), always_.begin(), always_.end());
    put_in_order(tracked_);
}

bool Lore::is_tracked(const Fact& subject) const {
    return has(tracked_, subject);
}

/// Whether taking it again would add nothing, so that it does not matter whether it is still there.
bool Lore::is_once(const Fact& subject) const {
    return subject.gear && has(always_, subject) &&
           (content[subject.gear].most == 1 || is_plain_weapon(subject));
}

bool Lore::is_needed(const Entity& entity) const {
    const auto& pickup = content[entity.parts].pickup;
    return entity.spawned && pickup && pickup->gear && is_tracked({.gear = pickup->gear});
}

int Lore::parts_of(const Placement& placement, bool is_linked) const {
    const Parts& parts = content[placement.parts];
    const Mentions& mentions = mentions_.at(placement.parts.index);
    const bool changes =
        std::ranges::any_of(mentions.changed, [&](const Fact& each) { return is_tracked(each); });
    const bool is_driven =
        parts.platform && parts.platform->to == Vec2{} && (parts.compiled || parts.weight);
    const bool runs_out = may_run_out(parts, mentions, changes);
    const bool matters = changes || is_linked || is_driven || runs_out || mentions.makes_means ||
                         (parts.lasting && parts.health) ||
                         (parts.link && !parts.warp && parts.compiled);
    const auto when = [](bool holds, int role) { return holds ? role : 0; };
    return when((mentions.is_used && (matters || placement.after)) ||
                    (parts.warp && parts.warp->asks),
                part::usable) |
           when(matters && (mentions.is_struck || parts.health), part::strikable) |
           when(matters && parts.health && !parts.rigid, part::quarry) |
           when(runs_out || (matters && !parts.persists() && !parts.pickup), part::machinery) |
           when(changes || (matters && parts.persists() && !parts.checkpoint), part::milestone) |
           when(is_prize(parts) || placement.after, part::prize) |
           when(parts.checkpoint.has_value(), part::checkpoint);
}

void Lore::add_subjects(Facts& subjects, Id<Room> room, const Placement& placement,
                        bool is_linked) const {
    const Parts& parts = content[placement.parts];
    const Mentions& mentions = mentions_.at(placement.parts.index);
    const auto add = [&](Fact::Kind kind) {
        subjects.push_back({.kind = kind, .room = room, .guid = placement.guid});
    };
    const auto is_counted = [&](const Fact& fact) { return is_tracked(fact) && !is_once(fact); };
    if (!parts.persists() ||
        (parts.pickup && !parts.lasting && std::ranges::none_of(mentions.changed, is_counted))) {
        return;
    }
    add(Fact::Kind::gone);
    if (!parts.health && !parts.pickup) {
        add(Fact::Kind::lit);
    }
    if (!parts.health && is_linked) {
        add(Fact::Kind::count);
    }
    if (parts.platform && parts.platform->to == Vec2{}) {
        add(Fact::Kind::moved);
    }
}

/// What weapons may have to do there.
int Lore::arms_for(const Room& room, const std::vector<Guid>& linked) const {
    int arms = 0;
    for (const Placement& placement : room.placements) {
        const int role = parts_of(placement, std::ranges::binary_search(linked, placement.guid));
        arms |= (role & part::quarry) != 0 ? strikes : 0;
        arms |= (role & part::strikable) != 0 && (role & part::quarry) == 0 ? strikes | shoots : 0;
    }
    for (const Ground* ground : {&room.back, &room.front}) {
        for (const TileIndex tile : ground->special.cells()) {
            const Breaks breaks = content.tiles[tile].traits.breaks;
            arms |= (breaks == Breaks::weapon ? strikes | shoots : 0) |
                    (breaks != Breaks::never ? blasts : 0);
        }
    }
    return arms;
}

void Lore::study(Id<Room> id, const std::vector<Guid>& linked) {
    const Room& room = content[id];
    RoomLore& lore = rooms_[id.index];
    Hash roles;
    for (const Placement& placement : room.placements) {
        const Parts& parts = content[placement.parts];
        const Mentions& mentions = mentions_.at(placement.parts.index);
        const int role = parts_of(placement, std::ranges::binary_search(linked, placement.guid));
        if (role != 0) {
            lore.roles.push_back({placement.guid, &placement, role});
            roles.add(placement.guid).add(role);
        }
        if ((role & part::milestone) != 0) {
            add_subjects(lore.subjects, id, placement,
                         std::ranges::binary_search(linked, placement.guid));
        }
        if (const Placement* other =
                parts.link && !parts.warp && parts.link->room != id
                    ? find_placement(content[parts.link->room], parts.link->guid)
                    : nullptr;
            other != nullptr && mentions_.contains(other->parts.index)) {
            add_subjects(lore.subjects, parts.link->room, *other, true);
        }
        for (const Facts* facts : {&mentions.asked, &mentions.changed}) {
            std::ranges::copy_if(*facts, std::back_inserter(lore.subjects),
                                 [&](const Fact& each) { return is_tracked(each); });
        }
        lore.is_lively |= parts.platform ? parts.platform->to != Vec2{} || parts.compiled
                                         : parts.compiled && !parts.spring;
        lore.has_boosts |= std::ranges::any_of(mentions.changed, [&](const Fact& each) {
            return each.gear && content[each.gear].ticks > 0 &&
                   changes_movement(content[each.gear]);
        });
        lore.has_loose_things |= mentions.has_loose_things;
    }
    for (const Ground* ground : {&room.back, &room.front}) {
        for (const TileIndex tile : ground->special.cells()) {
            const Traits& traits = content.tiles[tile].traits;
            lore.has_brittle_tiles |= traits.breaks != Breaks::never ||
                                      (traits.crumble_ticks > 0 && traits.return_ticks == 0);
        }
    }
    const auto is_arms = [&](const Fact& each) { return is_plain_weapon(each); };
    const bool heeds_arms =
        arms_for(room, linked) != 0 || std::ranges::any_of(lore.subjects, is_arms);
    std::ranges::copy_if(always_, std::back_inserter(lore.subjects),
                         [&](const Fact& each) { return heeds_arms || !is_arms(each); });
    put_in_order(lore.subjects);
    Facts all = lore.subjects;
    std::ranges::for_each(all, [](Fact& fact) { fact.value = 1; });
    lore.print = roles.add(key_of(all)).add(print_of(content, stage, id)).value();
}

std::uint64_t Lore::key_of(const Facts& facts) const {
    std::uint64_t sum = 0;
    int arms = 0;
    for (const Fact& fact : facts) {
        if (is_plain_weapon(fact)) {
            arms |= arms_[fact.gear.index];
        } else {
            FieldHasher hasher{content};
            visit_fields(fact, hasher);
            sum += hasher.value();
        }
    }
    return sum + arms;
}

std::uint64_t Lore::mark_of(const World& world, Id<Room> room) const {
    Hash mark;
    int arms = 0;
    for (const Inventory::Item& item : world.gear.items()) {
        arms |= arms_[item.gear.index];
    }
    for (const Fact& subject : (*this)[room].subjects) {
        if (!is_plain_weapon(subject)) {
            mark.add(value_in(content, world, subject));
        }
    }
    return mark.add(arms).value();
}

} // namespace afterglow
