#include "tests/support/solving.h"

#include "engine/replay/run.h"
#include "tests/support/testing.h"

#include <fmt/core.h>

namespace afterglow::testing {

Verdict solved(const Content& content, const Stage& stage, const Solving& how) {
    Verdict verdict = solve(content, stage, how);
    for (const auto& replay : {verdict.solution, verdict.par}) {
        REQUIRE((!replay || verify(content, *replay).has_value()));
    }
    REQUIRE_FALSE((verdict.solution && verdict.proof != Proof::none));
    for (const Finding& finding : verdict.findings) {
        CAPTURE(finding.what);
        REQUIRE((finding.script || finding.kind != Finding::Kind::softlock));
        if (finding.script && finding.kind <= Finding::Kind::suspect) {
            const World world = play_through(content, stage, *finding.script).world();
            REQUIRE(world.deaths == 0);
            REQUIRE(world.room == finding.room);
            REQUIRE(world.hero.body.box.centre() == finding.at);
        }
    }
    return verdict;
}

Verdict solved(const Scene& scene, const std::vector<std::string_view>& gear) {
    return solved(scene.content,
                  with_gear(scene.content, stages_of(scene.content).front(), gear).value());
}

FindingList findings_of(const Verdict& verdict, Finding::Kind kind) {
    FindingList found = verdict.findings;
    std::erase_if(found, [&](const Finding& each) { return each.kind != kind; });
    return found;
}

std::string summary_of(const Verdict& verdict) {
    std::string text = fmt::format("proof {} window {}\n", static_cast<int>(verdict.proof),
                                   verdict.timing.tightest().window);
    for (const auto& replay : {verdict.solution, verdict.par}) {
        text += replay ? print_replay(*replay) : "none\n";
    }
    for (const Finding& finding : verdict.findings) {
        text += fmt::format("{} {}\n{}", spell(finding.kind), finding.what,
                            print_input_script(finding.script.value_or(Inputs{})));
    }
    for (const Coverage& each : verdict.coverage) {
        text += fmt::format("{} {} {}\n", each.room.index, spell(each.cell), spell(each.gap));
    }
    return text;
}

} // namespace afterglow::testing
