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
        const std::string usual = spell(value) == spell(Sprite::unset) ? "" : spell(value);
        rows += fmt::format("| `{}` | {} | {} | {} |\n", name, kind_of(value, rule),
                            rule.required ? "required" : usual, about);
    }

    template <class Part>
    void child(std::string_view name, const Part& /*part*/, std::string_view about,
               const Rule& /*rule*/ = {}) {
        children.emplace_back([inner = fmt::format("{} / {}", path, name), about] {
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

    template <class Part>
    void overlay(const Part& part, const XmlElement& /*elements*/) {
        if (path == "type") {
            visit_fields(part, *this);
        } else {
            notes += " It may hold any component of a type, and changes the fields that it names.";
        }
    }
};

template <class Object>
void print_element(const std::string& path, std::string_view about) {
    const Object object{};
    Tabulator table{path};
    visit_fields(object, table);
    fmt::print("\n{} {}\n\n{}{}\n", path.find('/') == std::string::npos ? "##" : "###", path, about,
               table.notes);
    if (!table.rows.empty()) {
        fmt::print("\n| Attribute | Value | Default | Meaning |\n|---|---|---|---|\n{}",
                   table.rows);
    }
    for (const auto& print_child : table.children) {
        print_child();
    }
}

} // namespace

int reference_command(const Options& /*options*/) {
    fmt::print("{}", preface);
    print_element<Room>("room", "A grid of tiles, and what stands in it.");
    print_element<Map>("map", "Rooms laid side by side.");
    print_element<Course>("course", "A timed run from a start to a goal.");
    print_element<EntityType>("type", "A kind of entity, built from components.");
    print_element<Gear>("gear", "Something that the hero can own.");
    print_element<Tuning>("tuning", "The feel of play, in pixels and ticks.");
    print_element<PaletteFile>("palette", "The colours, at most 256.");
    print_element<Mood>("mood", "A change of light over the whole screen.");
    print_element<SheetFile>("sheet", "A picture, and the sprites in it.");
    print_element<Tileset>("tileset", "A picture, and the legend of the rooms that use it.");
    print_element<Backdrop>("backdrop", "Parallax layers.");
    print_element<Effect>("effect",
                          "Particles, shake and flash for something that happens in play.");
    print_element<Font>("font", "A proportional pixel font.");
    print_element<Phrase>("phrase", "A piece of interface text.");
    print_element<Manifest>("pack", "What holds for the whole pack.");
    return exit_success;
}

} // namespace afterglow::kit
