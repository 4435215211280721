#pragma once

#include "engine/base/files.h"

namespace afterglow {

/// The bundled pack: `share/afterglow/content` beside the folder that holds the program.
[[nodiscard]] Path bundled_pack();

/// The platform's usual place for a player's files.
[[nodiscard]] Result<Path> usual_user_folder();

} // namespace afterglow
