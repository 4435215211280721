#include "engine/platform/folders.h"

#include <SDL.h>

namespace afterglow {
namespace {

using SdlText = std::unique_ptr<char, decltype(&SDL_free)>;

} // namespace

Path bundled_pack() {
    const SdlText programs{SDL_GetBasePath(), SDL_free};
    return std::filesystem::weakly_canonical(Path{programs ? programs.get() : "."} /
                                             "../share/afterglow/content");
}

Result<Path> usual_user_folder() {
    const SdlText folder{SDL_GetPrefPath("", "afterglow"), SDL_free};
    if (!folder) {
        return failure(std::string{"there is no folder for settings and ghosts ("} +
                       SDL_GetError() + "); name one with --user-dir");
    }
    return Path{folder.get()};
}

} // namespace afterglow
