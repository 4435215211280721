#pragma once

#include "engine/solve/journey.h"
#include "engine/solve/window.h"

namespace afterglow {

/// What a route is for.
enum class Purpose : std::uint8_t {
    showing,   ///< Any will do.
    forgiving, ///< It should ask as little of a player as can be.
    racing,    ///< It should be quick.
};

/// Joins the ways of a journey, each found from a state of its own, into inputs that really play
/// from the start.
class Router {
public:
    Router(Desk& desk, const Journey& journey, Purpose purpose);

    /// To a stop, or with `Way::goal` to the goal. Null if no way there could be played. It holds
    /// until the next call.
    const Trail* route_to(int stop);

    /// To a stop, and then on to where one of its survey's leads ends.
    std::optional<Trail> route_to(int stop, const Lead& lead, const Errand& errand);

private:
    /// An errand, and a script that does it from the start of a survey.
    struct Task {
        std::uint64_t key = 0;
        Errand errand;
        const Origin* origin = nullptr;
        const Inputs* script = nullptr;
        bool is_guided = false;
        /// The print of the room that it ends in.
        std::uint64_t beyond = 0;
    };

    [[nodiscard]] Task task_of(const Way& way) const;
    bool carry_out(Trail& trail, const Task& task);
    [[nodiscard]] Findings work_out(const World& world, const Task& task) const;

    Desk& desk_;
    const Journey& journey_;
    Purpose purpose_;
    std::set<const Way*> barred_;
    std::vector<const Way*> ways_;
    /// By stop, for those that have been played to: the World there, and the last leg.
    std::map<int, Trail> legs_;
    std::optional<Trail> whole_;
};

/// The presses of a whole run, measured room by room.
[[nodiscard]] Timing time_run(Desk& desk, const Inputs& inputs);

} // namespace afterglow
