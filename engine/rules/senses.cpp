#include "engine/rules/systems.h"
#include "engine/script/evaluate.h"
#include "engine/world/handle.h"
#include "engine/world/rooms.h"

namespace afterglow {
namespace {

/// In pixels: how far anything sees, and how often a line of sight is looked at.
constexpr int sight_reach = 512;
constexpr int sight_interval = 3;
constexpr int highest_roll = 99;

int number(bool truth) {
    return truth ? 1 : 0;
}

bool is_clear(const Solids& solids, Point from, Point way) {
    const int length = length_of(way);
    for (int gone = sight_interval; gone < length && length <= sight_reach;
         gone += sight_interval) {
        const Point at = from + way * gone / length;
        if (is_blocked(solids, {at.x, at.y, 1, 1})) {
            return false;
        }
    }
    return length <= sight_reach;
}

/// What the hero has in common with entities.
int sense_of(Sense sense, const Body& body, const Vitals& vitals) {
    switch (sense) {
    case Sense::health:
        return vitals.health;
    case Sense::floor:
        return number(body.contacts.floor);
    case Sense::wall:
        return number(body.contacts.wall != Side::none);
    case Sense::ceiling:
        return number(body.contacts.ceiling);
    case Sense::falling:
        return number(body.velocity.y > 0 && !body.contacts.floor);
    case Sense::hit:
        return number(vitals.hit);
    case Sense::stunned:
        return number(vitals.stun_ticks > 0);
    case Sense::poisoned:
        return number(vitals.poison_ticks > 0);
    case Sense::burning:
        return number(vitals.burn_ticks > 0);
    default:
        return 0;
    }
}

/// The names of a formula, as one entity sees them.
class Scope {
public:
    Scope(Tick& tick, Entity& self) : tick_{tick}, world_{tick.world}, self_{self} {}

    int read(const Term& name) {
        if (name.operation == Operation::flag) {
            return world_.flags[{name.value}];
        }
        if (name.operation == Operation::gear) {
            return world_.gear.count_of({name.value});
        }
        const Hero& hero = world_.hero;
        switch (name.sense) {
        case Sense::gems:
            return world_.gems;
        case Sense::coins:
            return world_.coins;
        case Sense::time:
            return world_.room_tick;
        case Sense::roll:
            return world_.random.between(0, highest_roll);
        case Sense::deaths:
            return world_.deaths;
        case Sense::pulling:
            return number(hero.holds(Button::pull) || hero.holds(Button::toss));
        case Sense::charging:
            return number(hero.hand != Hand::none);
        case Sense::live:
            return number(presence(name.subject) == Presence::live);
        case Sense::dormant:
            return number(presence(name.subject) == Presence::dormant);
        case Sense::destroyed:
            return number(presence(name.subject) == Presence::destroyed);
        default:
            return is_hero(name.subject) ? read_hero(name.sense) : read_entity(name);
        }
    }

    void write(const Term& name, int value) {
        if (name.operation == Operation::flag) {
            world_.flags.set({name.value}, value);
        } else if (name.operation == Operation::gear) {
            give_gear(tick_, {name.value}, value - read(name));
        } else if (name.sense == Sense::gems || name.sense == Sense::coins) {
            (name.sense == Sense::gems ? world_.gems : world_.coins) = std::max(value, 0);
        } else if (is_hero(name.subject) && name.sense == Sense::health) {
            const int gain = value - world_.hero.vitals.health;
            gain < 0 ? wound_hero(tick_, -gain) : heal_hero(tick_, gain);
        } else if (Entity* entity = live(name.subject)) {
            write_entity(*entity, name.sense, value);
        } else if (auto far = elsewhere(name);
                   far && name.sense != Sense::health && read(name) != value) {
            write_entity(*far, name.sense, value);
            keep_dormant(tick_.content, world_, link()->room, *far);
        }
    }

private:
    [[nodiscard]] bool is_hero(Subject subject) const {
        return subject == Subject::hero ||
               (subject == Subject::owner && self_.owner.guid == hero_guid);
    }

    [[nodiscard]] const std::optional<LinkPart>& link() const {
        return tick_.content[self_.parts].link;
    }

    Entity* live(Subject subject) {
        if (subject == Subject::link && link()) {
            Handle handle{link()->guid};
            return resolve(world_, handle);
        }
        if (subject == Subject::owner) {
            return resolve(world_, self_.owner);
        }
        return subject == Subject::self ? &self_ : nullptr;
    }

