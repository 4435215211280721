#pragma once

#include "engine/content/sheet.h"
#include "engine/data/values.h"

#include <memory>

namespace afterglow {

constexpr Rule pixel_place{.min = 0, .max = 4096};
constexpr Rule frame_place{.min = -4096, .max = 4096};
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

/// A name that means what a sprite says that it does: that of a clip or of a point.
struct Word {
    static constexpr std::string_view noun = "word";
    Name id;

    static void describe(auto& /*self*/, auto& /*fields*/) {}
};

enum class BoxKind : std::uint8_t { hit, hurt };

constexpr auto spellings(BoxKind /*tag*/) {
    return std::to_array<Spelling<BoxKind>>({{"hit", BoxKind::hit}, {"hurt", BoxKind::hurt}});
}

struct FrameBox {
    Place place;
    BoxKind kind = BoxKind::hit;
    std::vector<int> frames;
    Box area;

    static void describe(auto& self, auto& fields) {
        fields.attribute("kind", self.kind, "Whether it deals blows or takes them.", required);
        fields.attribute("frames", self.frames, "Those that have it, from 0; by default all.",
                         pixel_place);
        fields.attribute("x", self.area.x, "Its left edge in the frame.", frame_place);
        fields.attribute("y", self.area.y, "Its top edge.", frame_place);
        fields.attribute("width", self.area.width, "In pixels; 0 for no box.", pixel_place);
        fields.attribute("height", self.area.height, "In pixels.", pixel_place);
    }
};

struct FramePoint {
    Place place;
    Ref<Word> id;
    std::vector<Point> at;

    static void describe(auto& self, auto& fields) {
        fields.attribute("id", self.id, "Its name.", required);
        fields.attribute("at", self.at, "Its pixel in all frames, or in each.",
                         {.min = frame_place.min, .max = frame_place.max, .required = true});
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
    std::vector<FrameBox> boxes;
    std::vector<FramePoint> points;

    [[nodiscard]] int frame_at(int age) const {
        return once ? std::min(age / ticks, frames - 1) : age / ticks % frames;
    }

    static void describe(auto& self, auto& fields) {
        constexpr Rule corner_rule{.min = 0, .max = pixel_place.max, .cosmetic = true};
        fields.attribute("id", self.id, "The pose that it shows.");
        fields.attribute("x", self.corner.x, "The first frame's left edge, in pixels.",
                         corner_rule);
        fields.attribute("y", self.corner.y, "Its top edge.", corner_rule);
        fields.attribute("frames", self.frames, "How many frames.", {.min = 1, .max = 4096});
        fields.attribute("ticks", self.ticks, "How long each one shows.", {.min = 1});
        fields.attribute("once", self.once, "Holds the last frame instead of looping.");
        fields.attribute("halo", self.halo, "A sprite drawn behind it, such as a glow.", cosmetic);
        fields.attribute("halo-x", self.halo_at.x, "Pixels from the origin to the halo.", cosmetic);
        fields.attribute("halo-y", self.halo_at.y, "The same, downward.", cosmetic);
        fields.child("box", self.boxes,
                     "Where it hits or is hurt. With none of a kind, the body is that box.",
                     {.max = 256});
        fields.child("point", self.points, "A place for attachments and shots.", {.max = 256});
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
    /// It has boxes or points, so its animation takes part in play.
    bool plays = false;
    /// No box lies further than this from the origin, along either axis.
    int reach = 0;

    /// The clip of that name, or else the first.
    [[nodiscard]] const Clip& clip(std::string_view name) const {
        const auto named = [&](const Clip& each) { return each.id == name; };
        const auto found = std::ranges::find_if(clips, named);
        return found == clips.end() ? clips.front() : *found;
    }

    static void describe(auto& self, auto& fields) {
        fields.attribute("id", self.id, "Its name.", {.required = true, .cosmetic = true});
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
