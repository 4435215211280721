#pragma once

#include "engine/content/content.h"

namespace afterglow {

/// The value of every flag. Only those that are not 0 take room.
class Flags {
public:
    struct Entry {
        Id<Flag> flag;
        int value = 0;

        static void describe(auto& self, auto& fields) {
            fields.attribute("id", self.flag, "Its name.", required);
            fields.attribute("value", self.value, "Its value.", any_number);
        }
    };

    [[nodiscard]] int operator[](Id<Flag> flag) const;
    void set(Id<Flag> flag, int value);

    /// Whatever order the flags were loaded in.
    [[nodiscard]] std::uint64_t hash(const Content& content) const;

    /// Call after reading it from a file. Flags that no longer exist are dropped.
    void tidy();

    static void describe(auto& self, auto& fields) {
        fields.child("flag", self.entries_, "A flag that is set.",
                     {.max = INT32_MAX, .cosmetic = true});
    }

private:
    /// In order of index.
    std::vector<Entry> entries_;
};

} // namespace afterglow
