#include "game/race.h"

namespace afterglow::game {

Race::Race(Studio& studio, const Stage& stage, std::optional<Record> rival, const Inputs* script)
    : studio_{studio}, run_{studio.content, stage}, presenter_{studio.content, run_.world(),
                                                               studio.jolts},
      rival_{std::move(rival)}, script_{script} {}

bool Race::is_over() const {
    return run_.finished() || (is_replay() && run_.world().tick >= std::ssize(*script_));
}

void Race::tick(Input input) {
    for (int* age : {&split_.age, &arrival_.age, &find_.age}) {
        ++*age;
    }
    const bool plays = !is_over() && (is_replay() || has_started() || input.any());
    if (plays) {
        const GearSet gear_before = run_.world().gear;
        run_.play(is_replay() ? (*script_)[run_.world().tick] : input);
        note_news(gear_before);
        presenter_.follow(run_.world(), run_.events());
    } else {
        presenter_.follow(run_.world(), {});
    }
    ghost_tick_ += has_started() ? 1 : 0;
}

void Race::note_news(const GearSet& gear_before) {
    const Content& content = studio_.content;
    const World& world = run_.world();
    const Room& room = content[world.room];
    if (happened(run_.events(), Cue::enter_room) && arrival_in(run_.ghost(), room) == world.tick) {
        arrival_ = {world.room, 0};
        if (const auto theirs = rival_ ? arrival_in(rival_->ghost, room) : std::nullopt) {
            split_ = {world.tick - *theirs, 0};
        }
    }
    for (Id<Gear> gear{0}; gear.index < content.all<Gear>().size(); ++gear.index) {
        if (world.gear.has(gear) && !gear_before.has(gear)) {
            find_ = {gear, 0};
        }
    }
}

void Race::draw(DrawList& list) {
    const World& world = run_.world();
    std::optional<Figure> ghost;
    if (rival_ && studio_.settings.ghost) {
        ghost = ghost_at(rival_->ghost, studio_.content, studio_.content[world.room], ghost_tick_);
    }
    presenter_.draw(list, world, {ghost ? &*ghost : nullptr, ghost ? 1U : 0U});
}

} // namespace afterglow::game
