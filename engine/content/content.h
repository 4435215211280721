#pragma once

#include "engine/content/catalog.h"
#include "engine/content/effect.h"
#include "engine/content/manifest.h"
#include "engine/content/sound.h"
#include "engine/content/tuning.h"

#include <tuple>

namespace afterglow {

/// Everything that the loaded packs define, linked and checked. Nothing changes it in play.
struct Content {
    Manifest manifest;
    Tuning tuning;
    /// Entries past the end, up to `palette_size`, are black.
    std::vector<Colour> palette;
    /// The rows of the colour table from `palette_size` on.
    std::vector<Colour> free_colours;
    /// By TileIndex.
    std::vector<Tile> tiles{1};
    std::tuple<Catalog<Ramp>, Catalog<Mood>, Catalog<Sprite>, Catalog<Font>, Catalog<Phrase>,
               Catalog<Tileset>, Catalog<Backdrop>, Catalog<Effect>, Catalog<Sound>, Catalog<Gear>,
               Catalog<Word>, Catalog<Flag>, Catalog<Loot>, Catalog<Tree>, Catalog<EntityType>,
               Catalog<Room>, Catalog<Map>, Catalog<Course>>
        catalogs;
    /// Placements that change nothing share their type's.
    std::vector<Parts> parts;
    /// One for each different use of a tree.
    std::vector<Behaviour> behaviours;

    /// What the pack or file that was asked for defines, as against the bundled pack beneath it.
    std::vector<Id<Room>> own_rooms;
    std::vector<Id<Map>> own_maps;
    std::vector<Id<Course>> own_courses;

    template <class Kind>
    [[nodiscard]] const Catalog<Kind>& all() const {
        return std::get<Catalog<Kind>>(catalogs);
    }
    template <class Kind>
    [[nodiscard]] Catalog<Kind>& all() {
        return std::get<Catalog<Kind>>(catalogs);
    }
    template <class Kind>
    const Kind& operator[](Id<Kind> id) const {
        return all<Kind>()[id];
    }
    const Parts& operator[](Id<Parts> id) const { return parts[id.index]; }
    const Behaviour& operator[](Id<Behaviour> id) const { return behaviours[id.index]; }

    [[nodiscard]] const Parts& parts_of(Id<EntityType> type) const {
        return (*this)[(*this)[type].parts];
    }
    [[nodiscard]] const Parts& hero() const { return parts_of(manifest.hero); }
    [[nodiscard]] const Theme& theme() const { return manifest.theme; }
};

/// What a mistyped name in a formula may have meant: senses, gear, and flags that are set and read.
[[nodiscard]] std::vector<std::string_view> formula_names(const Content& content);

/// The `Kind` with this id, or a sentence that says that there is none and what was meant.
template <class Kind>
[[nodiscard]] Result<Id<Kind>> look_up(const Content& content, std::string_view id) {
    if (const Id<Kind> found = content.all<Kind>().find(id)) {
        return found;
    }
    return failure("no " + std::string{Kind::noun} + " " + quote(id) +
                   suggest(id, content.all<Kind>().names()));
}

} // namespace afterglow
