#include "game/options.h"

namespace afterglow::game {
namespace {

void keep(Studio& studio) {
    write_settings(studio.user_folder, studio.settings, studio.troubles);
}

MenuItem switch_item(Studio& studio, std::string_view phrase, bool& value) {
    const auto flip = [&studio, &value](int /*way*/) {
        value = !value;
        keep(studio);
    };
    return {studio.wording.phrase(phrase), flip, studio.wording.phrase(value ? "on" : "off"), true};
}

MenuItem screen_item(Studio& studio) {
    const auto turn = [&studio](int way) {
        constexpr auto presets = static_cast<int>(spellings(CrtPreset{}).size());
        CrtPreset& crt = studio.settings.crt;
        crt = static_cast<CrtPreset>(wrap(static_cast<int>(crt) + way, presets));
        keep(studio);
    };
    return {studio.wording.phrase("crt"), turn,
            studio.wording.phrase("crt-" + spell(studio.settings.crt)), true};
}

} // namespace

std::vector<MenuItem> option_items(Studio& studio) {
    Settings& settings = studio.settings;
    return {
        screen_item(studio),
        switch_item(studio, "fullscreen", settings.fullscreen),
        switch_item(studio, "flashes", settings.comfort.flashes),
        switch_item(studio, "shake", settings.comfort.shakes),
        switch_item(studio, "ghost", settings.ghost),
        switch_item(studio, "sound", settings.sound),
    };
}

std::vector<MenuItem> control_items(const Studio& studio) {
    const Wording& wording = studio.wording;
    const auto pair = [&](std::string_view phrase, Action first, Action second) {
        return wording.phrase(phrase,
                              {{"first", studio.key(first)}, {"second", studio.key(second)}});
    };
    return {
        {wording.phrase("move"), {}, pair("either", Action::left, Action::right)},
        {wording.phrase("jump"), {}, studio.key(Action::jump)},
        {wording.phrase("drop"), {}, pair("both", Action::down, Action::jump)},
        {wording.phrase("attack"), {}, pair("either", Action::attack, Action::toss)},
        {wording.phrase("swap"), {}, studio.key(Action::swap)},
        {wording.phrase("swap-sub"), {}, pair("both", Action::down, Action::swap)},
        {wording.phrase("use"), {}, studio.key(Action::use)},
        {wording.phrase("magnet"), {}, pair("either", Action::pull, Action::push)},
        {wording.phrase("menus"), {}, pair("either", Action::inventory, Action::pause)},
        {wording.phrase("rewind"), {}, pair("either", Action::rewind, Action::restart)},
        {wording.phrase("quick-save-load"),
         {},
         pair("either", Action::quick_save, Action::quick_load)},
    };
}

} // namespace afterglow::game
