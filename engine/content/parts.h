#pragma once

#include "engine/content/gear.h"
#include "engine/content/sprite.h"

/// \file
/// The components that entity types are built from. They never change in play; what does is in
/// world/entity.h.

namespace afterglow {

struct BodyPart {
    Point size{tile_size, tile_size};

    static void describe(auto& self, auto& fields) {
        constexpr Rule pixels{.min = 1, .max = 1024};
        fields.attribute("width", self.size.x, "In pixels.", pixels);
        fields.attribute("height", self.size.y, "In pixels.", pixels);
    }
};

struct LookPart {
    Ref<Sprite> sprite;
    int offset = 0;

    static void describe(auto& self, auto& fields) {
        fields.attribute("sprite", self.sprite, "Drawn with its origin at the feet.", required);
        fields.attribute("offset", self.offset, "Added to its palette indices.",
                         {.min = 0, .max = palette_size - 1});
    }
};

struct WeightPart {
    Fixed gravity = Fixed{1} / 4;
    Fixed fall_speed = 6;

    static void describe(auto& self, auto& fields) {
        constexpr Rule speed{.min = 0, .max = 64};
        fields.attribute("gravity", self.gravity, "Downward acceleration.", speed);
        fields.attribute("fall-speed", self.fall_speed, "Top falling speed.", speed);
    }
};

struct PatrolPart {
    Fixed speed = 1;
    bool minds_ledges = true;
    Fixed hop_speed;
    int hop_ticks = 120;
    int hop_phase = 0;

    static void describe(auto& self, auto& fields) {
        constexpr Rule velocity{.min = 0, .max = 64};
        fields.attribute("speed", self.speed, "Pixels a tick.", velocity);
        fields.attribute("minds-ledges", self.minds_ledges, "Turns round at a ledge too.");
        fields.attribute("hop-speed", self.hop_speed, "Upward speed of a hop; 0 for none.",
                         velocity);
        fields.attribute("hop-ticks", self.hop_ticks, "Ticks from hop to hop.", {.min = 1});
        fields.attribute("hop-phase", self.hop_phase, "Ticks of that already gone.", {.min = 0});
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
    }
};

struct PickupPart {
    Ref<Gear> gear;
    int gems = 0;

    static void describe(auto& self, auto& fields) {
        fields.attribute("gear", self.gear, "The gear that it gives.");
        fields.attribute("gems", self.gems, "The gems that it gives.", {.min = 0, .max = 1000});
    }
};

/// A component that only has to be there.
struct MarkPart {
    static void describe(auto& /*self*/, auto& /*fields*/) {}
};

struct Parts {
    BodyPart body;
    std::optional<WeightPart> weight;
    std::optional<PatrolPart> patrol;
    std::optional<MarkPart> hazard;
    std::optional<MarkPart> start;
    std::optional<MarkPart> checkpoint;
    std::optional<MarkPart> goal;
    std::optional<PlatformPart> platform;
    std::optional<PickupPart> pickup;
    std::optional<LookPart> look;

    /// Whether it is kept as it was when its room is left or the hero dies. Everything else
    /// starts afresh, so each try at a room has the same timing.
    [[nodiscard]] bool persists() const { return pickup || checkpoint; }

    static void describe(auto& self, auto& fields) {
        fields.child("body", self.body, "The box that collides and is touched.");
        fields.child("look", self.look, "How it is drawn.", cosmetic);
        fields.child("weight", self.weight, "It falls, collides and rides platforms.");
        fields.child("patrol", self.patrol, "It walks, turns at walls and may hop. Needs weight.");
        fields.child("platform", self.platform, "It travels there and back, and carries riders.");
        fields.child("hazard", self.hazard, "Touching it kills.");
        fields.child("pickup", self.pickup, "Touching it takes it, for good.");
        fields.child("start", self.start, "Play begins here.");
        fields.child("checkpoint", self.checkpoint, "Once touched, the hero returns here.");
        fields.child("goal", self.goal, "Touching it ends the run.");
    }
};

struct EntityType {
    static constexpr std::string_view noun = "entity type";
    Place place;
    Name id;
    Ref<EntityType> extends;
    Parts parts;
    XmlElement own_parts;

    static void describe(auto& self, auto& fields) {
        fields.attribute("id", self.id, "Its name.", required);
        fields.attribute("extends", self.extends, "A type whose components it starts from.");
        fields.overlay(self.parts, self.own_parts);
    }
};

} // namespace afterglow
