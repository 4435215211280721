#pragma once

#include "engine/solve/router.h"

namespace afterglow {

/// Something that a designer should know of, besides the verdict.
struct Finding {
    enum class Kind : std::uint8_t {
        softlock,    ///< The hero is sure to be stuck.
        suspect,     ///< No way on was found, but that is not proved.
        unreachable, ///< It is sure to be out of reach.
        unreached,   ///< No way to it was found.
        early,       ///< It can be reached before its `after` holds.
        waypoint,    ///< It could not be followed.
    };

    Kind kind = Kind::suspect;
    Id<Room> room;
    /// The middle of the hero or of a thing; none for a whole room.
    std::optional<Point> at;
    /// A sentence that says what and why.
    std::string what;
    /// From the start, for one that can be walked into.
    std::optional<Inputs> script{};
};

constexpr auto spellings(Finding::Kind /*tag*/) {
    using enum Finding::Kind;
    return std::to_array<Spelling<Finding::Kind>>({{"softlock", softlock},
                                                   {"suspect", suspect},
                                                   {"unreachable", unreachable},
                                                   {"unreached", unreached},
                                                   {"early", early},
                                                   {"waypoint", waypoint}});
}

using FindingList = std::vector<Finding>;

/// Places with no way out of a room, and ways after which the goal is lost.
void find_traps(Desk& desk, const Journey& journey, Router& router, FindingList& findings);

/// Rooms and things whose `after` need not hold.
void find_early(Desk& desk, const Journey& journey, Router& router, FindingList& findings);

/// The first waypoint of each room that could not be followed.
void find_lost_waypoints(Desk& desk, const Journey& journey, Router& router, FindingList& findings);

/// What no survey has come to, among `rooms` and their prizes.
[[nodiscard]] FindingList find_unreached(Desk& desk, const Journey& journey,
                                         std::span<const Id<Room>> rooms, std::set<Guid>& in_doubt);

} // namespace afterglow
