#pragma once

#include "engine/content/content.h"
#include "engine/world/entity.h"

namespace afterglow {

/// What an entity's tree is running: a line such as `patrol>rage>walk` for each action, with the
/// labels on the way to it.
[[nodiscard]] std::vector<std::string> running_branches(const Content& content,
                                                        const Entity& entity);

} // namespace afterglow
