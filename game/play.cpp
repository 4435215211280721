#include "game/play.h"

#include "engine/draw/inspection.h"

namespace afterglow::game {
namespace {

/// Ticks undone for each that rewind is held.
constexpr int rewind_speed = 2;

} // namespace

Play::Play(Studio& studio, const Stage& stage, std::optional<Record> rival, const Inputs* script)
    : studio_{studio}, mode_{mode_of(studio.content, stage)}, run_{studio.content, stage},
      presenter_{studio.content, run_.world(), studio.jolts}, rival_{std::move(rival)},
      script_{script}, waiting_{script == nullptr && is_race()} {}

bool Play::is_over() const {
    return run_.finished() || (is_replay() && run_.world().tick >= std::ssize(*script_));
}

void Play::tick(Input input) {
    ++clock_;
    split_.grow_older();
    arrival_.grow_older();
    find_.grow_older();
    rewinding_ = false;
    waiting_ &= !input.any();
    stepped_ = !is_over() && !waiting_;
    if (stepped_) {
        input = is_replay() ? (*script_)[run_.world().tick] : input;
        if (allows_practice()) {
            past_.note(run_.world(), input);
        }
        run_.play(input);
        note_news();
        if (studio_.settings.sound) {
            studio_.mixer.hear(studio_.content, run_.events(), run_.world().hero.body.box.centre());
        }
    }
    const Events none;
    presenter_.follow(run_.world(), stepped_ ? run_.events() : none);
    ghost_tick_ += waiting_ ? 0 : 1;
}

void Play::rewind() {
    rewinding_ = true;
    if (auto world = past_.go_back(studio_.content, rewind_speed)) {
        const bool same_room = world->room == run_.world().room;
        go_to(std::move(*world));
        same_room ? presenter_.follow(run_.world(), {}) : presenter_.cut_to(run_.world());
    }
}

void Play::resume(World world) {
    past_.forget();
    go_to(std::move(world));
    presenter_.cut_to(run_.world());
    arrival_ = {run_.world().room, is_race() ? News<Id<Room>>::long_ago : 0};
}

void Play::go_to(World world) {
    run_.resume(std::move(world));
    waiting_ = true;
    stepped_ = false;
    ghost_tick_ = run_.world().tick;
    split_ = {};
    find_ = {};
}

void Play::note_news() {
    const World& world = run_.world();
    const Room& room = studio_.content[world.room];
    const bool is_timed = is_race() && run_.is_recorded();
    for (const Event& event : run_.events()) {
        if (event.cue == Cue::gear) {
            find_ = {event.gear, 0};
        } else if (event.cue == Cue::enter_room &&
                   (!is_timed || arrival_in(run_.ghost(), room) == world.tick)) {
            arrival_ = {world.room, 0};
            if (const auto theirs =
                    rival_ && is_timed ? arrival_in(rival_->ghost, room) : std::nullopt) {
                split_ = {world.tick - *theirs, 0};
            }
        }
    }
}

void Play::draw(DrawList& list) {
    const World& world = run_.world();
    std::optional<Figure> ghost;
    if (rival_ && studio_.settings.ghost) {
        ghost = ghost_at(rival_->ghost, studio_.content, studio_.content[world.room], ghost_tick_);
    }
    presenter_.draw(list, world, {ghost ? &*ghost : nullptr, ghost ? 1U : 0U});
    if (studio_.inspects) {
        draw_inspection(list, studio_.content, world, presenter_.camera().corner());
    }
}

} // namespace afterglow::game
