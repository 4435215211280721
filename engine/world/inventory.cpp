#include "engine/world/inventory.h"

#include "engine/base/hash.h"
#include "engine/data/numbers.h"

namespace afterglow {
namespace {

/// A number in 16.16, with room to spare. It is kept within this until it is put back.
constexpr std::int64_t widest_raw = std::int64_t{1} << 36;

std::int64_t raw_of(int number) {
    return std::int64_t{number} * Fixed::one;
}

std::int64_t raw_of(Fixed number) {
    return number.raw;
}

void put_back(Fixed& number, std::int64_t raw, const Rule& rule) {
    number = Fixed::from_raw(std::clamp(raw, raw_of(rule.min), raw_of(rule.max)));
}

void put_back(int& number, std::int64_t raw, const Rule& rule) {
    Fixed exact;
    put_back(exact, raw, rule);
    number = exact.rounded();
}

} // namespace

Hand hand_for(const Gear& gear) {
    if (gear.weapon) {
        return Hand::weapon;
    }
    return gear.sub_weapon ? Hand::sub_weapon : Hand::none;
}

template <class Numbers>
void Inventory::apply_changes(const Content& content, Numbers& numbers, Id<Gear> weapon,
                              Id<Gear> other) const {
    const auto for_each_change = [&](auto&& visit) {
        for (const Item& item : items_) {
            for (const Change& change : content[item.gear].changes) {
                if (change.changed == changed_in<Numbers> &&
                    (!change.of || change.of == weapon || change.of == other)) {
                    visit(change, item.count);
                }
            }
        }
    };
    std::uint64_t named = 0;
    for_each_change([&](const Change& change, int /*count*/) {
        named |= std::uint64_t{1} << (change.number % 64);
    });
    int place = -1;
    for_each_number(numbers, [&](auto /*element*/, auto /*name*/, auto& number, const Rule& rule) {
        if ((named >> (++place % 64) & 1U) == 0) {
            return;
        }
        std::int64_t raw = raw_of(number);
        for_each_change([&](const Change& change, int count) {
            raw += change.number == place ? std::int64_t{change.add.raw} * count : 0;
        });
        for_each_change([&](const Change& change, int count) {
            for (; change.number == place && count > 0; --count) {
                raw = std::clamp(raw, -widest_raw, widest_raw) * change.times.raw / Fixed::one;
            }
        });
        put_back(number, raw, rule);
    });
}

int Inventory::count_of(Id<Gear> gear) const {
    const auto item = std::ranges::find(items_, gear, &Item::gear);
    return item == items_.end() ? 0 : item->count;
}

Weapon Inventory::weapon_in(const Content& content, Hand hand) const {
    const Gear& gear = content[in(hand)];
    Weapon weapon = hand == Hand::weapon ? *gear.weapon : *gear.sub_weapon;
    apply_changes(content, weapon, in(hand));
    return weapon;
}

template <class Numbers>
Numbers Inventory::changed(const Content& content, Numbers numbers, Id<Gear> weapon) const {
    apply_changes(content, numbers, weapon);
    return numbers;
}

template Harm Inventory::changed(const Content&, Harm, Id<Gear>) const;
template ShotPart Inventory::changed(const Content&, ShotPart, Id<Gear>) const;
template Life Inventory::changed(const Content&, Life, Id<Gear>) const;

void Inventory::add(const Content& content, Id<Gear> gear, int count) {
    auto item = std::ranges::find(items_, gear, &Item::gear);
    const bool is_new = item == items_.end();
    if (is_new && count <= 0) {
        return;
    }
    item = is_new ? items_.insert(item, {gear}) : item;
    item->count = std::clamp(item->count + count, 0, content[gear].most);
    item->ticks = count > 0 ? content[gear].ticks : item->ticks;
    if (is_new) {
        equip(content, gear);
    }
    refit(content);
}

void Inventory::equip(const Content& content, Id<Gear> gear) {
    const Hand hand = hand_for(content[gear]);
    if (hand != Hand::none && std::ranges::count(items_, gear, &Item::gear) > 0) {
        (hand == Hand::weapon ? weapon_ : sub_weapon_) = gear;
        refit(content);
    }
}

bool Inventory::swap(const Content& content, Hand hand) {
    const auto now = std::ranges::find(items_, in(hand), &Item::gear) - items_.begin();
    for (std::size_t further = 1; further < items_.size(); ++further) {
        if (const Id<Gear> next = items_[(now + further) % items_.size()].gear;
            hand_for(content[next]) == hand) {
            equip(content, next);
            return true;
        }
    }
    return false;
}

void Inventory::tick_boosts(const Content& content) {
    bool ended = false;
    for (Item& item : items_) {
        if (item.ticks > 0 && --item.ticks == 0) {
            item.count = 0;
            ended = true;
        }
    }
    if (ended) {
        refit(content);
    }
}

void Inventory::end_boosts(const Content& content) {
    for (Item& item : items_) {
        item.ticks = std::min(item.ticks, 1);
    }
    tick_boosts(content);
}

void Inventory::restock(const Content& content) {
    for (Item& item : items_) {
        if (item.count < content[item.gear].restock) {
            item = {item.gear, content[item.gear].restock, content[item.gear].ticks};
        }
    }
    refit(content);
}

void Inventory::refit(const Content& content) {
    std::erase_if(items_, [&](const Item& item) {
        return !item.gear || (item.count == 0 && content[item.gear].restock == 0);
    });
    abilities_.reset();
    hash_ = 0;
    for (Item& item : items_) {
        const Gear& gear = content[item.gear];
        item.count = std::min(item.count, gear.most);
        item.ticks =
            item.count == 0 ? 0 : std::min(item.ticks > 0 ? item.ticks : gear.ticks, gear.ticks);
        hash_ += Hash{}.add(gear.id).value();
        for (const Ability ability : gear.grants) {
            abilities_[static_cast<int>(ability)] = item.count > 0 || grants(ability);
        }
    }
    for (const Hand hand : {Hand::weapon, Hand::sub_weapon}) {
        Id<Gear> chosen;
        for (const Item& item : items_) {
            const bool fits = hand_for(content[item.gear]) == hand;
            chosen = fits && (!chosen || item.gear == in(hand)) ? item.gear : chosen;
        }
        (hand == Hand::weapon ? weapon_ : sub_weapon_) = chosen;
    }
    tuning_ = content.tuning;
    apply_changes(content, tuning_, weapon_, sub_weapon_);
}

} // namespace afterglow
