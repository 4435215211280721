#include "engine/content/loading.h"

#include <fmt/core.h>

namespace afterglow {
namespace {

bool check_inside(Loading& loading, const Sheet* sheet, const Box& area, const Place& place) {
    if (sheet == nullptr) {
        return false;
    }
    const Box& whole = sheet->pixels.area();
    if (area.clipped(whole) != area) {
        loading.faults.error(place,
                             fmt::format("this reaches to pixel {},{}, but the image is only {}x{}",
                                         area.right(), area.bottom(), whole.width, whole.height));
        return false;
    }
    return true;
}

std::vector<Colour> read_colours(Loading& loading, const Ramp& ramp) {
    std::vector<Colour> colours;
    for (const TextLine& line : ramp.text) {
        for (const std::string_view word : words_of(line.text)) {
            if (const auto parsed = parse_value(word, colours.emplace_back(), {}); !parsed) {
                loading.faults.error(ramp.place.at(line.line),
                                     fmt::format("bad colour {}{}", quote(word), parsed.error()));
            }
        }
    }
    return colours;
}

/// A ramp recolours the one that has its id in a pack beneath, or else goes on the end.
void add_ramp(Loading& loading, Ramp ramp) {
    std::vector<Colour>& palette = loading.content.palette;
    const std::vector<Colour> colours = read_colours(loading, ramp);
    const Id<Ramp> old = loading.content.all<Ramp>().find(ramp.id);
    ramp.first = old ? loading.content[old].first : static_cast<int>(palette.size());
    ramp.count = static_cast<int>(colours.size());
    if (colours.empty()) {
        loading.faults.error(ramp.place, "the ramp is empty; expected colours such as #ffb02e");
    } else if (old && ramp.count != loading.content[old].count) {
        loading.faults.error(ramp.place,
                             fmt::format("ramp {} has {} colours; expected {}, like the one at {}",
                                         quote(ramp.id), ramp.count, loading.content[old].count,
                                         loading.content[old].place.text()));
    } else if (ramp.first + ramp.count > palette_size) {
        loading.faults.error(
            ramp.place, fmt::format("the palette passes the limit of {} colours", palette_size));
    } else {
        palette.resize(std::max<std::size_t>(palette.size(), ramp.first + ramp.count));
        std::ranges::copy(colours, palette.begin() + ramp.first);
        loading.define(std::move(ramp));
    }
}

/// The cell, less the empty columns at its right.
Box trim_glyph(const Sheet& sheet, const Box& cell) {
    Box glyph{cell.x, cell.y, 1, cell.height};
    for_each_point(cell, [&](Point at) {
        if (sheet.pixels[at] != Sheet::transparent) {
            glyph.width = std::max(glyph.width, at.x - cell.x + 1);
        }
    });
    return glyph;
}

void check_anatomy(Loading& loading, Sprite& sprite, const Clip& clip) {
    sprite.plays |= !clip.boxes.empty() || !clip.points.empty();
    for (const FrameBox& box : clip.boxes) {
        const Box area = box.area.moved(Point{} - sprite.origin);
        sprite.reach = std::max({sprite.reach, -area.x, -area.y, area.right(), area.bottom()});
        if (std::ranges::any_of(box.frames, [&](int frame) { return frame >= clip.frames; })) {
            loading.faults.error(box.place,
                                 fmt::format("bad value frames={}; expected frames from 0 to {}",
                                             quote(spell(box.frames)), clip.frames - 1));
        }
    }
    for (const FramePoint& point : clip.points) {
        if (point.at.size() != 1 && std::ssize(point.at) != clip.frames) {
            loading.faults.error(point.place,
                                 fmt::format("the point has {} places; expected 1, or one for each "
                                             "of the {} frames",
                                             point.at.size(), clip.frames));
        }
    }
}

void check_traits(Loading& loading, const Tile& tile) {
    const auto forbid = [&](bool wrong, const char* why) {
        if (wrong) {
            loading.faults.error(tile.place, why);
        }
    };
    const Traits& traits = tile.traits;
    forbid(tile.shape == Shape::solid &&
               (traits.grip != Grip::none || traits.water || traits.secret),
           R"(nothing gets inside a solid tile, so it takes no "grip", "water" or "secret")");
    forbid(traits.breaks == Breaks::never && (traits.lasting || !traits.loot.name.empty()),
           R"("loot" and "lasting" are for a tile that breaks; expected "breaks" beside them)");
}

void add_tile(Loading& loading, Tileset& tileset, Tile& tile) {
    const char letter = tile.letter.size() == 1 ? tile.letter.front() : ' ';
    if (letter <= ' ' || letter > '~' || letter == Tileset::empty_letter ||
        tileset.by_letter.at(letter) != 0) {
        loading.faults.error(tile.place,
                             fmt::format("bad value char={}; expected one ASCII character that is "
                                         "not \".\", a space or another tile's",
                                         quote(tile.letter)));
        return;
    }
    check_traits(loading, tile);
    const Point cells = cells_of(tile.tiling);
    for (const Point at : tile.variants) {
        const Box area{at.x, at.y, cells.x * tile.frames, cells.y};
        check_inside(loading, tile.sheet.get(), area.scaled(tile_size), tile.place);
    }
    for (const Point at : tile.backing) {
        check_inside(loading, tile.sheet.get(), Box{at.x, at.y, 1, 1}.scaled(tile_size),
                     tile.place);
    }
    std::vector<Tile>& tiles = loading.content.tiles;
    if (tiles.size() > UINT16_MAX) {
        loading.faults.error(tile.place, "the pack passes the limit of 65535 kinds of tile");
        return;
    }
    tile.index = tileset.by_letter.at(letter) = static_cast<TileIndex>(tiles.size());
    tiles.push_back(tile);
}

} // namespace

void read_palette(Loading& loading, const XmlElement& element, const Path& /*folder*/) {
    PaletteFile file;
    read_fields(element, file, loading.faults);
    for (Ramp& ramp : file.ramps) {
        add_ramp(loading, std::move(ramp));
    }
}

void read_sheet(Loading& loading, const XmlElement& element, const Path& folder) {
    SheetFile file;
    read_fields(element, file, loading.faults);
    const auto sheet = load_sheet(loading, file.image, file.place, folder);
    for (Sprite& sprite : file.sprites) {
        sprite.sheet = sheet;
        sprite.origin.x = sprite.origin.x == Sprite::unset ? sprite.size.x / 2 : sprite.origin.x;
        sprite.origin.y = sprite.origin.y == Sprite::unset ? sprite.size.y : sprite.origin.y;
        for (const Clip& clip : sprite.clips) {
            const Box area{clip.corner.x, clip.corner.y, sprite.size.x * clip.frames,
                           sprite.size.y};
            check_inside(loading, sheet.get(), area, clip.place);
            check_anatomy(loading, sprite, clip);
            loading.is_first(fmt::format("clip {} of {}", quote(clip.id), quote(sprite.id)),
                             clip.place);
        }
        loading.define(std::move(sprite));
    }
}

void read_font(Loading& loading, const XmlElement& element, const Path& folder) {
    Font font;
    read_fields(element, font, loading.faults);
    font.sheet = load_sheet(loading, font.image, font.place, folder);
    Box cell{0, 0, font.cell.x, font.cell.y};
    for (const GlyphRow& row : font.rows) {
        for (const TextLine& line : row.text) {
            for (const char32_t letter : letters_of(line.text)) {
                if (!check_inside(loading, font.sheet.get(), cell, font.place.at(line.line))) {
                    break;
                }
                font.glyphs[letter] = trim_glyph(*font.sheet, cell);
                cell.x += cell.width;
            }
        }
        cell = {0, cell.bottom(), cell.width, cell.height};
    }
    loading.define(std::move(font));
}

void read_tileset(Loading& loading, const XmlElement& element, const Path& folder) {
    Tileset tileset;
    read_fields(element, tileset, loading.faults);
    const auto sheet = load_sheet(loading, tileset.image, tileset.place, folder);
    for (Tile& tile : tileset.tiles) {
        tile.sheet = sheet;
        add_tile(loading, tileset, tile);
    }
    loading.define(std::move(tileset));
}

} // namespace afterglow
