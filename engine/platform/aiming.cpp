#include "engine/platform/aiming.h"

#include <cmath>
#include <numbers>

namespace afterglow {

void add_aim(Input& input, const Actions& actions, Point hero, bool in_use) {
    const Point pointed = in_use && !actions.pointer_moves ? hero : actions.pointer.value_or(hero);
    const Point way = actions.stick != Point{} ? actions.stick : pointed - hero;
    if (way != Point{}) {
        input.aim_at(
            static_cast<int>(std::lround(std::atan2(-way.y, way.x) * 180 / std::numbers::pi)));
    }
    if (input.has(Button::pull) || input.has(Button::push)) {
        input.strength = static_cast<std::uint8_t>(actions.strength);
    }
}

} // namespace afterglow
