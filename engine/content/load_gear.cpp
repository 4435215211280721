#include "engine/content/loading.h"
#include "engine/data/numbers.h"

#include <fmt/core.h>

namespace afterglow {
namespace {

using Numbers = std::map<std::string, std::pair<Changed, int>, std::less<>>;

template <class Object>
void list_numbers(Numbers& numbers, std::string_view prefix) {
    Object object;
    int number = 0;
    for_each_number(object, [&](std::string_view element, std::string_view name, auto& /*value*/,
                                const Rule& /*rule*/) {
        numbers[fmt::format("{}{}{}{}", prefix, element, element.empty() ? "" : ".", name)] = {
            changed_in<Object>, number++};
    });
}

void find_number(Loading& loading, const Numbers& numbers, Change& change) {
    if (const auto found = numbers.find(trimmed(change.what)); found != numbers.end()) {
        std::tie(change.changed, change.number) = found->second;
    } else if (!change.what.empty()) {
        std::vector<std::string_view> known;
        for (const auto& entry : numbers) {
            known.emplace_back(entry.first);
        }
        loading.faults.error(change.place, fmt::format("no number {}{}", quote(change.what),
                                                       suggest(change.what, known)));
    }
}

void check_gear(Loading& loading, const Gear& gear) {
    const auto forbid = [&](bool wrong, std::string_view why) {
        if (wrong) {
            loading.faults.error(gear.place, fmt::format("gear {} {}", quote(gear.id), why));
        }
    };
    Sense sense{};
    forbid(parse_value(gear.id, sense, {}).has_value(),
           "has the name of a sense; expected another id");
    forbid(gear.price > 0 && (gear.restock > 0 || !gear.grants.empty()),
           "restocks or grants an ability, so progress may need it; expected no price");
    forbid(gear.restock > gear.most,
           "restocks more than can be carried; expected a higher \"most\"");
    forbid(gear.weapon && gear.sub_weapon, "is both a weapon and a sub-weapon; expected one");
}

} // namespace

void finish_gear(Loading& loading) {
    Numbers numbers;
    list_numbers<Tuning>(numbers, "");
    list_numbers<Weapon>(numbers, "weapon.");
    list_numbers<Harm>(numbers, "harm.");
    list_numbers<ShotPart>(numbers, "shot.");
    list_numbers<Life>(numbers, "end.");
    for (Gear& gear : loading.content.all<Gear>()) {
        check_gear(loading, gear);
        for (Change& change : gear.changes) {
            find_number(loading, numbers, change);
            if (change.of && !loading.content[change.of].weapon &&
                !loading.content[change.of].sub_weapon) {
                loading.faults.error(change.place,
                                     fmt::format("gear {} is no weapon, so no number is its own",
                                                 quote(change.of.name)));
            } else if (!change.of && (gear.weapon || gear.sub_weapon)) {
                change.of.index = loading.content.all<Gear>().id_of(gear).index;
            }
        }
    }
}

} // namespace afterglow
