#pragma once

#include "engine/content/combat.h"

namespace afterglow {

/// Those up to `use` hold other nodes; the rest are actions.
enum class NodeKind : std::uint8_t {
    sequence,
    selector,
    parallel,
    random,
    repeat,
    every,
    routine,
    state,
    dormant,
    use,
    go_to,
    set,
    wait,
    coast,
    walk,
    face,
    jump,
    fly,
    wave,
    spawn,
    drop,
    show,
    vanish,
};

constexpr auto spellings(NodeKind /*tag*/) {
    return std::to_array<Spelling<NodeKind>>({
        {"sequence", NodeKind::sequence}, {"selector", NodeKind::selector},
        {"parallel", NodeKind::parallel}, {"random", NodeKind::random},
        {"repeat", NodeKind::repeat},     {"every", NodeKind::every},
        {"routine", NodeKind::routine},   {"state", NodeKind::state},
        {"dormant", NodeKind::dormant},   {"use", NodeKind::use},
        {"goto", NodeKind::go_to},        {"set", NodeKind::set},
        {"wait", NodeKind::wait},         {"coast", NodeKind::coast},
        {"walk", NodeKind::walk},         {"face", NodeKind::face},
        {"jump", NodeKind::jump},         {"fly", NodeKind::fly},
        {"wave", NodeKind::wave},         {"spawn", NodeKind::spawn},
        {"drop", NodeKind::drop},         {"show", NodeKind::show},
        {"vanish", NodeKind::vanish},
    });
}

constexpr std::string_view about(NodeKind kind) {
    constexpr std::array<std::string_view, spellings(NodeKind{}).size()> lines{
        "Runs its children in turn, and fails with the first that fails.",
        "Runs its children in turn, and succeeds with the first that succeeds.",
        "Runs all its children in each tick, and fails if one does.",
        "Runs one child, drawn by weight among those that can start.",
        "Runs its children in sequence again and again, and fails if they do.",
        "Starts its children in sequence on each beat of the room's clock, and never ends.",
        "Runs its states in turn and goes round again; it never ends.",
        "A sequence in a routine. With no children it waits.",
        "A routine's first state, which is left out when the routine goes round.",
        "Runs a named tree.",
        "Jumps to a state of its routine. If its condition fails, it is passed over.",
        "Succeeds at once: it is there for its `if` and `do`.",
        "Stands still.",
        "Keeps the speed that it has.",
        "Walks the way that it faces.",
        "Turns, and succeeds at once.",
        "Leaps, and succeeds at once.",
        "Flies. It succeeds on reaching its home, owner, link or the floor.",
        "Flies ahead along a sine wave.",
        "Makes an entity, which is its young, and succeeds at once.",
        "Drops loot, and succeeds at once.",
        "Sets off an effect, and succeeds at once.",
        "Ends the entity.",
    };
    return lines.at(static_cast<int>(kind));
}

/// A way, or something that there is a way to.
enum class Toward : std::uint8_t {
    ahead,
    back,
    left,
    right,
    up,
    down,
    hero,
    away,
    home,
    owner,
    link,
    floor
};

constexpr auto spellings(Toward /*tag*/) {
    return std::to_array<Spelling<Toward>>({
        {"ahead", Toward::ahead},
        {"back", Toward::back},
        {"left", Toward::left},
        {"right", Toward::right},
        {"up", Toward::up},
        {"down", Toward::down},
        {"hero", Toward::hero},
        {"away", Toward::away},
        {"home", Toward::home},
        {"owner", Toward::owner},
        {"link", Toward::link},
        {"floor", Toward::floor},
    });
}

enum class Turning : std::uint8_t { never, walls, ledges };

constexpr auto spellings(Turning /*tag*/) {
    return std::to_array<Spelling<Turning>>(
        {{"never", Turning::never}, {"walls", Turning::walls}, {"ledges", Turning::ledges}});
}

/// What any node may say of when it runs.
struct Guard {
    static constexpr int no_limit = -1;
    int ticks = no_limit;
    int vary_ticks = 0;
    int rest_ticks = 0;
    int weight = 1;
    bool optional = false;
    Ref<Word> clip;
    Condition only_if;
    Condition when;
    Condition as_long_as;
    Condition until;
    Consequence then;
    Name id;

    static void describe(auto& self, auto& fields) {
        fields.attribute("id", self.id, "Its label, for `goto` and the debug overlay.", cosmetic);
        fields.attribute("if", self.only_if, "It fails at once unless this holds.");
        fields.attribute("when", self.when,
                         "The same, and it interrupts: later nodes of its selector, or earlier "
                         "states of its routine.");
        fields.attribute("while", self.as_long_as, "It fails as soon as this does not hold.");
        fields.attribute("until", self.until, "It succeeds as soon as this holds.");
        fields.attribute("ticks", self.ticks, "It succeeds after this long; -1 for no limit.",
                         {.min = no_limit, .max = 16000});
        fields.attribute("vary", self.vary_ticks, "Up to this many ticks more, at random.",
                         {.min = 0, .max = 16000});
        fields.attribute("rest", self.rest_ticks,
                         "Once started, it cannot start again for this long.", any_ticks);
        fields.attribute("weight", self.weight, "Its chance inside `random`.", {.min = 0});
        fields.attribute("optional", self.optional, "Its failure counts as success.");
        fields.attribute("clip", self.clip, "The animation that shows while it runs.");
        fields.attribute("do", self.then, "What happens as it starts.");
    }
};

struct Tree;

/// One node of a compiled tree. What every tick reads stands first.
struct Node {
    NodeKind kind = NodeKind::sequence;
    /// Its guard asks for nothing.
    bool plain = true;
    /// Places in an entity's memory; 0 for none.
    std::uint8_t slot = 0;
    std::uint8_t timer_slot = 0;
    std::uint8_t rest_slot = 0;
    Toward toward = Toward::ahead;
    Turning turning = Turning::ledges;
    bool first_ends = false;
    /// Its children lie side by side. For a `goto`, `first` counts its routine's states.
    int first = 0;
    int children = 0;
    Fixed speed;
    int period = 60;
    int phase = 0;

