#include "engine/save/rewind.h"

#include "engine/rules/step.h"

namespace afterglow {

int Rewind::ticks_kept() const {
    return seconds_.empty()
               ? 0
               : seconds_.back().start.tick + static_cast<int>(seconds_.back().inputs.size()) -
                     seconds_.front().start.tick;
}

void Rewind::note(const World& world, Input input) {
    if (!seconds_.empty() && seconds_.front().start.tick + ticks_kept() != world.tick) {
        forget();
    }
    if (seconds_.empty() || seconds_.back().inputs.size() == ticks_per_second) {
        seconds_.push_back({world, {}});
        seconds_.back().start.outline.reset();
        seconds_.back().inputs.reserve(ticks_per_second);
        std::size_t bytes = 0;
        for (const Second& second : seconds_) {
            bytes += second.start.entities.size() * sizeof(Entity);
        }
        while (seconds_.size() > 1 && (bytes > most_bytes || ticks_kept() > most_ticks)) {
            bytes -= seconds_.front().start.entities.size() * sizeof(Entity);
            seconds_.pop_front();
        }
    }
    seconds_.back().inputs.push_back(input);
}

std::optional<World> Rewind::go_back(const Content& content, int ticks) {
    if (ticks_kept() == 0) {
        return std::nullopt;
    }
    const int target = seconds_.front().start.tick + std::max(ticks_kept() - ticks, 0);
    while (seconds_.back().start.tick > target) {
        seconds_.pop_back();
    }
    Second& last = seconds_.back();
    last.inputs.resize(target - last.start.tick);
    World world = last.start;
    Events events;
    for (const Input input : last.inputs) {
        step(content, world, input, events);
    }
    return world;
}

} // namespace afterglow
