#include "engine/content/content.h"
#include "tools/kit/commands.h"

#include <fmt/format.h>

namespace afterglow::kit {
namespace {

constexpr std::string_view preface = R"(# XML reference

Every element and attribute of a pack. [Content](content.md) explains how they fit together. This
page is the output of `afterglow-kit reference`.
)";

template <class Value>
std::string kind_of(const Value& value, const Rule& rule) {
    if constexpr (Spelled<Value>) {
        return fmt::format("{}", fmt::join(names_of<Value>(), ", "));
    } else if constexpr (std::is_same_v<Value, int> || std::is_same_v<Value, Fixed>) {
        const bool bounded = rule.min != Rule{}.min || rule.max != Rule{}.max;
        return (std::is_same_v<Value, int> ? "whole number" : "number") +
               (bounded ? fmt::format(", {} to {}", rule.min, rule.max) : "");
    } else if constexpr (std::is_same_v<Value, bool>) {
        return "true, false";
    } else if constexpr (std::is_same_v<Value, Colour>) {
        return "colour";
    } else if constexpr (std::is_same_v<Value, Point>) {
        return "column,row";
    } else if constexpr (std::is_base_of_v<std::string, Value>) {
        return std::is_same_v<Value, Name> ? "id" : "text";
    } else if constexpr (std::is_base_of_v<Formula, Value>) {
        return std::is_same_v<Value, Condition> ? "condition" : "effects";
    } else if constexpr (std::is_same_v<Value, Ref<Word>>) {
        return "id";
    } else if constexpr (requires { value.size(); }) {
        return "list: " + kind_of(typename Value::value_type{}, rule);
    } else {
        return []<class Kind>(const Ref<Kind>& /*ref*/) { return std::string{Kind::noun}; }(value);
    }
}

template <class Object>
void print_element(const std::string& path, std::string_view about);

/// The visitor that turns one struct's fields into a table.
struct Tabulator {
    std::string path;
    std::string rows{};
    std::string notes{};
    std::vector<std::function<void()>> children{};

    template <class Value>
    void attribute(std::string_view name, const Value& value, std::string_view about,
                   const Rule& rule = {}) {
        const std::string usual =
            spell(value) == spell(Sprite::unset) || spell(value) == Parameter::none ? ""
                                                                                    : spell(value);
        rows += fmt::format("| `{}` | {} | {} | {} |\n", name, kind_of(value, rule),
                            rule.required ? "required" : usual, about);
    }

    template <class Part>
    void child(std::string_view name, const Part& /*part*/, std::string_view meaning,
               const Rule& rule = {}) {
        children.emplace_back(
            [inner = fmt::format("{} / {}", path, name),
             about = fmt::format("{}{}", meaning, rule.required ? " Required." : "")] {
                if constexpr (requires { typename Part::value_type; }) {
                    print_element<typename Part::value_type>(inner, about);
                } else {
                    print_element<Part>(inner, about);
                }
            });
    }

    void text(const TextLines& /*lines*/, std::string_view about) {
        notes += fmt::format(" Its text: {}", about);
    }

    void rest(const XmlElement& /*element*/, Rest /*what*/, std::string_view about) {
        notes += fmt::format(" {}", about);
    }

    void print(std::string_view about) const {
        fmt::print("\n{} {}\n\n{}{}\n", path.find('/') == std::string::npos ? "##" : "###", path,
                   about, notes);
        if (!rows.empty()) {
            fmt::print("\n| Attribute | Value | Default | Meaning |\n|---|---|---|---|\n{}", rows);
        }
        for (const auto& print_child : children) {
            print_child();
        }
    }
};

template <class Object>
void print_element(const std::string& path, std::string_view about) {
    const Object object{};
    Tabulator table{path};
    visit_fields(object, table);
    if constexpr (std::is_same_v<Object, EntityType>) {
        const Parts parts;
        visit_fields(parts, table);
    }
    table.print(about);
}

void print_nodes() {
    print_element<Parameter>("tree / param", "A value that each use of the tree may set.");
    print_element<Guard>("tree / any node", "What every node may say of when it runs.");
    for (const auto& [name, kind] : spellings(NodeKind{})) {
        Node node;
        node.kind = kind;
        Tabulator table{fmt::format("tree / {}", name)};
        Node::describe_own(node, table);
        table.print(about(kind));
    }
}

} // namespace

int reference_command(const Options& /*options*/) {
    fmt::print("{}", preface);
    print_element<Room>("room", "A grid of tiles, and what stands in it.");
    print_element<Map>("map", "Rooms laid side by side.");
    print_element<Course>("course", "The way from a start to a goal.");
    print_element<EntityType>("type", "A kind of entity, built from components.");
    print_element<Gear>("gear", "Something that the hero can own.");
    print_element<Loot>("loot", "A table of what may be dropped.");
    print_element<Tree>("tree", "A behaviour tree with a name.");
    print_nodes();
    print_element<Tuning>("tuning", "The feel of play, in pixels and ticks.");
    print_element<PaletteFile>("palette", "The colours, at most 256.");
    print_element<Mood>("mood", "A change of light over the whole screen.");
    print_element<SheetFile>("sheet", "A picture, and the sprites in it.");
    print_element<Tileset>("tileset", "A picture, and the legend of the rooms that use it.");
    print_element<Backdrop>("backdrop", "Parallax layers.");
    print_element<Effect>("effect",
                          "Particles, shake and flash for something that happens in play.");
    print_element<Sound>("sound", "Tones for something that happens in play.");
    print_element<Font>("font", "A proportional pixel font.");
    print_element<Phrase>("phrase", "A piece of interface text.");
    print_element<Manifest>("pack", "What holds for the whole pack.");
    return exit_success;
}

} // namespace afterglow::kit
