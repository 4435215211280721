#include "engine/draw/scenery.h"
#include "engine/draw/lettering.h"
#include "engine/world/rooms.h"

#include "engine/draw/sprites.h"
#include "engine/draw/tiling.h"

namespace afterglow {
namespace {

constexpr int shadow_alpha = 175;
/// Tiles of a secret passage round the hero that are seen through.
constexpr int unveiled_reach = 3;

int scaled(int pixels, Fixed share) {
    return static_cast<int>(std::int64_t{pixels} * share.raw >> Fixed::fraction_bits);
}

int tiles_away(const Room& room, Point cell) {
    const Box area = room.bounds_on_map().tiles();
    return std::max({area.x - cell.x, 0, cell.x - area.right() + 1}) +
           std::max({area.y - cell.y, 0, cell.y - area.bottom() + 1});
}

/// The first solid tile of the room's tileset.
TileIndex wall_of(const Content& content, const Room& room) {
    const Tileset& tileset = content[room.tileset];
    const auto wall = std::ranges::find(tileset.tiles, Shape::solid, &Tile::shape);
    return wall == tileset.tiles.end() ? 0 : tileset.by_letter.at(wall->letter.front());
}

} // namespace

void draw_backdrop(DrawList& list, const Content& content, const Backdrop& backdrop,
                   const Box& view, int clock, bool front) {
    for (const BackdropLayer& layer : backdrop.layers) {
        if (layer.front != front) {
            continue;
        }
        // Layers sink as the camera climbs, and never rise, which would show their lower edges.
        const int bottom = view.bottom() - screen_height;
        const Point camera{scaled(view.x, layer.parallax.x) - scaled(clock, layer.drift),
                           scaled(std::min(bottom, 0), layer.parallax.y) + view.y - bottom};
        list.begin_layer(front ? Depth::foreground : Depth::backdrop, camera);
        const Sprite& sprite = content[layer.sprite];
        Point at = layer.at;
        if (layer.repeat) {
            at.x = camera.x - wrap(camera.x - at.x, sprite.size.x);
        }
        do {
            draw_sprite(list, content, layer.sprite, at, {.age = clock});
            at.x += sprite.size.x;
        } while (layer.repeat && at.x - sprite.origin.x < camera.x + view.width);
        if (&layer == &backdrop.layers.front() && camera.y < 0) { // a view taller than the screen
            const Point corner = sprite.clips.front().corner;
            list.fill({camera.x, camera.y, view.width, -camera.y},
                      Ink::flat(sprite.sheet->pixels[corner] % palette_size));
        }
    }
}

Ink shadow_ink(const Content& content) {
    return Ink::flat(shadow_index(content), shadow_alpha);
}

void draw_prop(DrawList& list, const Content& content, const Room& room, const Prop& prop,
               int clock) {
    const Point at = prop.spot.feet(content[prop.sprite].size.x);
    const int age = clock + std::abs(at.x + at.y); // so that no two move in step
    draw_sprite(list, content, prop.sprite, at + room.origin,
                {.age = age, .facing = prop.spot.facing, .ink = Ink::shifted(prop.offset)});
}

void Scenery::look_at(const World& world, const Box& view) {
    const Room& room = content_[world.room];
    view_ = view;
    rooms_.assign(1, &room);
    if (room.map) {
        for (const MapSlot& slot : content_[room.map].slots) {
            const Room& other = content_[slot.room];
            if (&other != &room && other.bounds_on_map().overlaps(view.grown(tile_size))) {
                rooms_.push_back(&other);
            }
        }
    }
    const Box cells = view.tiles().grown(1);
    terrain_.reset(cells);
    front_.reset(std::ranges::any_of(rooms_, &Room::has_front) ? cells : Box{});
    for (const Room* each : rooms_) {
        planes_.resize(std::max(planes_.size(), each->scenery.size()));
    }
    for (Grid<TileIndex>& plane : planes_) {
        plane.reset(cells);
    }
    for_each_point(cells, [this](Point cell) { gather(cell); });
    gaps_.clear();
    for (const Room* each : rooms_) {
        take_out(*each, each == &room
                            ? world.holes
                            : lasting_holes(content_, world, content_.all<Room>().id_of(*each)));
    }
    shaking_ = {};
    for (const TileChange& crack : world.cracks) {
        shaking_.at(static_cast<int>(crack.plane)).push_back(crack.cell + tile_of(room.origin));
    }
    const Body& hero = world.hero.body;
    const Point cell = tile_of(hero.box.centre());
    const bool is_inside = traits_at(content_, room, world.holes, hero.plane, cell).secret;
    unveiled_ = is_inside
                    ? Box{cell.x, cell.y, 1, 1}.moved(tile_of(room.origin)).grown(unveiled_reach)
                    : Box{};
}

void Scenery::take_out(const Room& room, std::span<const TileChange> holes) {
    for (const TileChange& hole : holes) {
        const Point cell = hole.cell + tile_of(room.origin);
        if (Grid<TileIndex>& grid = hole.plane == Plane::back ? terrain_ : front_;
            grid.area().contains(cell)) {
            if (std::exchange(grid[cell], 0) != 0 && hole.ticks > 0) {
                gaps_.push_back(cell);
            }
        }
    }
}

void Scenery::gather(Point cell) {
    const auto away = [&](const Room* room) { return tiles_away(*room, cell); };
    const Room& room = **std::ranges::min_element(rooms_, {}, away);
    const Box& area = room.tiles.area();
    const Point local = cell - tile_of(room.origin);
    const bool inside = area.contains(local);
    const bool beside = local.x < 0 || local.x >= area.width;
    const TileIndex tile = room.tiles.nearest(local);
    if (beside && room.bounds().width < screen_width && !room.is_top_down()) {
        terrain_[cell] = wall_of(content_, room);
    } else if (inside || beside || room.is_top_down() ||
               content_.tiles[tile].shape == Shape::solid) {
        terrain_[cell] = tile;
    }
    if (room.has_front()) {
        front_[cell] = room.front_tiles.nearest(local);
    }
    for (std::size_t plane = 0; plane < room.scenery.size(); ++plane) {
        const TileIndex behind = room.scenery[plane].nearest(local);
        if (local.y >= 0 || room.is_top_down() || content_.tiles[behind].tiling == Tiling::blob) {
            planes_[plane][cell] = behind;
        }
    }
}

void Scenery::draw(DrawList& list, int clock, bool front) const {
    TilePass pass{view_.tiles(), clock, front};
    for (const Grid<TileIndex>& plane : planes_) {
        draw_tiles(list, content_.tiles, plane, pass);
    }
    draw_props(list, clock, front);
    if (!front) {
        draw_gaps(list, clock);
    }
    pass.shaking = shaking_.front();
    pass.unveiled = unveiled_;
    draw_tiles(list, content_.tiles, terrain_, pass);
}

/// The places of crumbled tiles, and the dark of a secret passage.
void Scenery::draw_gaps(DrawList& list, int clock) const {
    for (const Point cell : gaps_) {
        draw_sprite(list, content_, content_.theme().gap,
                    Box{cell.x, cell.y, 1, 1}.scaled(tile_size).centre(), {.age = clock});
    }
    for_each_point(unveiled_.clipped(terrain_.area()), [&](Point cell) {
        if (content_.tiles[terrain_[cell]].traits.secret) {
            list.fill(Box{cell.x, cell.y, 1, 1}.scaled(tile_size),
                      Ink::flat(shadow_index(content_)));
        }
    });
}

void Scenery::draw_front_plane(DrawList& list, int clock) const {
    for (const bool is_shadow : {true, false}) {
        list.begin_layer(Depth::foreground,
                         view_.corner() - (is_shadow ? front_shadow_offset : Point{}));
        for (const bool front : {false, true}) {
            draw_tiles(list, content_.tiles, front_,
                       {front_.area(), clock, front, shaking_.back(), unveiled_,
                        is_shadow ? std::optional{shadow_ink(content_)} : std::nullopt});
        }
    }
}

void Scenery::draw_props(DrawList& list, int clock, bool front) const {
    for (const Room* room : rooms_) {
        for (const Prop& prop : room->props) {
            if (prop.front == front && !stands_among_actors(*room, prop)) {
                draw_prop(list, content_, *room, prop, clock);
            }
        }
    }
}

} // namespace afterglow
