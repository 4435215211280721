#include "engine/rules/systems.h"

namespace afterglow {
namespace {

/// An entity, as its tree sees it.
struct Agent {
    Tick& tick;
    Entity& self;

    [[nodiscard]] bool holds(const Condition& condition) const {
        return !condition || afterglow::holds(tick, self, condition);
    }

    void perform(const Consequence& consequence) const {
        if (consequence) {
            afterglow::perform(tick, self, consequence);
        }
    }

    [[nodiscard]] Status act(const Node& action) const {
        return action.kind == NodeKind::walk && !tick.top_down ? walk(action)
                                                               : afterglow::act(tick, self, action);
    }

    [[nodiscard]] Random& random() const { return tick.world.random; }
    [[nodiscard]] int room_tick() const { return tick.world.room_tick; }

    [[nodiscard]] Status walk(const Node& action) const {
        Body& body = self.body;
        const Side way = action.speed < 0 ? opposite(body.facing) : body.facing;
        if (action.turning != Turning::never &&
            (body.contacts.wall == way ||
             (action.turning == Turning::ledges && faces_ledge(tick, self, way)))) {
            body.facing = opposite(body.facing);
        }
        body.velocity.x = pace_of(tick, self, action.speed) * sign(body.facing);
        return Status::running;
    }
};

int life_of(const Tick& tick, const Entity& entity) {
    const Life& life = *tick.content[entity.parts].end;
    return entity.source ? tick.world.gear.changed(tick.content, life, entity.source).ticks
                         : life.ticks;
}

} // namespace

void run_behaviours(Tick& tick) {
    for (Entity& entity : tick.world.entities) {
        const Parts& parts = tick.content[entity.parts];
        tick.any_pinned |= entity.pinned;
        tick.any_from_hero |= bool{entity.source};
        ++entity.age;
        if (!entity.vitals.is_calm()) {
            suffer(tick, entity);
        }
        if (entity.is_timed && entity.age >= life_of(tick, entity) && !entity.gone) {
            end_entity(tick, entity);
        }
        if (entity.gone || entity.vitals.is_helpless()) {
            continue;
        }
        ++entity.clip_age;
        if (parts.compiled) {
            Agent agent{tick, entity};
            Thinker{tick.content[parts.compiled], entity, agent}.think();
        }
        entity.vitals.hit = false;
    }
    tick.world.hero.vitals.hit = false;
}

} // namespace afterglow
