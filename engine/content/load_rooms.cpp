#include "engine/content/loading.h"

#include <fmt/core.h>

namespace afterglow {
namespace {

/// How far past its edge a room knows its neighbours' tiles.
constexpr int rim_tiles = 3;

std::size_t usual_width(const std::vector<std::u32string>& rows) {
    std::map<std::size_t, int> votes;
    std::size_t usual = rows.front().size();
    for (const std::u32string& row : rows) {
        if (++votes[row.size()] > votes[usual]) {
            usual = row.size();
        }
    }
    return usual;
}

void read_row(Loading& loading, const Tileset& tileset, const std::u32string& row, int y,
              const Place& place, Grid<TileIndex>& tiles) {
    std::u32string reported;
    for (int x = 0; x < std::min(static_cast<int>(row.size()), tiles.area().width); ++x) {
        const char32_t letter = row[x];
        const TileIndex tile = letter < tileset.by_letter.size() ? tileset.by_letter.at(letter) : 0;
        tiles[{x, y}] = tile;
        if (tile != 0 || letter == Tileset::empty_letter ||
            reported.find(letter) < reported.size()) {
            continue;
        }
        reported += letter;
        std::string legend(1, Tileset::empty_letter);
        for (const Tile& known : tileset.tiles) {
            legend += " " + known.letter;
        }
        loading.faults.error(place,
                             fmt::format("no tile {} (at x={}) in tileset {}; expected one "
                                         "of {}",
                                         quote(utf8_of(letter)), x, quote(tileset.id), legend));
    }
}

/// Empty if the grid has no usable size.
Grid<TileIndex> read_grid(Loading& loading, const LetterGrid& grid, const Tileset& tileset) {
    if (grid.rows.empty()) {
        if (grid.place.file) {
            loading.faults.error(grid.place, "the grid is empty; expected rows such as ..##..");
        }
        return {};
    }
    std::vector<std::u32string> rows;
    for (const TextLine& row : grid.rows) {
        rows.push_back(letters_of(row.text));
    }
    const std::size_t width = usual_width(rows);
    if (std::max(width, rows.size()) > largest_room_tiles) {
        loading.faults.error(grid.place,
                             fmt::format("the grid is {}x{} tiles, over the limit of {} each way",
                                         width, rows.size(), largest_room_tiles));
        return {};
    }
    Grid<TileIndex> tiles{{0, 0, static_cast<int>(width), static_cast<int>(rows.size())}};
    for (int y = 0; y < tiles.area().height; ++y) {
        const Place place = grid.place.at(grid.rows[y].line);
        if (rows[y].size() != width) {
            loading.faults.error(place, fmt::format("this row is {} tiles wide; expected {}, like "
                                                    "the others",
                                                    rows[y].size(), width));
        }
        read_row(loading, tileset, rows[y], y, place, tiles);
    }
    return tiles;
}

void read_grids(Loading& loading, Room& room) {
    const Tileset& tileset = loading.content[room.tileset];
    room.tiles = read_grid(loading, room.tile_letters, tileset);
    const Box& area = room.tiles.area();
    if (area.empty()) {
        return;
    }
    for (const LetterGrid& letters : room.scenery_letters) {
        const Box found = room.scenery.emplace_back(read_grid(loading, letters, tileset)).area();
        if (!found.empty() && found != area) {
            loading.faults.error(
                letters.place,
                fmt::format("the scenery is {}x{} tiles; expected {}x{}, like <tiles>", found.width,
                            found.height, area.width, area.height));
        }
    }
    for (const Placement& placement : room.placements) {
        if (const Point cell = placement.spot.cell; !area.contains(cell)) {
            loading.faults.error(placement.place,
                                 fmt::format("x={} y={} is outside the room; expected x from 0 to "
                                             "{} and y from 0 to {}, in tiles",
                                             cell.x, cell.y, area.width - 1, area.height - 1));
        }
    }
}

void lay_out(Loading& loading, const Map& map) {
    Content& content = loading.content;
    Catalog<Room>& rooms = content.all<Room>();
    std::vector<Id<Room>> placed;
    for (const MapSlot& slot : map.slots) {
        if (!slot.room) {
            continue;
        }
        Room& room = rooms[slot.room];
        if (room.map) {
            loading.faults.error(slot.room.place,
                                 fmt::format("room {} is already on map {}; a room has one place",
                                             quote(room.id), quote(content[room.map].id)));
            continue;
        }
        room.map = content.all<Map>().id_of(map);
        room.origin = slot.corner * tile_size;
        for (const Id<Room> id : placed) {
            const Box other = rooms[id].bounds_on_map();
            if (!room.bounds().empty() && !other.empty() && room.bounds_on_map().overlaps(other)) {
                loading.faults.error(
                    slot.room.place,
                    fmt::format("room {} overlaps room {}, which covers x {} to {} "
                                "and y {} to {}",
                                quote(room.id), quote(rooms[id].id), other.tiles().x,
                                other.tiles().right() - 1, other.tiles().y,
                                other.tiles().bottom() - 1));
            } else if (room.bounds_on_map().grown(rim_tiles * tile_size).overlaps(other)) {
                room.neighbours.push_back(id);
                rooms[id].neighbours.push_back(slot.room);
            }
        }
        placed.push_back(slot.room);
    }
}

Shape shape_at(const Content& content, const Room& room, Point cell) {
    const Box& area = room.tiles.area();
    if (area.contains(cell)) {
        return content.tiles[room.tiles[cell]].shape;
    }
    for (const Id<Room> id : room.neighbours) {
        const Room& other = content[id];
        const Point there = cell + tile_of(room.origin - other.origin);
        if (other.tiles.area().contains(there)) {
            return content.tiles[other.tiles[there]].shape;
        }
    }
    if (cell.x < 0 || cell.x >= area.width) {
        return Shape::edge;
    }
    const Shape top = content.tiles[room.tiles[{cell.x, 0}]].shape;
    return cell.y < 0 && (top == Shape::solid || is_ceiling_slope(top)) ? Shape::edge
                                                                        : Shape::empty;
}

} // namespace

void build_rooms(Loading& loading) {
    Content& content = loading.content;
    for (Room& room : content.all<Room>()) {
        if (room.tileset.name.empty()) {
            room.tileset = content.manifest.tileset;
        }
        if (room.backdrop.name.empty()) {
            room.backdrop = content.manifest.backdrop;
        }
        if (room.tileset) {
            read_grids(loading, room);
        }
    }
    for (const Map& map : content.all<Map>()) {
        lay_out(loading, map);
    }
    for (Room& room : content.all<Room>()) {
        if (!room.tiles.area().empty()) {
            room.shapes = Grid<Shape>{room.tiles.area().grown(rim_tiles)};
            for_each_point(room.shapes.area(),
                           [&](Point cell) { room.shapes[cell] = shape_at(content, room, cell); });
        }
    }
}

} // namespace afterglow
