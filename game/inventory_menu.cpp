#include "game/inventory_menu.h"

#include "engine/rules/step.h"

namespace afterglow::game {
namespace {

constexpr int least_inventory_width = 200;

MenuItem row_of(const Studio& studio, Play& play, int place, bool trading) {
    const Wording& wording = studio.wording;
    const Inventory& inventory = play.run().world().gear;
    const Inventory::Item& item = inventory.items()[place - 1];
    const Gear& gear = studio.content[item.gear];
    const Hand hand = hand_for(gear);
    MenuItem row{.text = wording.name_of(gear),
                 .icon = gear.icon,
                 .note = wording.text("about", gear.about)};
    if (gear.most > 1) {
        row.text = wording.phrase("several", {{"gear", row.text}, {"count", spell(item.count)}});
    }
    Input input;
    input.item = static_cast<std::uint16_t>(place);
    if (trading) {
        input.command = gear.price > 0 ? Command::sell : Command::none;
        row.value =
            gear.price > 0 ? wording.phrase("sell-for", {{"coins", spell(gear.price)}}) : "";
        row.note = gear.price > 0 ? row.note : wording.phrase("not-for-sale");
    } else if (hand != Hand::none) {
        input.command = inventory.in(hand) == item.gear ? Command::none : Command::equip;
        row.value = inventory.in(hand) == item.gear ? wording.phrase("in-hand") : "";
    }
    row.choose = [&play, input](int /*way*/) {
        if (input.command != Command::none) {
            play.tick(input);
        }
    };
    return row;
}

} // namespace

Menu inventory_menu(const Studio& studio, Play& play) {
    const World& world = play.run().world();
    const bool trading = can_trade(studio.content, world);
    Menu menu{
        studio.wording.phrase(trading ? "selling" : "inventory", {{"coins", spell(world.coins)}})};
    for (int place = 1; place <= world.gear.count(); ++place) {
        menu.items.push_back(row_of(studio, play, place, trading));
    }
    if (menu.items.empty()) {
        menu.lines.push_back(studio.wording.phrase("nothing-yet"));
    }
    menu.inset.x = least_inventory_width;
    return menu;
}

} // namespace afterglow::game
