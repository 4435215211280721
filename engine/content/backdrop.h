#pragma once

#include "engine/content/sprite.h"

namespace afterglow {

struct BackdropLayer {
    Ref<Sprite> sprite;
    Point at;
    Vec2 parallax;
    Fixed drift;
    bool repeat = false;
    bool front = false;

    static void describe(auto& self, auto& fields) {
        constexpr Rule share{.min = 0, .max = 4};
        fields.attribute("sprite", self.sprite, "Its picture.", required);
        fields.attribute("x", self.at.x,
                         "Its place on screen with the camera at the map's origin.");
        fields.attribute("y", self.at.y, "The same, downward.");
        fields.attribute("parallax-x", self.parallax.x, "Its share of the camera's motion.", share);
        fields.attribute("parallax-y", self.parallax.y,
                         "The same, as the camera climbs above the origin.", share);
        fields.attribute("drift", self.drift, "Pixels a tick that it moves by itself.",
                         {.min = -16, .max = 16});
        fields.attribute("repeat", self.repeat, "Repeats it sideways.");
        fields.attribute("front", self.front, "Draws it in front of the room.");
    }
};

struct Backdrop {
    static constexpr std::string_view noun = "backdrop";
    Place place;
    Name id;
    std::vector<BackdropLayer> layers;

    static void describe(auto& self, auto& fields) {
        fields.attribute("id", self.id, "Its name.", required);
        fields.child("layer", self.layers, "From back to front.", {.max = 64});
    }
};

} // namespace afterglow
