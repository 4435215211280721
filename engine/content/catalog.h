#pragma once

#include "engine/data/fields.h"

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace afterglow {

/// Everything of one kind that the loaded packs define, by index and by id.
template <class Kind>
class Catalog {
public:
    /// Adds `item`, or puts it in the place of the one that has its id.
    Id<Kind> put(Kind item) {
        const auto [entry, is_new] = index_.try_emplace(item.id, static_cast<int>(items_.size()));
        if (is_new) {
            items_.push_back(std::move(item));
        } else {
            items_[entry->second] = std::move(item);
        }
        return {entry->second};
    }

    /// Empty if nothing has this id.
    [[nodiscard]] Id<Kind> find(std::string_view id) const {
        const auto entry = index_.find(id);
        return {entry == index_.end() ? -1 : entry->second};
    }

    /// `item` must be one of this catalog's.
    [[nodiscard]] Id<Kind> id_of(const Kind& item) const {
        return {static_cast<int>(&item - items_.data())};
    }

    /// In alphabetical order.
    [[nodiscard]] std::vector<std::string_view> names() const {
        std::vector<std::string_view> names;
        for (const auto& entry : index_) {
            names.emplace_back(entry.first);
        }
        return names;
    }

    const Kind& operator[](Id<Kind> id) const { return items_[id.index]; }
    Kind& operator[](Id<Kind> id) { return items_[id.index]; }
    [[nodiscard]] int size() const { return static_cast<int>(items_.size()); }
    [[nodiscard]] auto begin() const { return items_.begin(); }
    [[nodiscard]] auto end() const { return items_.end(); }
    [[nodiscard]] auto begin() { return items_.begin(); }
    [[nodiscard]] auto end() { return items_.end(); }

private:
    std::vector<Kind> items_;
    std::map<std::string, int, std::less<>> index_;
};

} // namespace afterglow
