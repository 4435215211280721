#pragma once

#include "engine/base/files.h"
#include "engine/draw/jolts.h"
#include "engine/platform/crt_look.h"
#include "engine/platform/window.h"

namespace afterglow::game {

constexpr int settings_format = 1;

struct Settings {
    int format = settings_format;
    CrtPreset crt = default_crt;
    bool fullscreen = false;
    WindowSize window;
    Comfort comfort;
    bool ghost = true;
    bool sound = true;

    static void describe(auto& self, auto& fields) {
        constexpr Rule size{.min = 0, .max = 16384};
        fields.attribute("version", self.format, "The version of this format.",
                         {.min = 1, .max = settings_format, .required = true});
        fields.attribute("crt", self.crt, "The look of the screen.");
        fields.attribute("fullscreen", self.fullscreen, "Fills the screen.");
        fields.attribute("window-width", self.window.width, "0 suits the desktop.", size);
        fields.attribute("window-height", self.window.height, "0 suits the desktop.", size);
        fields.attribute("flashes", self.comfort.flashes, "Allows flashes and fades.");
        fields.attribute("shake", self.comfort.shakes, "Allows screen shake.");
        fields.attribute("ghost", self.ghost, "Shows the best run's ghost.");
        fields.attribute("sound", self.sound, "Plays sounds.");
    }
};

/// Whatever is missing, or is reported as a fault, has its default.
[[nodiscard]] Settings read_settings(const Path& user_folder, Diagnostics& faults);

/// A file with faults is set aside, not replaced.
void write_settings(const Path& user_folder, const Settings& settings, Diagnostics& faults);

} // namespace afterglow::game
