#include "engine/content/load.h"

#include "engine/content/loading.h"

#include <fmt/core.h>

namespace afterglow {
namespace {

/// Groups definitions of any kind in one file.
constexpr std::string_view group_name = "content";

template <class Kind>
Id<Kind> read_item(Loading& loading, const XmlElement& element) {
    Kind item;
    read_fields(element, item, loading.faults);
    return loading.define(std::move(item));
}

template <class Kind>
void read_plain(Loading& loading, const XmlElement& element, const Path& /*folder*/) {
    read_item<Kind>(loading, element);
}

template <class Kind, std::vector<Id<Kind>> Content::*Own>
void read_playable(Loading& loading, const XmlElement& element, const Path& /*folder*/) {
    if (const Id<Kind> id = read_item<Kind>(loading, element)) {
        (loading.content.*Own).push_back(id);
    }
}

/// There is one of these in all; a later pack changes only the fields that it names.
template <auto Member>
void read_single(Loading& loading, const XmlElement& element, const Path& /*folder*/) {
    if (loading.is_first(fmt::format("<{}>", element.name), element.place)) {
        read_fields(element, loading.content.*Member, loading.faults, loading.reading);
    }
}

struct FileKind {
    std::string_view element;
    void (*read)(Loading&, const XmlElement&, const Path& folder);
    bool essential = false;
};

/// In the order of reading: pictures need the palette.
constexpr auto file_kinds = std::to_array<FileKind>({
    {"pack", read_single<&Content::manifest>, true},
    {"tuning", read_single<&Content::tuning>, true},
    {"palette", read_palette, true},
    {"mood", read_plain<Mood>},
    {"sheet", read_sheet},
    {"font", read_font},
    {"tileset", read_tileset},
    {"backdrop", read_plain<Backdrop>},
    {"phrase", read_plain<Phrase>},
    {"effect", read_plain<Effect>},
    {"sound", read_plain<Sound>},
    {"gear", read_plain<Gear>},
    {"loot", read_plain<Loot>},
    {"tree", read_plain<Tree>},
    {"type", read_plain<EntityType>},
    {"room", read_playable<Room, &Content::own_rooms>},
    {"map", read_playable<Map, &Content::own_maps>},
    {"course", read_playable<Course, &Content::own_courses>},
});

std::vector<Definition> definitions_in(const PackFiles& pack) {
    std::vector<Definition> definitions;
    for (const Document& document : pack.documents) {
        if (document.root.name != group_name) {
            definitions.push_back({&document.root, &document.folder});
            continue;
        }
        for (const XmlElement& child : document.root.children) {
            definitions.push_back({&child, &document.folder});
        }
    }
    return definitions;
}

void report_strays(const PackFiles& pack, Diagnostics& faults) {
    std::vector<std::string_view> known;
    known.reserve(file_kinds.size());
    for (const FileKind& kind : file_kinds) {
        known.push_back(kind.element);
    }
    for (const Definition& definition : definitions_in(pack)) {
        const XmlElement& element = *definition.element;
        if (std::ranges::find(known, element.name) == known.end()) {
            faults.error(element.place,
                         fmt::format("a pack holds no element {}{}", quote(element.name),
                                     suggest(element.name, known)));
        }
    }
    for (const Document& document : pack.documents) {
        if (const XmlElement& root = document.root; root.name == group_name) {
            FieldReader{
                {root.name, root.place, root.attributes, {}, root.text}, faults, Reading::fresh}
                .finish();
        }
    }
}

void read_pack(Loading& loading, const PackFiles& pack) {
    loading.pack = &pack;
    loading.defined.clear();
    loading.content.own_rooms.clear();
    loading.content.own_maps.clear();
    loading.content.own_courses.clear();
    report_strays(pack, loading.faults);
    const std::vector<Definition> definitions = definitions_in(pack);
    for (const FileKind& kind : file_kinds) {
        if (kind.element == "sheet") {
            prepare_sheets(loading, definitions);
        }
        bool found = false;
        for (const Definition& definition : definitions) {
            if (definition.element->name == kind.element) {
                kind.read(loading, *definition.element, *definition.folder);
                found = true;
            }
        }
        if (!found && kind.essential && loading.reading == Reading::fresh &&
            pack.unparsed.find(fmt::format("<{}", kind.element)) == std::string::npos) {
            loading.faults.error(Place::in(pack.folder.string()),
                                 fmt::format("a standalone pack needs a <{}>", kind.element));
        }
    }
}

void link_all(Loading& loading) {
    Linker linker{loading};
    visit_fields(loading.content.manifest, linker);
    const auto link_catalog = [&](auto& catalog) {
        for (auto& item : catalog) {
            visit_fields(item, linker);
        }
    };
    std::apply([&](auto&... catalog) { (link_catalog(catalog), ...); }, loading.content.catalogs);
    link_catalog(loading.content.parts);
}

bool stands_alone(const PackFiles& pack) {
    return std::ranges::any_of(definitions_in(pack), [](const Definition& definition) {
        Manifest manifest;
        if (Diagnostics reported_later; definition.element->name == "pack") {
            read_fields(*definition.element, manifest, reported_later);
        }
        return manifest.standalone;
    });
}

} // namespace

bool Loading::is_first(const std::string& what, const Place& place) {
    const auto [entry, is_new] = defined.try_emplace(what, place);
    if (!is_new) {
        faults.error(place, fmt::format("{} is defined twice; the other is at {}", what,
                                        entry->second.text()));
    }
    return is_new;
}

void Loading::link(Ref<Word>& word) {
    if (!word.name.empty()) {
        word.index = content.all<Word>().put({word.name}).index;
    }
}

bool Loading::is_excused(std::string_view name) const {
    return unparsed.find(fmt::format("id=\"{}\"", name)) != std::string::npos ||
           unparsed.find(fmt::format("id='{}'", name)) != std::string::npos;
}

Content load_packs(std::span<const PackFiles> packs, Diagnostics& faults, SheetCache* sheets) {
    Content content;
    SheetCache own_sheets; // several tilesets often share a picture
    Loading loading{content, faults, sheets != nullptr ? *sheets : own_sheets};
    for (const PackFiles& pack : packs) {
        loading.unparsed += pack.unparsed;
        read_pack(loading, pack);
        loading.reading = Reading::on_top;
    }
    assemble_entities(loading);
    link_all(loading);
    join_entities(loading);
    compile_behaviours(loading);
    finish_gear(loading);
    report_unset_flags(loading);
    build_rooms(loading);
    return content;
}

Content load_content(const Path& bundled, const Path& path, Diagnostics& faults) {
    std::vector<PackFiles> packs;
    packs.push_back(read_pack_files(path, faults));
    if (!stands_alone(packs.back())) {
        packs.insert(packs.begin(), read_pack_files(bundled, faults));
    }
    return load_packs(packs, faults);
}

} // namespace afterglow
