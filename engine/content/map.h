#pragma once

#include "engine/content/room.h"

namespace afterglow {

struct MapSlot {
    Ref<Room> room;
    Point corner;

    static void describe(auto& self, auto& fields) {
        fields.attribute("room", self.room, "The room.", required);
        fields.attribute("x", self.corner.x, "Its left edge, in tiles.", required);
        fields.attribute("y", self.corner.y, "Its top edge.", required);
    }
};

/// Rooms laid side by side. The hero passes between them wherever they touch.
struct Map {
    static constexpr std::string_view noun = "map";
    Place place;
    Name id;
    std::vector<MapSlot> slots;

    static void describe(auto& self, auto& fields) {
        fields.attribute("id", self.id, "Its name.", required);
        fields.child("place", self.slots, "A room, in the order of play.",
                     {.max = 4096, .required = true});
    }
};

enum class Mode : std::uint8_t { speedrun, training, campaign };

constexpr auto spellings(Mode /*tag*/) {
    return std::to_array<Spelling<Mode>>(
        {{"speedrun", Mode::speedrun}, {"training", Mode::training}, {"campaign", Mode::campaign}});
}

/// The way from a room's start to a goal on the same map.
struct Course {
    static constexpr std::string_view noun = "course";
    Place place;
    Name id;
    std::string name;
    Mode mode = Mode::speedrun;
    Ref<Room> start;
    std::vector<Ref<Gear>> gear;

    static void describe(auto& self, auto& fields) {
        fields.attribute("id", self.id, "Its name in files and in `--course`.", required);
        fields.attribute("name", self.name, "What the player is told.", cosmetic);
        fields.attribute(
            "mode", self.mode,
            "A speedrun is timed. The others have save slots, and a campaign has no rewind.");
        fields.attribute("start", self.start, "The room in which it begins.", required);
        fields.attribute("gear", self.gear, "What the hero sets out with.");
    }
};

} // namespace afterglow
