#pragma once

#include "engine/world/stage.h"

namespace afterglow::testing {

/// A course of three short rooms that between them hold every bundled enemy, pickup and chest,
/// for a hero with all the gear that there is.
[[nodiscard]] std::string menagerie_xml();

} // namespace afterglow::testing
