#pragma once

#include "engine/content/sheet.h"

#include <memory>

namespace afterglow {

constexpr Rule pixel_place{.min = 0, .max = 4096};
constexpr Rule frame_size{.min = 1, .max = 4096, .required = true};

/// The attributes with which a sheet, tileset or font names its picture.
struct ImageSource {
    std::string file;
    std::vector<Ref<Ramp>> anchored;
    bool free_colours = false;

    static void describe(auto& self, auto& fields) {
        fields.attribute("image", self.file, "A PNG file in the pack, relative to this file.",
                         required);
        fields.attribute("anchored", self.anchored, "Ramps that ignore palette offsets.");
        fields.attribute("free-colours", self.free_colours,
                         "Allows colours outside the palette. They ignore offsets and moods.");
    }
};

struct Sprite;

/// An animation: frames that lie side by side in a sheet.
struct Clip {
    Place place;
    Name id{{"idle"}};
    Point corner;
    int frames = 1;
    int ticks = 8;
    bool once = false;
    Ref<Sprite> halo;
    Point halo_at;

    [[nodiscard]] int frame_at(int age) const {
        return once ? std::min(age / ticks, frames - 1) : age / ticks % frames;
    }

    static void describe(auto& self, auto& fields) {
        fields.attribute("id", self.id, "The pose that it shows.");
        fields.attribute("x", self.corner.x, "The first frame's left edge, in pixels.",
                         pixel_place);
        fields.attribute("y", self.corner.y, "Its top edge.", pixel_place);
        fields.attribute("frames", self.frames, "How many frames.", {.min = 1, .max = 4096});
        fields.attribute("ticks", self.ticks, "How long each one shows.", {.min = 1});
        fields.attribute("once", self.once, "Holds the last frame instead of looping.");
        fields.attribute("halo", self.halo, "A sprite drawn behind it, such as a glow.");
        fields.attribute("halo-x", self.halo_at.x, "Pixels from the origin to the halo.");
        fields.attribute("halo-y", self.halo_at.y, "The same, downward.");
    }
};

struct Sprite {
    static constexpr std::string_view noun = "sprite";
    static constexpr int unset = -30000;
    Place place;
    Name id;
    Point size;
    Point origin{unset, unset};
    std::vector<Clip> clips;

    std::shared_ptr<const Sheet> sheet;

    /// The clip of that name, or else the first.
    [[nodiscard]] const Clip& clip(std::string_view name) const {
        const auto named = [&](const Clip& each) { return each.id == name; };
        const auto found = std::ranges::find_if(clips, named);
        return found == clips.end() ? clips.front() : *found;
    }

    static void describe(auto& self, auto& fields) {
        fields.attribute("id", self.id, "Its name.", required);
        fields.attribute("width", self.size.x, "The width of a frame.", frame_size);
        fields.attribute("height", self.size.y, "The height of a frame.", frame_size);
        fields.attribute("origin-x", self.origin.x,
                         "The pixel it stands on; by default the middle.");
        fields.attribute("origin-y", self.origin.y, "The same; by default the bottom.");
        fields.child("clip", self.clips, "An animation. The first stands in for any missing.",
                     required);
    }
};

struct SheetFile {
    Place place;
    ImageSource image;
    std::vector<Sprite> sprites;

    static void describe(auto& self, auto& fields) {
        visit_fields(self.image, fields);
        fields.child("sprite", self.sprites, "Something drawn from this picture.");
    }
};

} // namespace afterglow
