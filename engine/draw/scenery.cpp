#include "engine/draw/scenery.h"

#include "engine/draw/sprites.h"
#include "engine/draw/tiling.h"

namespace afterglow {
namespace {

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

void Scenery::look_at(const Room& room, const Box& view) {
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
    for (const Room* each : rooms_) {
        planes_.resize(std::max(planes_.size(), each->scenery.size()));
    }
    for (Grid<TileIndex>& plane : planes_) {
        plane.reset(cells);
    }
    for_each_point(cells, [this](Point cell) { gather(cell); });
}

void Scenery::gather(Point cell) {
    const auto away = [&](const Room* room) { return tiles_away(*room, cell); };
    const Room& room = **std::ranges::min_element(rooms_, {}, away);
    const Box& area = room.tiles.area();
    const Point local = cell - tile_of(room.origin);
    const bool inside = area.contains(local);
    const bool beside = local.x < 0 || local.x >= area.width;
    const TileIndex tile = room.tiles.nearest(local);
    if (beside && room.bounds().width < screen_width) {
        terrain_[cell] = wall_of(content_, room);
    } else if (inside || beside || content_.tiles[tile].shape == Shape::solid) {
        terrain_[cell] = tile;
    }
    for (std::size_t plane = 0; plane < room.scenery.size(); ++plane) {
        const TileIndex behind = room.scenery[plane].nearest(local);
        if (local.y >= 0 || content_.tiles[behind].tiling == Tiling::blob) {
            planes_[plane][cell] = behind;
        }
    }
}

void Scenery::draw(DrawList& list, int clock, bool front) const {
    const TilePass pass{view_.tiles(), clock, front};
    for (const Grid<TileIndex>& plane : planes_) {
        draw_tiles(list, content_.tiles, plane, pass);
    }
    draw_props(list, clock, front);
    draw_tiles(list, content_.tiles, terrain_, pass);
}

void Scenery::draw_props(DrawList& list, int clock, bool front) const {
    for (const Room* room : rooms_) {
        for (const Prop& prop : room->props) {
            if (prop.front == front) {
                const Point at = prop.spot.feet(content_[prop.sprite].size.x);
                const int age = clock + std::abs(at.x + at.y); // so that no two move in step
                draw_sprite(
                    list, content_, prop.sprite, at + room->origin,
                    {.age = age, .facing = prop.spot.facing, .ink = Ink::shifted(prop.offset)});
            }
        }
    }
}

} // namespace afterglow
