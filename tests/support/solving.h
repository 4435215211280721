#pragma once

#include "engine/solve/solve.h"
#include "tests/support/scene.h"

namespace afterglow::testing {

/// Solves the scene's stage, and fails the test unless the solution verifies and each finding's
/// script plays without a death to where the finding says.
[[nodiscard]] Verdict solved(const Content& content, const Stage& stage,
                             const Solving& how = {.steps = 2 * steps_per_second});
[[nodiscard]] Verdict solved(const Scene& scene, const std::vector<std::string_view>& gear = {});

[[nodiscard]] FindingList findings_of(const Verdict& verdict, Finding::Kind kind);

/// All that a verdict says, for comparing two.
[[nodiscard]] std::string summary_of(const Verdict& verdict);

} // namespace afterglow::testing
