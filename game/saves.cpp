#include "game/saves.h"

#include <fmt/core.h>

namespace afterglow::game {

Saves::Saves(Studio& studio, Stage stage)
    : studio_{&studio}, stage_{std::move(stage)},
      folder_{studio.user_folder / "saves" /
              (studio.pack_name.empty() ? Path{} : Path{"packs"} / studio.pack_name) /
              (stage_.course ? spell(mode_of(studio.content, stage_)) : "rooms") /
              id_of(studio.content, stage_)} {}

Slot Saves::slot(int number) const {
    return {studio_->content, stage_, folder_ / fmt::format("slot-{}", number)};
}

Slot Saves::quick_slot(int number) const {
    return {studio_->content, stage_, folder_ / fmt::format("quick-{}", number)};
}

int Saves::latest() const {
    const auto time_of = [&](int number) {
        std::error_code gives_the_earliest_time;
        return std::filesystem::last_write_time(slot(number).file(), gives_the_earliest_time);
    };
    int latest = 1;
    for (int number = 2; number <= slots; ++number) {
        latest = time_of(number) > time_of(latest) ? number : latest;
    }
    return latest;
}

bool Saves::report(const Slot& slot, const Result<>& result, std::string_view done) const {
    if (result) {
        studio_->notice = {{done}, 0};
    } else {
        studio_->troubles.error(Place::in(slot.file().string()), result.error());
        studio_->notice = {{"not-saved", true, result.error()}, 0};
    }
    return result.has_value();
}

} // namespace afterglow::game
