#pragma once

#include "engine/data/values.h"

namespace afterglow {

enum class Ability : std::uint8_t { wall_slide, wall_jump };

constexpr auto spellings(Ability /*tag*/) {
    return std::to_array<Spelling<Ability>>(
        {{"wall-slide", Ability::wall_slide}, {"wall-jump", Ability::wall_jump}});
}

/// Something that the hero can own.
struct Gear {
    static constexpr std::string_view noun = "gear";
    static constexpr int most_kinds = 256;
    Place place;
    Name id;
    std::string name;
    std::vector<Ability> grants;

    static void describe(auto& self, auto& fields) {
        fields.attribute("id", self.id, "Its name in files and in `--gear`.", required);
        fields.attribute("name", self.name, "What the player is told.", cosmetic);
        fields.attribute("grants", self.grants, "The abilities that it gives.");
    }
};

} // namespace afterglow
