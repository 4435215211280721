#pragma once

#include "engine/content/behaviour.h"
#include "engine/content/gear.h"
#include "engine/content/toys.h"

/// \file
/// The components that entity types are built from. They never change in play; what does is in
/// world/entity.h.

namespace afterglow {

struct BodyPart {
    Point size{tile_size, tile_size};
    bool hangs = false;

    static void describe(auto& self, auto& fields) {
        constexpr Rule pixels{.min = 1, .max = 1024};
        fields.attribute("width", self.size.x, "In pixels.", pixels);
        fields.attribute("height", self.size.y, "In pixels.", pixels);
        fields.attribute("hangs", self.hangs, "It is placed against the top of its cell.");
    }
};

struct LookPart {
    Ref<Sprite> sprite;
    int offset = 0;
    int layer = 0;
    Ref<Sprite> tether;
    Ref<Sprite> stand;

    static void describe(auto& self, auto& fields) {
        fields.attribute("sprite", self.sprite, "Drawn with its origin at the feet.", required);
        fields.attribute("offset", self.offset, "Added to its palette indices.",
                         {.min = 1 - palette_size, .max = palette_size - 1});
        fields.attribute("layer", self.layer, "Higher is nearer; above 1 is in front of the hero.",
                         {.min = -1, .max = 2});
        fields.attribute("tether", self.tether, "Repeated from it to its owner, or else its home.");
        fields.attribute("stand", self.stand,
                         "Drawn behind it, upright, on the floor of its cell.");
    }
};

struct WeightPart {
    Fixed gravity = Fixed{1} / 4;
    Fixed fall_speed = 6;
    Fixed friction;
    Fixed bounce;

    static void describe(auto& self, auto& fields) {
        fields.attribute("gravity", self.gravity, "Downward acceleration; 0 for a flyer.",
                         any_speed);
        fields.attribute("fall-speed", self.fall_speed, "Top falling speed.", any_speed);
        fields.attribute("friction", self.friction, "How fast it slows on a floor.", any_speed);
        fields.attribute("bounce", self.bounce, "The share of its speed that it keeps.",
                         {.min = 0, .max = 1});
    }
};

struct PlatformPart {
    static constexpr int most_in_room = 256;
    Vec2 to;
    int ticks = 120;
    int back_ticks = 0;
    int wait_ticks = 0;
    int phase = 0;
    bool solid = false;
    bool eases = true;
    bool opens = false;

    [[nodiscard]] int return_ticks() const { return back_ticks > 0 ? back_ticks : ticks; }
    [[nodiscard]] int period() const { return ticks + return_ticks() + 2 * wait_ticks; }

    static void describe(auto& self, auto& fields) {
        constexpr Rule tiles{.min = -1024, .max = 1024};
        fields.attribute("to-x", self.to.x, "Tiles that it travels to the right.", tiles);
        fields.attribute("to-y", self.to.y, "Tiles that it travels down.", tiles);
        fields.attribute("ticks", self.ticks, "How long the way out takes.", {.min = 1});
        fields.attribute("back-ticks", self.back_ticks, "The way back; 0 for the same.",
                         {.min = 0});
        fields.attribute("wait-ticks", self.wait_ticks, "The rest before each way.", {.min = 0});
        fields.attribute("phase", self.phase, "Ticks of the round trip already gone.", {.min = 0});
        fields.attribute("solid", self.solid, "Blocks, pushes and crushes; if not, it is one-way.");
        fields.attribute("eases", self.eases, "Starts and stops gently; if not, it slams.");
        fields.attribute("opens", self.opens, "It is a door, and stops nothing while it is lit.");
    }
};

struct PickupPart {
    Ref<Gear> gear;
    int count = 1;
    int gems = 0;
    int coins = 0;
    int health = 0;
    bool renews = false;
    Consequence then;

    static void describe(auto& self, auto& fields) {
        constexpr Rule amount{.min = 0, .max = 1000};
        fields.attribute("gear", self.gear,
                         "The gear that it gives, and looks like if it has no look.");
        fields.attribute("count", self.count, "How many of that.", {.min = 1, .max = 1000});
        fields.attribute("gems", self.gems, "The gems that it gives.", amount);
        fields.attribute("coins", self.coins, "The coins that it gives.", amount);
        fields.attribute("health", self.health, "What it heals. Food waits until it is needed.",
                         amount);
        fields.attribute("renews", self.renews, "It is back whenever its room is entered.");
        fields.attribute("do", self.then, "What else taking it does.");
    }
};

struct Attachment {
    Place place;
    Ref<EntityType> type;
    Ref<Word> at;

    static void describe(auto& self, auto& fields) {
        fields.attribute("type", self.type, "What is attached.", required);
        fields.attribute("at", self.at, "The point that its feet follow; by default the feet.");
    }
};

struct Room;

/// Names an entity in files and across executions. Zero names none.
using Guid = std::uint64_t;

struct LinkPart {
    Place place;
    Name to;
    Ref<Room> room;

    Guid guid = 0;

    static void describe(auto& self, auto& fields) {
        fields.attribute("to", self.to, "The id of a placed entity.", required);
        fields.attribute("room", self.room, "Its room; by default this one.");
    }
};

struct PromptPart {
    Place place;
    std::string text;

