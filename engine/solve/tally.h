#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace afterglow {

/// Counts how often each hash has been met. It is one flat table, as a search asks it at each move.
class Tally {
public:
    /// Counts it once more, and gives how often it had been met before.
    int count(std::uint64_t hash) {
        if (2 * used_ >= slots_.size()) {
            for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
                if (slot.count > 0) {
                    find(slot.hash) = slot;
                }
            }
        }
        Slot& slot = find(hash);
        used_ += slot.count == 0 ? 1 : 0;
        slot.hash = hash;
        return slot.count++;
    }

private:
    struct Slot {
        std::uint64_t hash = 0;
        int count = 0;
    };

    Slot& find(std::uint64_t hash) {
        std::size_t index = hash & (slots_.size() - 1);
        while (slots_[index].count > 0 && slots_[index].hash != hash) {
            index = (index + 1) & (slots_.size() - 1);
        }
        return slots_[index];
    }

    static constexpr std::size_t first_size = 256;
    std::vector<Slot> slots_{first_size};
    std::size_t used_ = 0;
};

} // namespace afterglow
