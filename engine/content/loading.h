#pragma once

#include "engine/content/content.h"
#include "engine/content/pack_files.h"
#include "engine/data/field_reader.h"

/// \file
/// What the steps of loading share. Callers outside this folder want load.h.

namespace afterglow {

struct Loading {
    Content& content;
    Diagnostics& faults;
    SheetCache& sheets;
    /// The pack being read, whether another lies beneath it, and what it has defined so far.
    const PackFiles* pack = nullptr;
    Reading reading = Reading::fresh;
    std::map<std::string, Place> defined{};
    /// The text of every file that could not be parsed.
    std::string unparsed{};

    /// True unless this pack has defined `what` already, which is a fault.
    bool is_first(const std::string& what, const Place& place);

    /// True if a broken file seems to define `name`, so that missing it is no second fault.
    [[nodiscard]] bool is_excused(std::string_view name) const;

    /// Adds a definition, which replaces any of the same id in a pack beneath.
    template <class Kind>
    Id<Kind> define(Kind item) {
        if (item.id.empty() ||
            !is_first(std::string{Kind::noun} + " " + quote(item.id), item.place)) {
            return {};
        }
        return content.all<Kind>().put(std::move(item));
    }

    /// Any name is a word.
    void link(Ref<Word>& word);
    /// Compiles it.
    void link(Formula& formula);

    template <class Kind>
    void link(Ref<Kind>& ref) {
        ref.index = content.all<Kind>().find(ref.name).index;
        if (!ref && !ref.name.empty() && (faults.full() || !is_excused(ref.name))) {
            faults.error(ref.place, faults.full() ? "" : look_up<Kind>(content, ref.name).error());
        }
    }
};

/// The visitor that links every reference in a described struct.
struct Linker {
    Loading& loading;

    template <class Value>
    void attribute(std::string_view /*name*/, Value& value, std::string_view /*about*/,
                   const Rule& /*rule*/ = {}) {
        if constexpr (requires { loading.link(value); }) {
            loading.link(value);
        } else if constexpr (requires { loading.link(value.front()); }) {
            for (auto& ref : value) {
                loading.link(ref);
            }
        }
    }

    template <class Part>
    void child(std::string_view /*name*/, Part& part, std::string_view /*about*/,
               const Rule& /*rule*/ = {}) {
        for_each_part(part, [this](auto& each) { visit_fields(each, *this); });
    }

    void rest(XmlElement& /*element*/, Rest /*what*/, std::string_view /*about*/) {}

    void text(TextLines& /*lines*/, std::string_view /*about*/) {}
};

/// An element at the top of a file, and the folder that the file is in.
struct Definition {
    const XmlElement* element;
    const Path* folder;
};

// load_sheets.cpp
/// Decodes the pictures that these name on several threads, for `load_sheet` to find ready. One
/// with free colours adds to the pack's table as it is indexed, so it is left until then.
void prepare_sheets(Loading& loading, std::span<const Definition> definitions);
/// Null, with a fault, if the picture cannot be used.
[[nodiscard]] std::shared_ptr<const Sheet> load_sheet(Loading& loading, ImageSource& image,
                                                      const Place& place, const Path& folder);

// load_art.cpp
void read_palette(Loading& loading, const XmlElement& element, const Path& folder);
void read_sheet(Loading& loading, const XmlElement& element, const Path& folder);
void read_font(Loading& loading, const XmlElement& element, const Path& folder);
void read_tileset(Loading& loading, const XmlElement& element, const Path& folder);

// load_entities.cpp
/// Gives each type and placement its full set of components, and each placement its GUID.
void assemble_entities(Loading& loading);

/// Finds what each `<link>` names, and rejects attachments that never end.
void join_entities(Loading& loading);

// load_behaviours.cpp
void compile_behaviours(Loading& loading);

// load_gear.cpp
/// Finds the number that each change names, and rejects gear that contradicts itself.
void finish_gear(Loading& loading);

// load_formula.cpp
/// Reports each flag that is read but never set, which is how a mistyped name shows.
void report_unset_flags(Loading& loading);

// load_rooms.cpp
/// Turns letters into tiles, lays rooms out on their maps and gives each its collision shapes.
void build_rooms(Loading& loading);

// load_ground.cpp
/// Works out what play needs of a room that has its tiles and its neighbours.
void lay_ground(const Content& content, Room& room);

} // namespace afterglow
