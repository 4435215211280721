#pragma once

#include "engine/content/content.h"
#include "engine/draw/draw_list.h"
#include "engine/world/world.h"

namespace afterglow {

/// Draws the backdrop's layers that go behind the room, or those that go in front, each with a
/// camera of its own. `view` is the part of the map that is seen.
void draw_backdrop(DrawList& list, const Content& content, const Backdrop& backdrop,
                   const Box& view, int clock, bool front);

/// How far the front plane's shadow falls from it.
constexpr Point front_shadow_offset{3, 5};

[[nodiscard]] Ink shadow_ink(const Content& content);

/// Whether it is sorted by depth with the actors, and so is no part of the Scenery.
[[nodiscard]] inline bool stands_among_actors(const Room& room, const Prop& prop) {
    return room.is_top_down() && !prop.flat && !prop.front;
}

void draw_prop(DrawList& list, const Content& content, const Room& room, const Prop& prop,
               int clock);

/// The tiles and props in a view of a map, across however many rooms it takes in.
class Scenery {
public:
    explicit Scenery(const Content& content) : content_{content} {}

    /// Gathers what `view` shows of the active room's map. Where there is no room, the nearest
    /// room's walls carry on.
    void look_at(const World& world, const Box& view);

    /// Adds what goes behind actors, or what goes in front, to the list's current layer.
    void draw(DrawList& list, int clock, bool front) const;

    /// Adds the front plane's tiles over their shadow, each in a layer of its own.
    void draw_front_plane(DrawList& list, int clock) const;

    [[nodiscard]] bool has_front_plane() const { return !front_.area().empty(); }
    [[nodiscard]] const std::vector<const Room*>& rooms() const { return rooms_; }

private:
    void gather(Point cell);
    void take_out(const Room& room, std::span<const TileChange> holes);
    void draw_gaps(DrawList& list, int clock) const;
    void draw_props(DrawList& list, int clock, bool front) const;

    const Content& content_;
    Box view_;
    std::vector<const Room*> rooms_;
    Grid<TileIndex> terrain_;
    /// Empty if no room in view has a front plane.
    Grid<TileIndex> front_;
    std::vector<Grid<TileIndex>> planes_;
    /// Cells of the map: those that are crumbling, and those that have and will be back.
    std::array<std::vector<Point>, 2> shaking_;
    std::vector<Point> gaps_;
    Box unveiled_;
};

} // namespace afterglow
