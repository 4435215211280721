#pragma once

#include "engine/content/backdrop.h"
#include "engine/content/ground.h"
#include "engine/content/parts.h"
#include "engine/content/tileset.h"

namespace afterglow {

constexpr int largest_room_tiles = 1024;
constexpr int most_entities_in_room = 30000;
constexpr int most_spawns_in_room = 256;
/// How far past its edge a room knows its neighbours' tiles.
constexpr int rim_tiles = 3;

/// Where something stands in a room.
struct Spot {
    Point cell;
    Point nudge;
    Side facing = Side::right;

    /// The middle of the bottom edge of something this wide. What is wider than a tile has its
    /// left end in the cell.
    [[nodiscard]] Point feet(int width) const {
        const int cells_wide = (width + tile_size - 1) / tile_size;
        return cell * tile_size + Point{cells_wide * tile_size / 2, tile_size} + nudge;
    }

    static void describe(auto& self, auto& fields) {
        constexpr Rule pixels{.min = -256, .max = 256};
        fields.attribute("x", self.cell.x, "Its column, from 0 at the left.", required);
        fields.attribute("y", self.cell.y, "The row that it stands in, from 0 at the top.",
                         required);
        fields.attribute("dx", self.nudge.x, "Pixels further right.", pixels);
        fields.attribute("dy", self.nudge.y, "Pixels further down.", pixels);
        fields.attribute("facing", self.facing, "The way that it faces.");
    }
};

/// An entity as its room's file places it.
struct Placement {
    Place place;
    Ref<EntityType> type;
    Name id;
    Spot spot;
    Plane plane = Plane::back;
    Condition after;
    Overrides own;

    Guid guid = 0;
    Id<Parts> parts; ///< Its type's, with its own on top.
    BodyPart body;   ///< A copy of that one.
    /// Its cell holds a tile that must be broken first.
    bool buried = false;

    [[nodiscard]] Point feet() const {
        return spot.feet(body.size.x) + Point{0, body.hangs ? body.size.y - tile_size : 0};
    }
    [[nodiscard]] Box box() const { return Box::standing_at(feet(), body.size); }

    static void describe(auto& self, auto& fields) {
        fields.attribute("type", self.type, "Its entity type.", required);
        fields.attribute("id", self.id, "Keeps its identity when it is moved. Unique in the room.");
        visit_fields(self.spot, fields);
        fields.attribute("plane", self.plane,
                         "In a room with a `<front>`, the plane that it is on.");
        fields.attribute("after", self.after,
                         "What should hold before the hero can touch it. The solver checks.",
                         cosmetic);
        visit_fields(self.own, fields);
    }
};

/// Decoration, which play never sees.
struct Prop {
    Ref<Sprite> sprite;
    Spot spot;
    int offset = 0;
    bool front = false;
    bool flat = false;

    static void describe(auto& self, auto& fields) {
        fields.attribute("sprite", self.sprite, "Its picture.", required);
        visit_fields(self.spot, fields);
        fields.attribute("offset", self.offset, "Added to its palette indices.",
                         {.min = 0, .max = palette_size - 1});
        fields.attribute("front", self.front, "Draws it in front of actors.");
        fields.attribute("flat", self.flat,
                         "In a top-down room, it lies on the ground and hides no one.");
    }
};

/// Words that hang in a room while the hero is near.
struct Hint {
    Place place;
    Spot spot;
    std::string text;
    Ref<Gear> needs;
    int reach = 96;

    static void describe(auto& self, auto& fields) {
        visit_fields(self.spot, fields);
        fields.attribute("text", self.text, "The words; {jump} names the player's own button.",
                         required);
        fields.attribute("needs", self.needs, "Gear without which it is not shown.");
        fields.attribute("reach", self.reach,
                         "How near the hero must be, in pixels to the side; up or down it is 80.",
                         {.min = 1});
    }
};

struct LetterGrid {
    Place place;
    TextLines rows;

    static void describe(auto& self, auto& fields) {
        fields.text(self.rows, "One character for each tile, and one line for each row.");
    }
};

/// A place on a room's route, for the solver where a search alone would not find the way.
struct Waypoint {
    Place place;
    Point cell;
    TextLines script;

