#include "engine/rules/systems.h"

namespace afterglow {
namespace {

bool can_trade(const Content& content, const World& world) {
    return std::ranges::any_of(world.entities, [&](const Entity& entity) {
        return meet(entity.body, world.hero.body) && content[entity.parts].trader;
    });
}

void sell(Tick& tick, Id<Gear> gear) {
    World& world = tick.world;
    const int price = tick.content[gear].price;
    if (price > 0 && can_trade(tick.content, world)) {
        give_gear(tick, gear, -1);
        world.coins = std::min(world.coins + price, any_number.max);
        tick.announce(Cue::sell, world.hero.body.box.centre());
    }
}

/// A charge is lost with the weapon that held it.
void announce_swap(Tick& tick, Hand hand) {
    Hero& hero = tick.world.hero;
    hero.hand = hero.hand == hand ? Hand::none : hero.hand;
    tick.events.push_back(
        {.cue = Cue::swap, .at = hero.body.box.centre(), .gear = tick.world.gear.in(hand)});
}

void obey(Tick& tick, Input input) {
    Inventory& inventory = tick.world.gear;
    if (input.item < 1 || input.item > inventory.count()) {
        return;
    }
    const Id<Gear> gear = inventory.items()[input.item - 1].gear;
    if (input.command == Command::sell) {
        sell(tick, gear);
    } else if (const Hand hand = hand_for(tick.content[gear]);
               input.command == Command::equip && hand != Hand::none) {
        inventory.equip(tick.content, gear);
        announce_swap(tick, hand);
    }
}

void note_presses(Tick& tick, Input input) {
    Hero& hero = tick.world.hero;
    tick.pressed.buttons = static_cast<std::uint16_t>(input.buttons & ~hero.held);
    const auto pressed = [&](Button button) { return tick.pressed.has(button); };
    if (pressed(Button::jump)) {
        hero.buffer_ticks = tick.tuning.jump.buffer_ticks + 1;
    }
    if (pressed(Button::attack) || pressed(Button::toss)) {
        hero.wanted = pressed(Button::attack) ? Hand::weapon : Hand::sub_weapon;
        hero.wanted_ticks = tick.tuning.combat.buffer_ticks + 1;
    }
    if (const Hand hand = input.has(Button::down) ? Hand::sub_weapon : Hand::weapon;
        pressed(Button::swap) && tick.world.gear.swap(tick.content, hand)) {
        announce_swap(tick, hand);
    }
    hero.uses |= pressed(Button::use);
    hero.held = input.buttons;
}

} // namespace

bool take_orders(Tick& tick, Input input) {
    note_presses(tick, input);
    if (input.command == Command::checkpoint) {
        respawn_hero(tick);
        return false;
    }
    if (input.command != Command::none) {
        obey(tick, input);
    }
    return true;
}

} // namespace afterglow
