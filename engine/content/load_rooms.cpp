#include "engine/content/loading.h"

#include <fmt/core.h>

namespace afterglow {
namespace {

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
    const auto read_layer = [&](const LetterGrid& letters, std::string_view what) {
        Grid<TileIndex> grid = read_grid(loading, letters, tileset);
        if (const Box found = grid.area(); !found.empty() && found != area) {
            loading.faults.error(letters.place,
                                 fmt::format("the {} is {}x{} tiles; expected {}x{}, like <tiles>",
                                             what, found.width, found.height, area.width,
                                             area.height));
        }
        return grid;
    };
    for (const LetterGrid& letters : room.scenery_letters) {
        room.scenery.push_back(read_layer(letters, "scenery"));
    }
    if (room.front_letters) {
        room.front_tiles = read_layer(*room.front_letters, "front plane");
    }
    const auto check_inside = [&](Point cell, const Place& place) {
        if (!area.contains(cell)) {
            loading.faults.error(place,
                                 fmt::format("x={} y={} is outside the room; expected x from 0 to "
                                             "{} and y from 0 to {}, in tiles",
                                             cell.x, cell.y, area.width - 1, area.height - 1));
        }
    };
    for (const Waypoint& waypoint : room.waypoints) {
        check_inside(waypoint.cell, waypoint.place);
    }
    for (const Placement& placement : room.placements) {
        check_inside(placement.spot.cell, placement.place);
        const auto& marker = loading.content[placement.parts].marker;
        if (!room.front_letters && (placement.plane == Plane::front || marker)) {
            loading.faults.error(
                placement.place,
                "the room has only one plane; expected a <front> grid beside <tiles>");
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

} // namespace

void build_rooms(Loading& loading) {
    Content& content = loading.content;
    for (const Tileset& tileset : content.all<Tileset>()) {
        for (const Tile& tile : tileset.tiles) { // they have been linked since they were copied
            if (tile.index != 0) {
                content.tiles[tile.index].traits = tile.traits;
            }
        }
    }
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
            lay_ground(content, room);
        }
    }
}

} // namespace afterglow