    static void describe(auto& self, auto& fields) {
        fields.attribute("text", self.text, "The words; {use} names the player's own button.",
                         required);
    }
};

/// A component that only has to be there.
struct MarkPart {
    static void describe(auto& /*self*/, auto& /*fields*/) {}
};

/// The components of a type, or of a placement that changes its type's. What every tick reads
/// stands first, so that it shares a cache line.
struct Parts {
    static constexpr int most_attached = 64;
    BodyPart body;
    Id<Behaviour> compiled;
    std::optional<WeightPart> weight;
    std::optional<MarkPart> hazard;
    std::optional<MarkPart> start;
    std::optional<MarkPart> checkpoint;
    std::optional<MarkPart> goal;
    std::optional<MarkPart> trader;
    std::optional<MarkPart> lasting;
    std::optional<MarkPart> transient;
    std::optional<MarkPart> target;
    std::optional<MarkPart> clings;
    std::optional<MarkPart> rides;
    std::optional<WarpPart> warp;
    std::optional<MarkerPart> marker;
    std::optional<MagnetPart> magnet;
    std::optional<PlatformPart> platform;
    std::optional<HarmPart> harm;
    std::optional<ShotPart> shot;
    std::optional<ShieldPart> shield;
    std::optional<EndPart> end;
    std::optional<HealthPart> health;
    std::optional<SpringPart> spring;
    std::optional<RigidPart> rigid;
    std::optional<PickupPart> pickup;
    std::optional<BehaviourPart> behaviour;
    std::optional<LinkPart> link;
    std::optional<LookPart> look;
    std::optional<PromptPart> prompt;
    std::vector<Attachment> attachments;

    /// Whether it is kept as it was when its room is left or the hero dies. Whatever else is
    /// placed starts afresh, so each try at a room has the same timing.
    [[nodiscard]] bool persists() const {
        return !transient && (lasting || checkpoint || (pickup && !pickup->renews));
    }

    static void describe(auto& self, auto& fields) {
        fields.child("body", self.body, "The box that collides and is touched.");
        fields.child("look", self.look, "How it is drawn.", cosmetic);
        fields.child("weight", self.weight,
                     "It falls, collides and rides platforms. With none it passes through walls.");
        fields.child("behaviour", self.behaviour,
                     "What it does: a named tree, or nodes of its own.");
        fields.child("platform", self.platform,
                     "It carries riders: there and back or, with no path, where its tree or its "
                     "owner takes it.");
        fields.child("hazard", self.hazard, "Touching it kills, whatever the hero's health.");
        fields.child("harm", self.harm,
                     "Its hit boxes hurt the hero or, if the hero loosed it, enemies.");
        fields.child("health", self.health, "The hero's weapons hurt it.");
        fields.child("shield", self.shield,
                     "It blocks blows from the front unless it is stunned. Needs health.");
        fields.child("shot", self.shot, "It flies until it meets a wall or a victim.");
        fields.child("end", self.end, "When it ends, and what that leaves.");
        fields.child("pickup", self.pickup, "Touching it takes it.");
        fields.child("attach", self.attachments,
                     "An entity that is built with it, follows it and ends with it.",
                     {.max = most_attached});
        fields.child("link", self.link,
                     "Another entity, in any room, that its conditions call `link`.");
        fields.child("lasting", self.lasting,
                     "It is kept as it was left. If it has health, only its defeat is kept.");
        fields.child("transient", self.transient, "It is never kept with its room.");
        fields.child("prompt", self.prompt,
                     "Words shown while the hero touches it, until it is lit.", cosmetic);
        fields.child("trader", self.trader, "A hero who touches it can sell.");
        fields.child("start", self.start, "Play begins here.");
        fields.child("checkpoint", self.checkpoint,
                     "Touching it heals and restocks, and the hero returns here.");
        fields.child("goal", self.goal, "Touching it ends the run.");
        describe_toys(self, fields);
    }

private:
    static void describe_toys(auto& self, auto& fields) {
        fields.child(
            "clings", self.clings,
            "It walks round walls and ceilings, clockwise if it faces right. Needs weight.");
        fields.child("rides", self.rides,
                     "It takes poles and bars as rails, going up if it faces right. Needs weight.");
        fields.child("rigid", self.rigid, "It is a loose thing, which slides, stacks and topples.");
        fields.child(
            "magnet", self.magnet,
            "The hero's magnet locks on to it. That moves the hero or, if it is rigid, itself.");
        fields.child("target", self.target,
                     "The hero's blows reach it, as the sense `struck`, though it has no health.");
        fields.child("spring", self.spring, "It launches whatever touches it, and is lit by that.");
        fields.child("marker", self.marker, "An actor whose middle is in it changes plane.");
        fields.child("warp", self.warp, "It takes the hero to what it links to, in any room.");
    }
};

/// How a type or a placement differs from what it inherits.
struct Overrides {
    std::vector<Name> without;
    XmlElement components;

    static void describe(auto& self, auto& fields) {
        fields.attribute("without", self.without, "Inherited components that it leaves out.",
                         cosmetic);
        fields.rest(self.components, Rest::children,
                    "It may hold any component, and changes the fields that it names.");
    }
};

struct EntityType {
    static constexpr std::string_view noun = "entity type";
    Place place;
    Name id;
    Ref<EntityType> extends;
    Overrides own;

    Id<Parts> parts;

    static void describe(auto& self, auto& fields) {
        fields.attribute("id", self.id, "Its name.", required);
        fields.attribute("extends", self.extends, "A type whose components it starts from.");
        visit_fields(self.own, fields);
    }
};

} // namespace afterglow
