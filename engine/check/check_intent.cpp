#include "engine/check/check.h"
#include "engine/world/handle.h"

#include <fmt/core.h>

namespace afterglow {
namespace {

bool asks_after_link(const Node& node) {
    const Guard& guard = node.guard;
    const std::array<const Formula*, 5> formulas{&guard.only_if, &guard.when, &guard.as_long_as,
                                                 &guard.until, &guard.then};
    return node.toward == Toward::link || std::ranges::any_of(formulas, [](const Formula* formula) {
               return std::ranges::count(formula->terms, Subject::link, &Term::subject) > 0;
           });
}

void check_link(const Content& content, const Room& room, const Placement& placement,
                Diagnostics& faults) {
    const Parts& parts = content[placement.parts];
    if (!parts.link) {
        if (parts.compiled && std::ranges::any_of(content[parts.compiled].nodes, asks_after_link)) {
            faults.error(
                placement.place,
                fmt::format(
                    R"(this {} asks after its link, but has none; expected <link to="ID"/>)",
                    quote(placement.type.name)));
        }
        return;
    }
    const LinkPart& link = *parts.link;
    const Placement* target = link.room && &content[link.room] != &room
                                  ? find_placement(content[link.room], link.guid)
                                  : nullptr;
    if (target != nullptr && !parts.warp && !content[target->parts].persists()) {
        faults.error(
            link.place,
            fmt::format("{} starts afresh with its room, so another room can learn nothing of it; "
                        "expected <lasting/> at {}",
                        quote(link.to), target->place.text()));
    }
}

void check_spawned(const Content& content, const Ref<EntityType>& type, Diagnostics& faults) {
    if (type && content.parts_of(type).warp) {
        faults.error(
            type.place,
            fmt::format(
                "only a room can place a {}; to have it appear later, give its <warp> an \"if\"",
                quote(type.name)));
    }
    if (type && (content.parts_of(type).checkpoint || content.parts_of(type).start)) {
        faults.error(
            type.place,
            fmt::format(
                "the hero returns only to what a room places, so a {} cannot be made in play",
                quote(type.name)));
    }
}

void check_parts(const Content& content, const Parts& parts, Diagnostics& faults) {
    for (const Attachment& attachment : parts.attachments) {
        if (attachment.type && content.parts_of(attachment.type).persists()) {
            faults.error(
                attachment.place,
                fmt::format(
                    "a {} is meant to last, but what is attached is built anew with its owner; "
                    "expected it as loot, or <transient/>",
                    quote(attachment.type.name)));
        }
    }
    if (parts.end) {
        check_spawned(content, parts.end->leaves, faults);
    }
}

void check_attack(const Content& content, const Attack& attack, Diagnostics& faults) {
    if (attack.place.file && attack.swing.name.empty() && attack.shot.name.empty() &&
        attack.dash == 0) {
        faults.error(attack.place,
                     R"(this attack does nothing; expected "swing", "shot" or "dash")");
    }
    if (!attack.swing) {
        return;
    }
    if (const Parts& swing = content.parts_of(attack.swing);
        !swing.behaviour && (!swing.end || swing.end->ticks == 0)) {
        faults.error(attack.place,
                     fmt::format(R"(swing {} never ends; expected <end ticks="N"/> in its type)",
                                 quote(attack.swing.name)));
    }
}

/// The solver judges it between rooms, where only what lasts is known.
void check_after(const Condition& after, Diagnostics& faults) {
    for (const Term& term : after.terms) {
        if (term.operation == Operation::sense && term.sense > Sense::coins) {
            faults.error(
                after.place,
                fmt::format(R"("after" cannot ask for {}; expected gear, flags, gems or coins)",
                            quote(spell(term.sense))));
        }
    }
}

void check_flags(const Content& content, Diagnostics& faults) {
    const std::vector<std::string_view> known = formula_names(content);
    for (const Flag& flag : content.all<Flag>()) {
        if (const std::string meant = flag.is_read ? "" : suggest(flag.id, known);
            meant.ends_with('?')) {
            faults.error(flag.place,
                         fmt::format("nothing reads the flag {}{}", quote(flag.id), meant));
        }
    }
}

} // namespace

void check_intent(const Content& content, Diagnostics& faults) {
    for (const Room& room : content.all<Room>()) {
        check_after(room.after, faults);
        for (const Placement& placement : room.placements) {
            check_after(placement.after, faults);
            check_link(content, room, placement, faults);
        }
    }
    for (const Parts& parts : content.parts) {
        check_parts(content, parts, faults);
    }
    for (const Behaviour& tree : content.behaviours) {
        for (const Node& node : tree.nodes) {
            check_spawned(content, node.type, faults);
        }
    }
    for (const Loot& loot : content.all<Loot>()) {
        for (const Drop& drop : loot.drops) {
            check_spawned(content, drop.type, faults);
        }
    }
    for (const Gear& gear : content.all<Gear>()) {
        if (const auto& weapon = gear.weapon ? gear.weapon : gear.sub_weapon) {
            check_attack(content, weapon->attack, faults);
            check_attack(content, weapon->charged, faults);
        }
    }
    check_flags(content, faults);
}

} // namespace afterglow
