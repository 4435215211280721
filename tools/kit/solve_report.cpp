#include "tools/kit/solve_report.h"

#include <fmt/format.h>

namespace afterglow::kit {
namespace {

std::string reason_of(const Coverage& coverage) {
    switch (coverage.gap) {
    case Gap::none:
        return "complete";
    case Gap::budget:
        return "incomplete, as the budget ran out";
    case Gap::loose_things:
        return "incomplete, as loose things can be left in more places than were tried";
    case Gap::machinery:
        return "incomplete, as switches, doors or tiles can be left in more ways than were tried";
    default:
        return fmt::format("incomplete, as no way out of x={} y={} was found, nor a way in",
                           coverage.doubt.x, coverage.doubt.y);
    }
}

std::string line_of(const Content& content, const Coverage& coverage) {
    std::vector<std::string_view> gear;
    for (const Id<Gear> each : coverage.gear) {
        gear.emplace_back(content[each].id);
    }
    const std::string_view from = !coverage.from ? "start"
                                  : coverage.from == coverage.room
                                      ? "within"
                                      : std::string_view{content[coverage.from].id};
    return fmt::format("searched {} from={} gear={}: {}\n",
                       where(content, coverage.room, coverage.cell * tile_size), from,
                       gear.empty() ? "none" : fmt::format("{}", fmt::join(gear, ",")),
                       reason_of(coverage));
}

} // namespace

std::string where(const Content& content, Id<Room> room, std::optional<Point> pixel) {
    const std::string name = "room=" + spell(content[room].id);
    return pixel ? fmt::format("{} x={} y={}", name, tile_of(pixel->x), tile_of(pixel->y)) : name;
}

std::string coverage_lines(const Content& content, const Verdict& verdict) {
    std::string lines;
    for (const Coverage& coverage : verdict.coverage) {
        lines += line_of(content, coverage);
    }
    const auto traps = std::ranges::count_if(
        verdict.findings, [](const Finding& each) { return each.kind <= Finding::Kind::suspect; });
    const auto all = std::ssize(verdict.coverage);
    std::vector<std::string> gaps;
    if (const auto complete = std::ranges::count(verdict.coverage, Gap::none, &Coverage::gap);
        complete < all) {
        gaps.push_back(
            fmt::format("{} of {} entrances were not searched in full", all - complete, all));
    }
    if (const auto missing = std::ranges::count_if(verdict.coverage, &Coverage::misses_way);
        missing > 0) {
        gaps.push_back(fmt::format("from {} there may be a way on that was not found", missing));
    }
    if (std::ranges::count(verdict.findings, Finding::Kind::suspect, &Finding::kind) > 0) {
        gaps.emplace_back("a suspect is in doubt");
    }
    if (!verdict.is_whole) {
        gaps.emplace_back("the budget ran out before every entrance was come to");
    }
    if (!verdict.solution) {
        gaps.emplace_back("no way to the goal is known");
    }
    return lines + fmt::format("traps: {} found; the search was {}{}\n", traps,
                               gaps.empty() ? "complete" : "incomplete: ", fmt::join(gaps, "; "));
}

std::string verdict_line(const Content& content, const Verdict& verdict) {
    const std::string nearest = where(content, verdict.nearest.room, verdict.nearest.box.centre());
    if (verdict.proof != Proof::none) {
        return fmt::format("impossible ({}) nearest: {}",
                           verdict.proof == Proof::out_of_keys
                               ? "no order of spending keys opens the way"
                               : "the goal is out of reach",
                           nearest);
    }
    if (!verdict.solution) {
        return fmt::format("unknown steps={} nearest: {}", verdict.headway.steps, nearest);
    }
    return fmt::format("beatable ticks={} window={}", verdict.solution->inputs.size(),
                       verdict.timing.tightest().window);
}

std::string timing_lines(const Content& content, const Verdict& verdict) {
    std::string lines;
    const Press tightest = verdict.timing.tightest();
    if (tightest.at.room) {
        lines += fmt::format("tightest press: {}\n",
                             where(content, tightest.at.room, tightest.at.box.centre()));
    }
    if (verdict.par) {
        lines += fmt::format("par ticks={}\n", verdict.par->inputs.size());
    }
    return lines;
}

} // namespace afterglow::kit
