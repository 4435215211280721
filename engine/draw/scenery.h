#pragma once

#include "engine/content/content.h"
#include "engine/draw/draw_list.h"

namespace afterglow {

/// Draws the backdrop's layers that go behind the room, or those that go in front, each with a
/// camera of its own. `view` is the part of the map that is seen.
void draw_backdrop(DrawList& list, const Content& content, const Backdrop& backdrop,
                   const Box& view, int clock, bool front);

/// The tiles and props in a view of a map, across however many rooms it takes in.
class Scenery {
public:
    explicit Scenery(const Content& content) : content_{content} {}

    /// Gathers what `view` shows of the map that `room` is on. Where there is no room, the nearest
    /// room's walls carry on.
    void look_at(const Room& room, const Box& view);

    /// Adds what goes behind actors, or what goes in front, to the list's current layer.
    void draw(DrawList& list, int clock, bool front) const;

    [[nodiscard]] const std::vector<const Room*>& rooms() const { return rooms_; }

private:
    void gather(Point cell);
    void draw_props(DrawList& list, int clock, bool front) const;

    const Content& content_;
    Box view_;
    std::vector<const Room*> rooms_;
    Grid<TileIndex> terrain_;
    std::vector<Grid<TileIndex>> planes_;
};

} // namespace afterglow