    Presence presence(Subject subject) {
        if (subject == Subject::link && link()) {
            return presence_of(tick_.content, world_, link()->room, link()->guid);
        }
        return is_hero(subject) || live(subject) != nullptr ? Presence::live : Presence::destroyed;
    }

    /// The linked entity, if it is in another room and the sense is one of its own numbers.
    [[nodiscard]] std::optional<Entity> elsewhere(const Term& name) const {
        return name.subject == Subject::link && link() && name.sense <= Sense::most_health
                   ? dormant_entity(tick_.content, world_, link()->room, link()->guid)
                   : std::nullopt;
    }

    [[nodiscard]] int read_hero(Sense sense) const {
        return sense == Sense::most_health ? tick_.tuning.combat.health
                                           : sense_of(sense, world_.hero.body, world_.hero.vitals);
    }

    int read_entity(const Term& name) {
        if (const Entity* entity = live(name.subject)) {
            return sense(*entity, name.sense);
        }
        const std::optional<Entity> far = elsewhere(name);
        return far ? sense(*far, name.sense) : 0;
    }

    [[nodiscard]] int sense(const Entity& entity, Sense sense) const {
        const Body& body = entity.body;
        const Hero& hero = world_.hero;
        const Point way = hero.body.box.centre() - body.box.centre();
        switch (sense) {
        case Sense::count:
            return entity.count;
        case Sense::lit:
            return number(entity.lit);
        case Sense::most_health:
            return tick_.content[entity.parts].health ? tick_.content[entity.parts].health->points
                                                      : 0;
        case Sense::age:
            return entity.age;
        case Sense::young:
            return entity.young;
        case Sense::shielded:
            return number(tick_.content[entity.parts].shield && !entity.shield_broken);
        case Sense::distance:
            return length_of(way);
        case Sense::dx:
            return std::abs(way.x);
        case Sense::dy:
            return way.y;
        case Sense::ahead:
            return way.x * sign(body.facing);
        case Sense::from_home:
            return length_of(body.box.feet() - entity.home);
        case Sense::touching:
            return number(meet(body, hero.body));
        case Sense::used:
            return number(hero.uses && meet(body, hero.body));
        case Sense::sees_hero:
            return number(body.plane == hero.body.plane &&
                          is_clear(tick_.solids(body.plane), body.box.centre(), way));
        case Sense::gap: {
            const Box shared = body.box.clipped(hero.body.box);
            return body.plane == hero.body.plane ? std::max({-shared.width, -shared.height, 0})
                                                 : any_number.max;
        }
        case Sense::weighed:
            return number(is_weighed(tick_, entity));
        case Sense::struck:
            return number(std::ranges::count(world_.blows, entity.guid, &Blow::victim) > 0);
        case Sense::ledge:
            return number(faces_ledge(tick_, entity, body.facing));
        default:
            return sense_of(sense, body, entity.vitals);
        }
    }

    void write_entity(Entity& entity, Sense sense, int value) {
        const auto& health = tick_.content[entity.parts].health;
        if (sense == Sense::count) {
            entity.count = value;
        } else if (sense == Sense::lit) {
            tick_.any_door_moved |= entity.has(role::platform) && entity.lit != (value != 0);
            entity.lit = value != 0;
        } else if (health && value < entity.vitals.health) {
            wound(tick_, entity, entity.vitals.health - value);
        } else if (health) {
            entity.vitals.health = std::min(value, health->points);
        }
    }

    Tick& tick_;
    World& world_;
    Entity& self_;
};

} // namespace

bool holds(Tick& tick, Entity& self, const Condition& condition) {
    return evaluate(condition, Scope{tick, self}) != 0;
}

void perform(Tick& tick, Entity& self, const Consequence& consequence) {
    evaluate(consequence, Scope{tick, self});
}

bool faces_ledge(const Tick& tick, const Entity& entity, Side side) {
    if (tick.top_down || entity.has(role::clings)) {
        return false;
    }
    if (entity.body.grip != Grip::none) {
        return faces_end_of_rail(tick, entity.body, side);
    }
    const Box& box = entity.body.box;
    const int floor = entity.body.contacts.floor ? box.bottom() : entity.last_floor;
    const int ahead = side == Side::left ? box.x - 1 : box.right();
    const int reach = box.width + 2; // as far as a 1:1 slope falls under the box
    return box.bottom() <= floor && clearance_below(tick.solids(entity.body.plane),
                                                    {ahead, floor - 1, 1, 1}, reach) == reach;
}

} // namespace afterglow
