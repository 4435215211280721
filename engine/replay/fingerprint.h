#pragma once

#include "engine/world/stage.h"

namespace afterglow {

/// A hash of all that decides how a stage plays: the tuning, the hero, the gear, and the shapes
/// and entities of its rooms. Art, text and other rooms have no part in it.
[[nodiscard]] std::uint64_t fingerprint_of(const Content& content, const Stage& stage);

/// The same for the stage's first room alone, with the edges of its neighbours.
[[nodiscard]] std::uint64_t fingerprint_of_room(const Content& content, const Stage& stage);

/// Whether anything rigid can ever appear in it: placed, spawned, dropped or thrown.
[[nodiscard]] bool has_loose_things(const Content& content, const Stage& stage);

} // namespace afterglow