    int count = 0;
    int most = 0;
    int height = 16;
    int arc_ticks = 0;
    int angle = 0;
    Fixed acceleration;
    Fixed forward;
    Fixed spread;
    Point offset;
    bool near_hero = false;
    bool pinned = false;
    Guard guard;
    Ref<EntityType> type;
    Ref<Word> at;
    Ref<Loot> loot;
    Ref<Effect> effect;
    Ref<Tree> tree;
    Name state;
    XmlElement arguments;
    Place place;

    [[nodiscard]] bool holds_nodes() const { return kind <= NodeKind::use; }

    static void describe(auto& self, auto& fields) {
        visit_fields(self.guard, fields);
        describe_own(self, fields);
    }

    /// The attributes that only its kind has.
    static void describe_own(auto& self, auto& fields) {
        describe_flow(self, fields);
        describe_motion(self, fields);
        describe_making(self, fields);
    }

private:
    static void describe_flow(auto& self, auto& fields) {
        if (self.kind == NodeKind::parallel) {
            fields.attribute("first-ends", self.first_ends,
                             "It succeeds with the first child that does, and not the last.");
        } else if (self.kind == NodeKind::repeat) {
            fields.attribute("times", self.count, "How often; 0 for ever.", {.min = 0});
        } else if (self.kind == NodeKind::every) {
            fields.attribute("period", self.period, "Ticks from beat to beat.", {.min = 1});
            fields.attribute("phase", self.phase,
                             "Ticks of that already gone as the room is entered.", {.min = 0});
        } else if (self.kind == NodeKind::use) {
            fields.attribute("tree", self.tree, "The tree.", {.required = true, .cosmetic = true});
            fields.rest(self.arguments, Rest::attributes,
                        "Its other attributes give values to parameters.");
        } else if (self.kind == NodeKind::go_to) {
            fields.attribute("state", self.state, "The state's id.",
                             {.required = true, .cosmetic = true});
        }
    }

    static void describe_motion(auto& self, auto& fields) {
        constexpr Rule velocity{.min = -64, .max = 64};
        if (self.kind == NodeKind::walk) {
            fields.attribute("speed", self.speed, "Pixels a tick; below 0 it backs away.",
                             {.min = -64, .max = 64, .required = true});
            fields.attribute("turns", self.turning,
                             "Where it turns round; `ledges` means walls too.");
        } else if (self.kind == NodeKind::face) {
            fields.attribute("toward", self.toward, "The way to face.", required);
        } else if (self.kind == NodeKind::jump) {
            fields.attribute("speed", self.speed, "Upward speed.",
                             {.min = 0, .max = 64, .required = true});
            fields.attribute("forward", self.forward, "Speed ahead; 0 keeps what it has.",
                             velocity);
        } else if (self.kind == NodeKind::fly) {
            fields.attribute("toward", self.toward, "The way to go.");
            fields.attribute("speed", self.speed, "Pixels a tick.",
                             {.min = 0, .max = 64, .required = true});
            fields.attribute("acceleration", self.acceleration,
                             "How fast it gets up to that; 0 for at once.", any_speed);
            describe_offset(self, fields);
        } else if (self.kind == NodeKind::wave) {
            fields.attribute("speed", self.speed, "Pixels a tick ahead.", velocity);
            fields.attribute("height", self.height, "Pixels from the middle to a crest.",
                             {.min = -256, .max = 256});
            fields.attribute("period", self.period, "Ticks from crest to crest.", {.min = 8});
        }
    }

    static void describe_making(auto& self, auto& fields) {
        if (self.kind == NodeKind::spawn) {
            fields.attribute("type", self.type, "What appears.", required);
            fields.attribute("at", self.at, "The point where; by default its middle.");
            fields.attribute("near-hero", self.near_hero, "It appears by the hero instead.");
            describe_offset(self, fields);
            fields.attribute("toward", self.toward, "The way that it is sent.");
            fields.attribute("speed", self.speed, "How fast.", any_speed);
            fields.attribute("angle", self.angle, "Degrees by which that way is turned upward.",
                             {.min = -180, .max = 180});
            fields.attribute("arc-ticks", self.arc_ticks,
                             "It is lobbed instead, to get there in this long.",
                             {.min = 0, .max = 600});
            fields.attribute("spread", self.spread, "Speed added at random, each way.", any_speed);
            fields.attribute("most", self.most,
                             "It fails while this many young live; 0 for no cap.", {.min = 0});
            fields.attribute("pinned", self.pinned, "It stays attached to the point.");
        } else if (self.kind == NodeKind::drop) {
            fields.attribute("loot", self.loot, "The table.", required);
        } else if (self.kind == NodeKind::show) {
            fields.attribute("effect", self.effect, "The effect.",
                             {.required = true, .cosmetic = true});
            fields.attribute("at", self.at, "The point where; by default its middle.", cosmetic);
        }
    }

    static void describe_offset(auto& self, auto& fields) {
        constexpr Rule pixels{.min = -1024, .max = 1024};
        fields.attribute("x", self.offset.x, "Pixels further ahead.", pixels);
        fields.attribute("y", self.offset.y, "Pixels further down.", pixels);
    }
};

} // namespace afterglow
