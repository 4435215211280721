#include "engine/world/flags.h"

#include "engine/base/hash.h"

#include <utility>

namespace afterglow {
namespace {

int index_of(const Flags::Entry& entry) {
    return entry.flag.index;
}

} // namespace

int Flags::operator[](Id<Flag> flag) const {
    const auto entry = std::ranges::lower_bound(entries_, flag.index, {}, index_of);
    return entry != entries_.end() && entry->flag == flag ? entry->value : 0;
}

void Flags::set(Id<Flag> flag, int value) {
    auto entry = std::ranges::lower_bound(entries_, flag.index, {}, index_of);
    if (entry != entries_.end() && entry->flag == flag) {
        entry = entries_.erase(entry);
    }
    if (value != 0) {
        entries_.insert(entry, {flag, value});
    }
}

std::uint64_t Flags::hash(const Content& content) const {
    std::uint64_t sum = 0;
    for (const Entry& entry : entries_) {
        sum += Hash{}.add(content[entry.flag].id).add(entry.value).value();
    }
    return sum;
}

void Flags::tidy() {
    for (const Entry& entry : std::exchange(entries_, {})) {
        if (entry.flag) {
            set(entry.flag, entry.value);
        }
    }
}

} // namespace afterglow
