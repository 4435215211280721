#pragma once

#include "engine/solve/survey.h"
#include <deque>

#include <set>

namespace afterglow {

/// What has been seen so far of a room from one origin: the places where the hero can stay, which
/// leads to which, and the ways on.
class Chart {
public:
    /// A perch, with the room's machinery in one state.
    struct Spot {
        Perch perch = 0;
        std::uint64_t circumstances = 0;
        /// The first state seen there, and the way to it.
        World world;
        Inputs route;
        /// Notes of the spots that lead here.
        std::set<std::uint64_t> feeders{};
        /// From here the hero can go on, or die.
        bool escapes = false;
    };

    Chart(const Lore& lore, const World& start, Survey& survey);

    /// Takes in one state. A note is a spot's place in the list, from 1: that which the hero was
    /// last at. False if there is no going on from the state.
    bool note(const World& world, std::uint64_t& last, const std::function<Inputs()>& route);

    /// Takes in each tick of a script from the start. Gives the World at its end.
    World digest(const Inputs& script, bool is_guided = false);

    void mark_escape(std::uint64_t note);
    /// 0 if the hero is at no spot that is known.
    [[nodiscard]] std::uint64_t find(const World& world, Footing& footing) const;
    [[nodiscard]] bool has_progressed(const World& world) const;
    [[nodiscard]] bool has_met(Guid guid) const { return met_.contains(guid); }
    [[nodiscard]] bool has_seen(Perch perch) const { return perches_.contains(perch); }
    /// Whether a way out of the room crosses this box.
    [[nodiscard]] bool has_left_by(const Box& box) const;

    [[nodiscard]] const std::deque<Spot>& spots() const { return spots_; }
    /// Goes up with each thing that is new.
    [[nodiscard]] int news() const { return news_; }
    [[nodiscard]] std::int64_t steps() const { return steps_; }
    [[nodiscard]] Footing& footing() { return footing_; }

private:
    void note_meetings(const World& world, const std::function<Inputs()>& route);
    void note_end(const World& world, const std::function<Inputs()>& route, bool is_guided);
    void note_progress(const World& world, const std::function<Inputs()>& route);
    void add(const World& world, Outcome outcome);

    const Lore& lore_;
    const World& start_;
    Survey& survey_;
    Facts facts_;
    std::uint64_t mark_;
    Footing footing_;
    std::deque<Spot> spots_;
    std::unordered_map<std::uint64_t, std::uint64_t> notes_;
    std::set<Perch> perches_;
    /// The roles that are there to be met, and those that have been.
    std::vector<Lore::RoomLore::Role> unmet_;
    std::set<Guid> met_;
    std::vector<Point> exits_;
    std::unordered_map<std::uint64_t, int> tries_;
    std::size_t bytes_ = 0;
    int news_ = 0;
    std::int64_t steps_ = 0;
};

} // namespace afterglow
