#include "engine/rules/systems.h"
#include "engine/world/anatomy.h"

namespace afterglow {
namespace {

/// One that moves further than its own length in a tick hits all along its way.
Box trail_of(const Content& content, const Entity& attacker) {
    const Body& body = attacker.body;
    const Point way{body.velocity.x.rounded(), body.velocity.y.rounded()};
    const bool outruns_itself =
        std::abs(way.x) > body.box.width || std::abs(way.y) > body.box.height;
    return content[attacker.parts].shot && outruns_itself && attacker.age > 0
               ? body.box.joined(body.box.moved(Point{} - way))
               : Box{};
}

/// Where the attacker's hit boxes meet `target`, if they do.
std::optional<Box> contact_of(const Content& content, const Entity& attacker, const Box& target) {
    if (const Box trail = trail_of(content, attacker); !trail.empty() && trail.overlaps(target)) {
        return trail.clipped(target);
    }
    return Boxes{content, attacker, BoxKind::hit}.meet(target);
}

/// The way that a blow drives its victim: that of a shot's flight, or else away from its dealer.
Side push_of(const Content& content, const Entity& attacker, const Body& victim) {
    const Body& body = attacker.body;
    const Side side = content[attacker.parts].shot && body.velocity.x != 0
                          ? side_of(body.velocity.x)
                          : side_of(victim.box.centre().x - body.box.centre().x);
    return side == Side::none ? body.facing : side;
}

void knock_back(const Tick& tick, const Entity& attacker, Body& body, Vitals& vitals, Fixed speed) {
    if (speed > 0) {
        const Vec2 way =
            tick.top_down
                ? direction_of(body.box.centre() - attacker.body.box.centre())
                : Vec2{sign(push_of(tick.content, attacker, body)), -tick.tuning.combat.lift};
        body.velocity = way * speed;
        vitals.reel_ticks = tick.tuning.combat.reel_ticks;
    }
}

void afflict(Vitals& vitals, const Harm& harm, std::span<const Ailment> immune) {
    const auto last = [&](Ailment ailment, int& ticks, int at_least) {
        ticks = std::ranges::count(immune, ailment) > 0 ? ticks : std::max(ticks, at_least);
    };
    last(Ailment::stun, vitals.stun_ticks, harm.stun_ticks);
    last(Ailment::poison, vitals.poison_ticks, harm.poison_ticks);
    last(Ailment::burn, vitals.burn_ticks, harm.burn_ticks);
    vitals.hit = true;
}

/// A shot ends at what stops it, or once it has passed through all that it can.
void spend(Tick& tick, Entity& attacker, bool stopped) {
    const auto& shot = tick.content[attacker.parts].shot;
    if (attacker.handling == Handling::thrown &&
        tick.content[attacker.parts].rigid->smash_speed > 0) {
        smash(tick, attacker);
    }
    if (!shot) {
        return;
    }
    const int pierces = attacker.source
                            ? tick.world.gear.changed(tick.content, *shot, attacker.source).pierces
                            : shot->pierces;
    attacker.victims = std::min(attacker.victims + 1, any_number.max);
    if (attacker.victims > pierces || (stopped && shot->at_wall == AtWall::end)) {
        end_entity(tick, attacker);
    }
}

/// Gives the cue for what a shield, armour or a seal makes of a blow, or `hit` if it lands.
Cue answer_of(const Content& content, const Entity& victim, const Harm& harm, Side push) {
    const HealthPart& health = *content[victim.parts].health;
    if (is_shielded(content, victim) && push != victim.body.facing &&
        harm.breach != Breach::pierce) {
        constexpr std::array cues{Cue::block, Cue::bash, Cue::shield_break};
        return cues.at(static_cast<int>(harm.breach));
    }
    const bool ails = harm.stun_ticks > 0 || harm.poison_ticks > 0 || harm.burn_ticks > 0;
    const bool glances = health.armour > 0 && harm.damage <= health.armour && !ails;
    return health.sealed || glances ? Cue::block : Cue::hit;
}

void strike(Tick& tick, Entity& attacker, Entity& victim, Point at) {
    const Content& content = tick.content;
    const Parts& parts = content[victim.parts];
    const Harm harm =
        tick.world.gear.changed<Harm>(content, *content[attacker.parts].harm, attacker.source);
    const Side push = push_of(content, attacker, victim.body);
    const Cue answer = answer_of(content, victim, harm, push);
    const int damage = answer == Cue::hit ? std::max(harm.damage - parts.health->armour, 0) : 0;
    remember(tick.world, {attacker.guid, victim.guid, harm.again_ticks});
    // The same swing does not also glance off a weak point's owner.
    remember(tick.world, {attacker.guid, bearer_of(tick, victim).guid, harm.again_ticks});
    tick.events.push_back({.cue = answer, .at = at, .side = push, .amount = damage});
    if (answer != Cue::block && parts.weight) {
        knock_back(tick, attacker, victim.body, victim.vitals,
                   harm.knockback * parts.health->gives_way);
    }
    if (answer == Cue::hit) {
        victim.vitals.mercy_ticks = parts.health->mercy_ticks;
        afflict(victim.vitals, harm, parts.health->immune);
        wound(tick, victim, damage);
        perform(tick, attacker, content[attacker.parts].harm->then);
    } else if (answer != Cue::block) {
        victim.vitals.stun_ticks = parts.shield->open_ticks;
        victim.shield_broken = answer == Cue::shield_break;
    }
    if (attacker.pinned && answer != Cue::block) {
        tick.world.pause_ticks = std::max(tick.world.pause_ticks, tick.tuning.pause.hit_ticks);
    }
    spend(tick, attacker, answer != Cue::hit);
}

bool is_open_to(const Content& content, const World& world, const Entity& victim,
                const Entity& attacker) {
    return !victim.gone && !victim.source && victim.handling == Handling::none &&
           victim.body.plane == attacker.body.plane && content[victim.parts].health &&
           victim.vitals.mercy_ticks == 0 &&
           !std::ranges::binary_search(world.blows, std::pair{attacker.guid, victim.guid}, {},
                                       &Blow::key);
}

/// What is sealed comes last, so that it does not shelter its own weak point.
void strike_enemies(Tick& tick, Entity& attacker) {
    const Content& content = tick.content;
    const Box reach = trail_of(content, attacker).joined(attacker.body.box.grown(attacker.reach));
    for (const bool sealed : {false, true}) {
        for (Entity& victim : tick.world.entities) {
            if (!reach.overlaps(victim.body.box.grown(victim.reach)) || attacker.gone ||
                !is_open_to(content, tick.world, victim, attacker) ||
                content[victim.parts].health->sealed != sealed) {
                continue;
            }
            std::optional<Box> contact;
            const auto is_met = [&](const Box& box) {
                return (contact = contact_of(content, attacker, box)).has_value();
            };
            if (Boxes{content, victim, BoxKind::hurt}.find(is_met)) {
                strike(tick, attacker, victim, contact->centre());
            }
        }
    }
}

/// What has no health: targets, and loose things. A blast throws any of those, and a lesser blow
/// one that is not solid.
void strike_things(Tick& tick, Entity& attacker) {
    const Harm& harm = *tick.content[attacker.parts].harm;
    for (Entity& thing : tick.world.entities) {
        const auto& rigid = tick.content[thing.parts].rigid;
        const bool is_moved = rigid && (harm.blast || !rigid->solid);
        if (!(is_moved || thing.has(role::target)) || &thing == &attacker || attacker.gone ||
            thing.body.plane != attacker.body.plane ||
            !contact_of(tick.content, attacker, thing.body.box) ||
            !remember(tick.world, {attacker.guid, thing.guid, harm.again_ticks})) {
            continue;
        }
        if (Vitals unused; is_moved) {
            knock_back(tick, attacker, thing.body, unused,
                       harm.knockback / std::max(rigid->mass, Fixed{1}));
        } else {
            spend(tick, attacker, true);
        }
    }
}

} // namespace

bool remember(World& world, const Blow& blow) {
    const auto place = std::ranges::lower_bound(world.blows, blow.key(), {}, &Blow::key);
    const bool is_new = place == world.blows.end() || place->key() != blow.key();
    if (is_new) {
        world.blows.insert(place, blow);
    }
    return is_new;
}

bool is_shielded(const Content& content, const Entity& entity) {
    return content[entity.parts].shield && !entity.shield_broken && entity.vitals.stun_ticks == 0;
}

void deal_blows(Tick& tick) {
    for (Blow& blow : tick.world.blows) {
        count_down(blow.again_ticks);
    }
    std::erase_if(tick.world.blows, [](const Blow& blow) { return blow.again_ticks == 0; });
    const bool has_things = (tick.roles & (role::rigid | role::target)) != 0;
    if (!tick.any_from_hero && !tick.room.has_traits && !has_things) {
        return;
    }
    for (Entity& entity : tick.world.entities) {
        const auto& harm = tick.content[entity.parts].harm;
        const bool is_heros = entity.source || entity.handling == Handling::thrown;
        if (!harm || entity.gone || !(is_heros || harm->blast)) {
            continue;
        }
        if (is_heros) {
            strike_enemies(tick, entity);
        }
        strike_tiles(tick, entity);
        if (has_things) {
            strike_things(tick, entity);
        }
    }
}

void strike_hero(Tick& tick, Entity& attacker) {
    Hero& hero = tick.world.hero;
    if (hero.vitals.mercy_ticks > 0 || hero.fate != Fate::running ||
        attacker.vitals.is_helpless() || !contact_of(tick.content, attacker, hero.body.box)) {
        return;
    }
    const HarmPart& harm = *tick.content[attacker.parts].harm;
    const CombatTuning& tuning = tick.tuning.combat;
    const Side push = push_of(tick.content, attacker, hero.body);
    knock_back(tick, attacker, hero.body, hero.vitals, harm.knockback);
    afflict(hero.vitals, harm, {});
    hero.vitals.mercy_ticks = std::min(tuning.mercy_ticks + harm.stun_ticks, any_ticks.max);
    hero.hold_ticks = hero.kick_ticks = hero.grace_ticks = 0;
    hero.drift = 0;
    tick.world.pause_ticks = std::max(tick.world.pause_ticks, tick.tuning.pause.hit_ticks);
    tick.announce(Cue::hurt, hero.body.box.centre(), push);
    wound_hero(tick, std::max(harm.damage - tuning.armour, std::min(harm.damage, 1)));
    perform(tick, attacker, harm.then);
    spend(tick, attacker, false);
}

} // namespace afterglow
