#pragma once

#include "engine/bound/patch.h"
#include "engine/world/hero.h"

#include <deque>
#include <map>
#include <memory>

namespace afterglow {

/// Every place that the hero's corner may come to, given powers and furniture that only ever grow.
class Reach {
public:
    /// If `stays`, the hero is not followed out of the first room.
    Reach(const Content& content, const Powers& powers, bool stays);

    /// What is known of a room that the hero may enter.
    struct Visit {
        std::shared_ptr<const Layout> layout;
        Bitmap touched;
    };

    /// A room's places wait until it has been furnished.
    void furnish(Id<Room> room, const Furniture& furniture, std::span<const TileChange> holes);

    /// Lets the hero set out from where, and as fast as, this one is.
    void start(Id<Room> room, const Hero& hero);

    /// Follows the hero as far as can be, or for so many `steps`. False if nothing was new.
    bool spread(std::int64_t steps);

    /// By the index of the room. One with no layout waits to be furnished.
    [[nodiscard]] const std::map<int, Visit>& visits() const { return visits_; }
    [[nodiscard]] bool touches(Id<Room> room, const Box& box) const;
    [[nodiscard]] bool may_die() const { return may_die_; }
    [[nodiscard]] bool may_leave() const { return may_leave_; }
    [[nodiscard]] bool is_too_fast() const { return is_too_fast_; }
    /// Whether going on would take more memory than a bound may.
    [[nodiscard]] bool is_too_large() const;
    /// Its work so far, in what as many steps of a search would take.
    [[nodiscard]] std::int64_t steps() const { return steps_; }

private:
    struct Key {
        int room = 0;
        int x = 0;
        int y = 0;
        int flight = 0;

        // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy misreads the comparison with 0
        friend auto operator<=>(const Key&, const Key&) = default;
    };

    /// The places of one chunk from which one flight has started, and those not yet followed.
    struct Starts {
        std::array<std::uint64_t, Layout::chunk> all{};
        std::array<std::uint64_t, Layout::chunk> waiting{};
        bool is_queued = false;
    };

    int id_of(const Flight& flight);
    void sow(Id<Room> room, const Flight& flight, const Patch& places);
    void launch(Id<Room> room, const Flight& flight, const Patch& places);
    void hand_over(Id<Room> room, Id<Room> next, Flight flight, Patch places);
    void redo(Id<Room> room);
    void follow(const Key& key);
    void fly(Id<Room> room, Flight flight, Patch places);
    void look_round(Id<Room> room, const Flight& flight, const Patch& trail);
    void go_on(Id<Room> room, const Flight& flight, const Patch& places);
    void take_off(Id<Room> room, const Flight& flight, const Patch& places);
    void quicken(Id<Room> room, const Flight& flight, const Patch& footholds);
    [[nodiscard]] Flight jump_from(Id<Room> room, Fixed rise, Fixed pace) const;
    /// Those of `room` from which the hero's middle is in the other.
    [[nodiscard]] Box places_in(Id<Room> other, Id<Room> room) const;
    [[nodiscard]] const std::vector<Stride>& strides(const Flight& flight);

    const Content* content_;
    Powers powers_;
    bool stays_;
    std::map<int, Visit> visits_;
    std::map<Flight, int> flight_ids_;
    std::vector<Flight> flights_;
    /// For each of those, the ones that outdo it.
    std::vector<std::vector<int>> betters_;
    std::map<Flight, std::vector<Stride>> strides_;
    std::map<Key, Starts> starts_;
    std::deque<Key> queue_;
    /// By room: a pace that the hero may still have after landing there.
    std::map<int, Fixed> paces_;
    bool may_die_ = false;
    bool may_leave_ = false;
    bool is_too_fast_ = false;
    std::size_t layout_bytes_ = 0;
    std::int64_t steps_ = 0;
};

} // namespace afterglow
