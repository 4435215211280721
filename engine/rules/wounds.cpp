#include "engine/rules/systems.h"
#include "engine/world/handle.h"

namespace afterglow {
namespace {

/// Counts the ailments down, and gives the health that they take in this tick.
int ache_of(const Tick& tick, Vitals& vitals) {
    const CombatTuning& tuning = tick.tuning.combat;
    const auto bites = [&](int ticks, int beat) {
        return ticks > 0 && tick.world.room_tick % beat == 0 ? 1 : 0;
    };
    const int damage = bites(vitals.poison_ticks, tuning.poison_ticks) +
                       bites(vitals.burn_ticks, tuning.burn_ticks);
    for (int* ticks : {&vitals.mercy_ticks, &vitals.reel_ticks, &vitals.stun_ticks,
                       &vitals.poison_ticks, &vitals.burn_ticks}) {
        count_down(*ticks);
    }
    return damage;
}

void defeat(Tick& tick, Entity& entity, const HealthPart& health) {
    end_entity(tick, entity);
    tick.announce(Cue::defeat, entity.body.box.centre(), entity.body.facing);
    if (health.loot) {
        drop_loot(tick, entity, tick.content[health.loot]);
    }
    perform(tick, entity, health.then);
}

} // namespace

Entity& bearer_of(Tick& tick, Entity& entity) {
    Entity* bearer = &entity;
    Entity* next = &entity;
    for (int depth = 0; depth < Parts::most_attached && tick.content[bearer->parts].health->shares;
         ++depth) {
        const auto& link = tick.content[next->parts].link;
        Handle linked{link ? link->guid : 0};
        next = resolve(tick.world, next->owner.guid != 0 ? next->owner : linked);
        if (next == nullptr) {
            break;
        }
        bearer = tick.content[next->parts].health ? next : bearer;
    }
    return *bearer;
}

void wound(Tick& tick, Entity& entity, int damage) {
    Entity& bearer = bearer_of(tick, entity);
    bearer.vitals.hit |= entity.vitals.hit;
    bearer.vitals.health = std::max(bearer.vitals.health - damage, 0);
    if (bearer.vitals.health == 0 && !bearer.gone) {
        defeat(tick, bearer, *tick.content[bearer.parts].health);
    }
}

void lose(Tick& tick, Entity& entity) {
    const Parts& parts = tick.content[entity.parts];
    if (entity.gone) {
        return;
    }
    tick.destroy(entity);
    if (parts.health && parts.lasting && parts.health->loot) {
        entity.body.box = Box::standing_at(entity.home, entity.body.box.size());
        drop_loot(tick, entity, tick.content[parts.health->loot]);
    }
    if (parts.health) {
        perform(tick, entity, parts.health->then);
    }
}

void wound_hero(Tick& tick, int damage) {
    Vitals& vitals = tick.world.hero.vitals;
    vitals.health = std::max(vitals.health - damage, 0);
    if (vitals.health == 0) {
        kill_hero(tick);
    }
}

void heal_hero(Tick& tick, int health) {
    Hero& hero = tick.world.hero;
    const int gain = std::min(health, tick.tuning.combat.health - hero.vitals.health);
    if (gain > 0 && hero.fate == Fate::running) {
        hero.vitals.health += gain;
        tick.events.push_back({.cue = Cue::heal, .at = hero.body.box.centre(), .amount = gain});
    }
}

void suffer(Tick& tick, Entity& entity) {
    const Parts& parts = tick.content[entity.parts];
    if (entity.vitals.is_helpless() && !parts.rigid) {
        Vec2& velocity = entity.body.velocity;
        const Fixed drag =
            entity.vitals.reel_ticks > 1 ? tick.tuning.combat.reel_drag : any_velocity.max;
        velocity.x = approach(velocity.x, Fixed{}, drag);
        velocity.y = parts.weight && parts.weight->gravity > 0 && !tick.top_down
                         ? velocity.y
                         : approach(velocity.y, Fixed{}, drag);
    }
    if (const int damage = ache_of(tick, entity.vitals);
        damage > 0 && parts.health && !entity.gone) {
        tick.events.push_back({.cue = Cue::ache, .at = entity.body.box.centre(), .amount = damage});
        wound(tick, entity, damage);
    }
}

void suffer_hero(Tick& tick) {
    Hero& hero = tick.world.hero;
    hero.vitals.health = std::min(hero.vitals.health, tick.tuning.combat.health);
    if (const int damage = hero.vitals.is_calm() ? 0 : ache_of(tick, hero.vitals); damage > 0) {
        tick.announce(Cue::ache, hero.body.box.centre());
        wound_hero(tick, damage);
    }
}

} // namespace afterglow
