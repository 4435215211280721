#pragma once

#include "engine/content/sprite.h"

#include <map>

namespace afterglow {

struct GlyphRow {
    TextLines text;

    static void describe(auto& self, auto& fields) {
        fields.text(self.text, "The characters of one row of cells, in order.");
    }
};

/// A proportional pixel font. Each glyph is as wide as its pixels.
struct Font {
    static constexpr std::string_view noun = "font";
    Place place;
    Name id;
    ImageSource image;
    Point cell;
    int space = 4;
    std::vector<GlyphRow> rows;

    std::shared_ptr<const Sheet> sheet;
    std::map<char32_t, Box> glyphs;

    static void describe(auto& self, auto& fields) {
        fields.attribute("id", self.id, "Its name.", required);
        visit_fields(self.image, fields);
        fields.attribute("width", self.cell.x, "The width of a cell.", frame_size);
        fields.attribute("height", self.cell.y, "The height of a cell.", frame_size);
        fields.attribute("space", self.space, "The width of a space.", pixel_place);
        fields.child("row", self.rows, "One for each row of the picture.", required);
    }
};

/// A piece of interface text, in English.
struct Phrase {
    static constexpr std::string_view noun = "phrase";
    Place place;
    Name id;
    std::string text;

    static void describe(auto& self, auto& fields) {
        fields.attribute("id", self.id, "The name that the game asks for.", required);
        fields.attribute("text", self.text, "The words, with {name} where a value goes.", required);
    }
};

} // namespace afterglow
