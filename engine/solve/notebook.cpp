#include "engine/solve/notebook.h"

#include "engine/content/naming.h"
#include "engine/data/field_reader.h"
#include "engine/data/field_writer.h"
#include "engine/rules/step.h"

namespace afterglow {
namespace {

constexpr std::string_view root_name = "notes";

/// Of all that an element says, so that a page which has been edited is not believed.
std::uint64_t check_of(const XmlElement& element) {
    std::uint64_t sum = 0;
    for (const XmlAttribute& attribute : element.attributes) {
        sum += attribute.name == "check"
                   ? 0
                   : Hash{}.add(attribute.name).add(trimmed(attribute.value)).value();
    }
    Hash hash;
    hash.add(notes_format).add(rules_version).add(element.name).add(sum);
    for (const XmlElement& child : element.children) {
        hash.add(check_of(child));
    }
    return hash.value();
}

/// Whether every name in it is one that the content still has.
bool is_whole(const Survey& survey) {
    const auto is_named = [](const Fact& fact) {
        return fact.kind == Fact::Kind::gems || fact.kind == Fact::Kind::coins || fact.gear ||
               fact.flag || fact.room;
    };
    return survey.origin.arrival.room && std::ranges::all_of(survey.origin.facts, is_named) &&
           std::ranges::all_of(survey.outcomes, [&](const Outcome& outcome) {
               return (!outcome.arrival || outcome.arrival->room) &&
                      std::ranges::all_of(outcome.changes, is_named);
           });
}

} // namespace

Notebook::Notebook(const Content& content, std::string_view bytes) {
    Diagnostics unreadable;
    auto root = parse_xml(bytes, Place::in(""), unreadable);
    const ContentNaming naming{content};
    for (XmlElement& element : root ? root->children : std::span<XmlElement>{}) {
        const XmlAttribute* check = element.find("check");
        if (check == nullptr || check->value != spell(check_of(element))) {
            continue;
        }
        std::erase_if(element.attributes,
                      [](const XmlAttribute& each) { return each.name == "check"; });
        Page page;
        Diagnostics faults;
        read_fields(element, page, faults, Reading::fresh, &naming);
        if (!faults.ok() || (page.survey && !is_whole(*page.survey))) {
            continue;
        }
        if (page.survey) {
            put_in_order(page.survey->origin.facts);
        }
        if (page.is_found && page.errand != 0) {
            routes_.emplace(page.errand, page.key);
        }
        pages_.emplace(page.key, std::move(page));
    }
}

std::string Notebook::print(const Content& content) const {
    const ContentNaming naming{content};
    XmlElement root{std::string{root_name}};
    root.attributes.push_back({"format", spell(notes_format)});
    for (const std::uint64_t key : used_) {
        XmlElement& element =
            root.children.emplace_back(write_fields("page", pages_.at(key), &naming));
        element.attributes.push_back({"check", spell(check_of(element))});
    }
    return print_xml(root);
}

const Page* Notebook::find(std::uint64_t key) {
    const auto page = pages_.find(key);
    if (page == pages_.end()) {
        return nullptr;
    }
    used_.insert(key);
    return &page->second;
}

const Page* Notebook::find_route(std::uint64_t errand) const {
    const auto route = routes_.find(errand);
    return route == routes_.end() ? nullptr : &pages_.at(route->second);
}

const Page& Notebook::add(Page page) {
    used_.insert(page.key);
    return pages_[page.key] = std::move(page);
}

} // namespace afterglow
