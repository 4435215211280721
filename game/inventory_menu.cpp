#include "game/inventory_menu.h"

namespace afterglow::game {
namespace {

constexpr int least_inventory_width = 200;

/// Choosing it gives `command` for that place in the inventory.
MenuItem row_of(const Studio& studio, Play& play, int place, Command command) {
    const Wording& wording = studio.wording;
    const Inventory::Item& item = play.run().world().gear.items()[place - 1];
    const Gear& gear = studio.content[item.gear];
    MenuItem row{.text = wording.name_of(gear),
                 .icon = gear.icon,
                 .note = wording.text("about", gear.about)};
    if (gear.most > 1) {
        row.text = wording.phrase("several", {{"gear", row.text}, {"count", spell(item.count)}});
    }
    Input input;
    input.item = static_cast<std::uint16_t>(place);
    input.command = command;
    row.choose = [&play, input](int /*way*/) {
        if (input.command != Command::none) {
            play.tick(input);
        }
    };
    return row;
}

Menu or_else(Menu menu, std::string if_empty) {
    if (menu.items.empty()) {
        menu.lines.push_back(std::move(if_empty));
    }
    menu.inset.x = least_inventory_width;
    return menu;
}

} // namespace

Menu inventory_menu(const Studio& studio, Play& play) {
    const Inventory& inventory = play.run().world().gear;
    Menu menu{studio.wording.phrase("inventory")};
    for (int place = 1; place <= inventory.count(); ++place) {
        const Id<Gear> gear = inventory.items()[place - 1].gear;
        const Hand hand = hand_for(studio.content[gear]);
        const bool in_hand = hand != Hand::none && inventory.in(hand) == gear;
        menu.items.push_back(row_of(
            studio, play, place, hand == Hand::none || in_hand ? Command::none : Command::equip));
        menu.items.back().value = in_hand ? studio.wording.phrase("in-hand") : "";
    }
    return or_else(std::move(menu), studio.wording.phrase("nothing-yet"));
}

Menu selling_menu(const Studio& studio, Play& play) {
    const World& world = play.run().world();
    Menu menu{studio.wording.phrase("selling", {{"coins", spell(world.coins)}})};
    for (int place = 1; place <= world.gear.count(); ++place) {
        if (const int price = studio.content[world.gear.items()[place - 1].gear].price; price > 0) {
            menu.items.push_back(row_of(studio, play, place, Command::sell));
            menu.items.back().value = studio.wording.phrase("sell-for", {{"coins", spell(price)}});
        }
    }
    return or_else(std::move(menu), studio.wording.phrase("no-goods"));
}

} // namespace afterglow::game
