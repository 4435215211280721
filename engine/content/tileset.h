#pragma once

#include "engine/content/shape.h"
#include "engine/content/sprite.h"
#include "engine/content/traits.h"

namespace afterglow {

/// How a tile's picture depends on its neighbours.
enum class Tiling : std::uint8_t {
    single, ///< One cell.
    strip,  ///< Four cells in a row: left end, middle, right end, alone.
    blob,   ///< Four by three: a nine-patch, then inner corners over two rare centres.
};

constexpr auto spellings(Tiling /*tag*/) {
    return std::to_array<Spelling<Tiling>>(
        {{"single", Tiling::single}, {"strip", Tiling::strip}, {"blob", Tiling::blob}});
}

/// The cells that one frame of one variant takes up.
constexpr Point cells_of(Tiling tiling) {
    if (tiling == Tiling::single) {
        return {1, 1};
    }
    return {4, tiling == Tiling::blob ? 3 : 1};
}

/// A tile's place among those of all tilesets. 0 is no tile.
using TileIndex = std::uint16_t;

/// One character of a room's legend.
struct Tile {
    Place place;
    std::string letter;
    Shape shape = Shape::empty;
    Tiling tiling = Tiling::single;
    std::vector<Point> variants;
    std::vector<Point> backing;
    std::string joins;
    int frames = 1;
    int ticks = 8;
    int offset = 0;
    int opacity = 100;
    bool front = false;
    Traits traits;
    TileIndex index = 0;

    std::shared_ptr<const Sheet> sheet;

    static void describe(auto& self, auto& fields) {
        constexpr Rule cell{.min = 0, .max = 255};
        fields.attribute("char", self.letter, "The one ASCII character that places it.", required);
        fields.attribute("shape", self.shape, "What it does in `<tiles>`.");
        fields.attribute("tiling", self.tiling, "How its picture follows its neighbours.");
        fields.attribute("at", self.variants, "The column,row of each variant's first cell.", cell);
        fields.attribute("backing", self.backing,
                         "For a slope, the column,row drawn for the solid tile behind it.", cell);
        fields.attribute("joins", self.joins, "Other characters that it shows no edge against.");
        fields.attribute("frames", self.frames, "Frames, side by side.", {.min = 1, .max = 256});
        fields.attribute("ticks", self.ticks, "How long each one shows.", {.min = 1});
        fields.attribute("offset", self.offset, "Added to its palette indices.", cell);
        fields.attribute("opacity", self.opacity, "Out of 100.", {.min = 0, .max = 100});
        fields.attribute("front", self.front, "Draws it in front of actors.");
        visit_fields(self.traits, fields);
    }
};

struct Tileset {
    static constexpr std::string_view noun = "tileset";
    static constexpr char empty_letter = '.';
    Place place;
    Name id;
    ImageSource image;
    std::vector<Tile> tiles;

    std::array<TileIndex, 128> by_letter{};

    static void describe(auto& self, auto& fields) {
        fields.attribute("id", self.id, "Its name.", required);
        visit_fields(self.image, fields);
        fields.child("tile", self.tiles, "A character of the legend; `.` is always empty.");
    }
};

} // namespace afterglow
