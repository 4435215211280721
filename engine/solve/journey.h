#pragma once

#include "engine/solve/desk.h"
#include <deque>

namespace afterglow {

/// One way into a room, with all the facts that matter there.
struct Site {
    std::uint64_t key = 0;
    Origin origin;
    /// The room that the hero came from, if any, and the tile at which the survey starts.
    Id<Room> from;
    Point cell;
    int effort = 0;
    /// Null until it has been surveyed at that effort; `earlier` is then the one before.
    const Survey* survey = nullptr;
    const Survey* earlier = nullptr;
    /// Ways on that a recording shows.
    std::deque<Outcome> recorded{};
};

struct Way {
    static constexpr int goal = -1;

    int from = 0;
    int to = goal;
    const Outcome* outcome = nullptr;
    bool is_recorded = false;
};

/// A site, with all the facts that matter anywhere.
struct Stop {
    Site* site = nullptr;
    Perch gate = 0;
    Facts facts;
    bool is_explored = false;
    std::vector<Way> ways{};

    [[nodiscard]] Id<Room> room() const { return site->origin.arrival.room; }
};

/// The graph of a whole stage: every stop that its surveys lead to, from the start, which is first.
class Journey {
public:
    /// If it `stays`, other rooms than the first are explored only if that has no way to the goal.
    Journey(Desk& desk, bool stays);

    /// Adds the ways that these inputs take, which must reach the goal.
    void learn_from(const Inputs& recording);

    /// Builds the graph anew, surveying what it must, until the desk has `reserve` steps left.
    void explore(std::int64_t reserve);

    /// Has the chosen sites surveyed again with more effort, up to `most`. False if there are none.
    bool deepen(int most, const std::function<bool(const Stop&)>& is_chosen);

    [[nodiscard]] const std::vector<Stop>& stops() const { return stops_; }
    /// Whether every stop that was come to has been explored.
    [[nodiscard]] bool is_whole() const { return is_whole_; }
    [[nodiscard]] bool reaches_goal() const { return reaches_goal_; }

    /// For each stop and last for the goal, the way by which it is reached soonest, or null.
    [[nodiscard]] std::vector<const Way*> quickest_ways(const std::set<const Way*>& barred) const;

    /// For each stop, whether the goal is out of reach from it, as far as all is explored.
    [[nodiscard]] std::vector<bool> dead_ends() const;

private:
    /// Stops that wait for their sites to be surveyed.
    struct Batch {
        std::vector<int> stops;
        std::vector<Site*> sites;
    };

    /// Expands open stops until a batch is ready or none is left, with so many steps to spend.
    [[nodiscard]] Batch gather(std::int64_t steps, std::vector<int>& elsewhere);
    void reopen(std::vector<int>& indices);
    Site& site_at(const Origin& origin, Perch gate, Id<Room> from, Point cell);
    int stop_at(Site& site, Perch gate, Facts facts);
    void expand(int index);
    void follow(int index, const Outcome& outcome, bool is_recorded);
    /// The site and the gate. If the arrival is an outcome's, they are worked out only once.
    std::pair<Site*, Perch> enter(const Arrival& arrival, Id<Room> from, const Facts& facts,
                                  const Outcome* outcome);
    void look_ahead(const Stop& stop, std::size_t largest, std::vector<Site*>& batch);
    void survey_all(const std::vector<Site*>& sites, std::int64_t steps);
    [[nodiscard]] Site& first_site();

    Desk& desk_;
    const Lore& lore_;
    bool stays_;
    World start_;
    std::map<std::uint64_t, Site> sites_;
    std::map<std::pair<const Outcome*, std::uint64_t>, Perch> gates_;
    /// The rooms that have been walked out of in looking ahead.
    std::set<int> foreseen_;
    std::vector<Stop> stops_;
    std::unordered_map<std::uint64_t, int> stop_places_;
    /// Those with most progress first.
    std::set<std::pair<int, int>> open_;
    std::size_t bytes_ = 0;
    bool is_whole_ = true;
    bool reaches_goal_ = false;
};

} // namespace afterglow
