#pragma once

#include "engine/base/geometry.h"
#include "engine/base/hash.h"
#include "engine/data/fields.h"
#include "engine/data/xml.h"

namespace afterglow {

/// Hashes every field of a described struct that is not cosmetic. A reference counts as the name
/// that it stands for, which `names[id].id` gives, so the order of loading has no effect.
template <class Names>
class FieldHasher {
public:
    explicit FieldHasher(const Names& names) : names_{names} {}

    [[nodiscard]] std::uint64_t value() const { return hash_.value(); }

    template <class Value>
    void attribute(std::string_view /*name*/, const Value& value, std::string_view /*about*/,
                   const Rule& rule = {}) {
        if (!rule.cosmetic) {
            add(value);
        }
    }

    /// An absent part adds nothing, so a new kind of part leaves older hashes as they were.
    template <class Part>
    void child(std::string_view name, const Part& part, std::string_view /*about*/,
               const Rule& rule = {}) {
        if (!rule.cosmetic) {
            for_each_part(part, [&](const auto& each) {
                hash_.add(name);
                visit_fields(each, *this);
            });
        }
    }

    void text(const TextLines& lines, std::string_view /*about*/) {
        for (const TextLine& line : lines) {
            add(line.text);
        }
    }

    /// What is made of the rest is hashed by whoever made it.
    void rest(const XmlElement& /*element*/, Rest /*what*/, std::string_view /*about*/) {}

    template <class Number>
    requires std::is_integral_v<Number> || std::is_enum_v<Number>
    void add(Number number) { hash_.add(static_cast<std::uint64_t>(number)); }

    void add(Fixed number) { add(number.raw); }
    void add(Point point) { hash_.add(point.x).add(point.y); }
    void add(std::string_view text) { hash_.add(text); }

    template <class Kind>
    void add(Id<Kind> id) {
        add(id ? std::string_view{names_[id].id} : "");
    }

    template <class Value>
    requires requires(const Value& value, FieldHasher& hasher) { value.add_to(hasher); }
    void add(const Value& value) { value.add_to(*this); }

    template <class Item>
    void add(const std::vector<Item>& items) {
        add(items.size());
        for (const Item& item : items) {
            add(item);
        }
    }

private:
    const Names& names_;
    Hash hash_;
};

} // namespace afterglow
