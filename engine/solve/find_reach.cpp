#include "engine/solve/findings.h"

#include "engine/bound/bound.h"
#include "engine/replay/fingerprint.h"
#include "engine/world/handle.h"

#include <fmt/core.h>

/// \file
/// What can be reached too soon, and what cannot be reached at all.

namespace afterglow {
namespace {

constexpr std::int64_t bound_steps_per_room = 1000000;

std::string words_for(const Placement& placement) {
    return placement.id.empty() ? spell(placement.type)
                                : fmt::format("{} {}", spell(placement.type), quote(placement.id));
}

Errand errand_to(const Content& content, Id<Room> room, const Placement& placement, Point near) {
    return {
        {{near.x, near.y, 1, 1}},
        [&content, &placement, room](const World& world, Footing& /*footing*/) {
            const Entity* entity = world.room == room ? resolve(world, {placement.guid}) : nullptr;
            return entity == nullptr
                       ? presence_of(content, world, room, placement.guid) == Presence::destroyed
                       : !content[placement.parts].pickup &&
                             world.hero.body.box.grown(2).overlaps(entity->body.box);
        }};
}

/// The rooms and prizes that the bound rules out.
const std::vector<std::uint64_t>& out_of_reach(Desk& desk) {
    const Lore& lore = desk.lore;
    const Content& content = lore.content;
    Hash key;
    key.add("out of reach").add(fingerprint_of(content, lore.stage));
    std::ranges::for_each(lore.rooms, [&](Id<Room> room) { key.add(lore[room].print); });
    desk.announce("bounding", lore.stage.room);
    return desk
        .recall(key.value(),
                [&](Page& page) {
                    const Bound bound =
                        bound_of(content, start_world(content, lore.stage), {.returns = true},
                                 bound_steps_per_room * std::ssize(lore.rooms));
                    page.steps = noted(bound.steps);
                    for (const Id<Room> room : lore.rooms) {
                        if (!bound.may_enter(room)) {
                            page.values.push_back(name_of(content[room]));
                        }
                        for (const Lore::RoomLore::Role& role : lore[room].roles) {
                            if ((role.parts & part::prize) != 0 && !bound.may_meet(role.guid)) {
                                page.values.push_back(role.guid);
                            }
                        }
                    }
                })
        .values;
}

} // namespace

void find_early(Desk& desk, const Journey& journey, Router& router, FindingList& findings) {
    const Content& content = desk.lore.content;
    std::set<const Condition*> broken;
    for (int index = 0; index < std::ssize(journey.stops()); ++index) {
        const Stop& stop = journey.stops()[index];
        const Room& room = content[stop.room()];
        const auto is_news = [&](const Condition& after) {
            return !holds_in(stop.facts, after) && !broken.contains(&after);
        };
        const bool is_entrance = stop.site->origin.lead_in.empty();
        if (const Trail* trail =
                is_entrance && is_news(room.after) ? router.route_to(index) : nullptr) {
            broken.insert(&room.after);
            findings.push_back(
                {Finding::Kind::early, stop.room(), trail->world.hero.body.box.centre(),
                 "the room can be entered before " + quote(room.after.text), trail->inputs});
        }
        for (const Lead& prize :
             stop.is_explored ? stop.site->survey->prizes : std::span<const Lead>{}) {
            const Placement& placement = *find_placement(room, prize.name);
            if (!is_news(placement.after)) {
                continue;
            }
            Errand errand = errand_to(content, stop.room(), placement, prize.end);
            errand.is_spoilt = [&](const World& world) {
                return presence_of(content, world, stop.room(), placement.guid) !=
                           Presence::destroyed &&
                       holds_in(facts_in(content, world, desk.lore.subjects()), placement.after);
            };
            if (const auto trail = router.route_to(index, prize, errand)) {
                broken.insert(&placement.after);
                findings.push_back({Finding::Kind::early, stop.room(), placement.box().centre(),
                                    fmt::format("the {} can be reached before {}",
                                                words_for(placement), quote(placement.after.text)),
                                    trail->inputs});
            }
        }
    }
}

void find_lost_waypoints(Desk& desk, const Journey& journey, Router& router,
                         FindingList& findings) {
    std::set<int> rooms;
    for (int index = 0; index < std::ssize(journey.stops()); ++index) {
        const Stop& stop = journey.stops()[index];
        const Survey* survey = stop.is_explored ? stop.site->survey : nullptr;
        if (survey == nullptr || !survey->origin.is_forward ||
            !rooms.insert(stop.room().index).second || !survey->attempt) {
            continue;
        }
        const std::vector<Waypoint>& waypoints = desk.lore.content[stop.room()].waypoints;
        const bool is_past = survey->attempt->name >= waypoints.size();
        const Waypoint& waypoint = is_past ? waypoints.back() : waypoints[survey->attempt->name];
        Finding finding{
            Finding::Kind::waypoint, stop.room(), waypoint.cell * tile_size + way_to_middle({}),
            is_past ? "no way on was found after the waypoint at " + waypoint.place.text()
                    : fmt::format("the waypoint at {} was not reached, or not survived",
                                  waypoint.place.text())};
        if (const Trail* trail = router.route_to(index)) {
            finding.script = trail->inputs;
            finding.script->insert(finding.script->end(), survey->attempt->script.begin(),
                                   survey->attempt->script.end());
        }
        findings.push_back(std::move(finding));
    }
}

FindingList find_unreached(Desk& desk, const Journey& journey, std::span<const Id<Room>> rooms,
                           std::set<Guid>& in_doubt) {
    const Content& content = desk.lore.content;
    std::set<std::uint64_t> reached;
    for (const Stop& stop : journey.stops()) {
        reached.insert(name_of(content[stop.room()]));
        for (const Lead& prize :
             stop.is_explored ? stop.site->survey->prizes : std::span<const Lead>{}) {
            reached.insert(prize.name);
        }
        for (const Way& way : stop.ways) { // a waypoint or a recording may take it in passing
            for (const Fact& change : way.outcome->changes) {
                reached.insert(change.guid);
            }
        }
    }
    FindingList findings;
    const std::vector<std::uint64_t>* ruled_out = nullptr;
    const auto add = [&](std::uint64_t name, Id<Room> room, std::optional<Point> at,
                         const std::string& what) {
        if (reached.contains(name)) {
            return;
        }
        ruled_out = ruled_out != nullptr ? ruled_out : &out_of_reach(desk);
        if (std::ranges::count(*ruled_out, name) > 0) {
            findings.push_back({Finding::Kind::unreachable, room, at, what + " is out of reach"});
        } else {
            findings.push_back(
                {Finding::Kind::unreached, room, at, "no way to " + what + " was found"});
            in_doubt.insert(name);
        }
    };
    for (const Id<Room> room : rooms) {
        add(name_of(content[room]), room, std::nullopt, "the room");
        for (const Lore::RoomLore::Role& role : desk.lore[room].roles) {
            if ((role.parts & part::prize) != 0) {
                add(role.guid, room, role.placement->box().centre(),
                    "the " + words_for(*role.placement));
            }
        }
    }
    return findings;
}

} // namespace afterglow
