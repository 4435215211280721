#pragma once

#include "engine/save/save.h"

/// \file
/// A save as it stands in its file. Callers outside this folder want save.h.

namespace afterglow {

/// An entity that the content places or attaches, and that is no more. Whatever it has that is
/// neither this nor among the room's entities has been added since the save.
struct Destroyed {
    Guid guid = 0;

    static void describe(auto& self, auto& fields) {
        fields.attribute("guid", self.guid, "Its identity.", required);
    }
};

struct SavedRoom {
    Id<Room> room;
    std::vector<Entity> entities;
    std::vector<Destroyed> destroyed;
    TileChanges holes;

    static void describe(auto& self, auto& fields) {
        fields.attribute("id", self.room, "The room.", required);
        fields.child("entity", self.entities, "A dormant entity.", any_count);
        fields.child("destroyed", self.destroyed, "One that stays gone.", any_count);
        fields.child("hole", self.holes, "A tile that stays broken.", any_count);
    }
};

struct SavedGame {
    int version = save_format;
    std::uint64_t check = 0;
    World world;
    std::vector<Destroyed> destroyed;
    std::vector<SavedRoom> rooms;

    static void describe(auto& self, auto& fields) {
        fields.attribute("version", self.version, "The version of this format.",
                         {.min = 1, .max = save_format, .required = true});
        fields.attribute("check", self.check, "A hash of all that it holds.");
        fields.child("world", self.world, "The active room and the hero.", required);
        fields.child("destroyed", self.destroyed, "An entity of the active room that is gone.",
                     any_count);
        fields.child("room", self.rooms, "A room that has been left.", any_count);
    }
};

/// Makes a World that can be played of what was read, on the content as it is now.
[[nodiscard]] World restore(const Content& content, const Stage& stage, SavedGame saved);

} // namespace afterglow