    static void describe(auto& self, auto& fields) {
        fields.attribute("x", self.cell.x, "The column to stand in.", required);
        fields.attribute("y", self.cell.y, "The row.", required);
        fields.text(self.script, "An input script to play there, from a standstill.");
    }
};

enum class View : std::uint8_t { side, top_down };

constexpr auto spellings(View /*tag*/) {
    return std::to_array<Spelling<View>>({{"side", View::side}, {"top-down", View::top_down}});
}

struct Map;

struct Room {
    static constexpr std::string_view noun = "room";
    Place place;
    Name id;
    std::vector<Name> former_ids;
    std::string name;
    Ref<Tileset> tileset;
    Ref<Backdrop> backdrop;
    Ref<Mood> mood;
    View view = View::side;
    Condition after;
    LetterGrid tile_letters;
    std::optional<LetterGrid> front_letters;
    std::vector<LetterGrid> scenery_letters;
    std::vector<Placement> placements; ///< In order of GUID.
    std::vector<Prop> props;
    std::vector<Hint> hints;
    std::vector<Waypoint> waypoints;

    Grid<TileIndex> tiles;
    std::vector<Grid<TileIndex>> scenery;
    Grid<TileIndex> front_tiles;
    Ground back;
    Ground front;
    bool has_traits = false;
    bool has_buried = false;
    std::vector<Id<Room>> warps_to;
    Id<Map> map;
    Point origin; ///< In pixels on its map.
    std::vector<Id<Room>> neighbours;

    [[nodiscard]] bool is_top_down() const { return view == View::top_down; }
    [[nodiscard]] bool has_front() const { return !front_tiles.area().empty(); }
    [[nodiscard]] const Ground& ground(Plane plane) const {
        return plane == Plane::front && has_front() ? front : back;
    }
    /// The front plane has the back's tile wherever it has none of its own.
    [[nodiscard]] TileIndex tile_at(Plane plane, Point cell) const {
        const bool own =
            plane == Plane::front && front_tiles.area().contains(cell) && front_tiles[cell] != 0;
        return own ? front_tiles[cell] : tiles[cell];
    }

    /// In its own pixels.
    [[nodiscard]] Box bounds() const { return tiles.area().scaled(tile_size); }
    [[nodiscard]] Box bounds_on_map() const { return bounds().moved(origin); }

    static void describe(auto& self, auto& fields) {
        fields.attribute("id", self.id, "Its name in files.", required);
        fields.attribute("formerly", self.former_ids,
                         "Its earlier ids, oldest first, so that saves still find it.");
        fields.attribute("name", self.name, "What the player is told.", cosmetic);
        fields.attribute("tileset", self.tileset, "Its legend; by default the pack's.", cosmetic);
        fields.attribute("backdrop", self.backdrop, "By default the pack's.", cosmetic);
        fields.attribute("mood", self.mood, "The light in it.", cosmetic);
        fields.attribute("view", self.view, "Seen from the side, or from above with no gravity.");
        fields.attribute("after", self.after,
                         "What should hold before the hero can enter it. The solver checks.",
                         cosmetic);
        // Play depends on the ground, not on the letters that drew them.
        fields.child("tiles", self.tile_letters, "The terrain.",
                     {.required = true, .cosmetic = true});
        fields.child("front", self.front_letters,
                     "A second plane of the same size. Where it is empty it shares the terrain.",
                     cosmetic);
        fields.child("scenery", self.scenery_letters,
                     "A grid of the same size that is only drawn; the first is furthest back.",
                     {.max = 4, .cosmetic = true});
        fields.child("entity", self.placements, "Something that takes part in play.",
                     {.max = most_entities_in_room});
        fields.child("prop", self.props, "Decoration.", cosmetic);
        fields.child("hint", self.hints, "Words shown while the hero is near.", cosmetic);
        fields.child("waypoint", self.waypoints, "The solver goes to each in turn.",
                     {.max = 256, .cosmetic = true});
    }
};

} // namespace afterglow
