#include "engine/replay/fingerprint.h"

#include "engine/data/field_hasher.h"
#include "engine/world/rooms.h"

#include <functional>
#include <set>

namespace afterglow {
namespace {

/// Hashes rooms and gear, and then everything that they lead to: what is spawned, dropped or given.
/// The hashes are summed, so that the order of things in a file does not count.
class Gatherer {
public:
    explicit Gatherer(const Content& content) : content_{content} {}

    /// The hasher asks this for the name of each reference.
    template <class Kind>
    const Kind& operator[](Id<Kind> id) const {
        if constexpr (std::is_same_v<Kind, EntityType> || std::is_same_v<Kind, Gear> ||
                      std::is_same_v<Kind, Loot>) {
            if (seen_.emplace(Kind::noun, id.index).second) {
                waiting_.emplace_back([this, id] { return print_of(content_[id]); });
            }
        }
        return content_[id];
    }

    /// `print`, with all that has been referred to so far.
    std::uint64_t finish(std::uint64_t print) const {
        while (!waiting_.empty()) {
            const auto next = std::move(waiting_.back());
            waiting_.pop_back();
            print += next();
        }
        return print;
    }

    [[nodiscard]] std::uint64_t print_of(const Room& room, Point start) const {
        FieldHasher hasher{*this};
        visit_fields(room, hasher);
        const Box bounds = room.bounds_on_map().moved(Point{} - start);
        hasher.add(std::vector{bounds.x, bounds.y, bounds.width, bounds.height});
        for (const Ground* ground : {&room.back, &room.front}) {
            hasher.add(ground->shapes.cells());
            for_each_point(ground->special.area(), [&](Point cell) {
                if (const TileIndex tile = ground->special[cell]; tile != 0) {
                    hasher.add(cell);
                    visit_fields(content_.tiles[tile].traits, hasher);
                }
            });
        }
        for (const Placement& placement : room.placements) {
            hasher.add(print_of(placement.parts));
        }
        return hasher.value();
    }

    [[nodiscard]] bool any_rigid() const { return any_rigid_; }

private:
    using Hasher = FieldHasher<Gatherer>;

    void add_node(Hasher& hasher, const Behaviour& tree, const Node& node) const {
        hasher.add(spell(node.kind));
        hasher.add(node.kind == NodeKind::go_to ? node.first : node.children);
        visit_fields(node, hasher);
        for (int i = 0; i < node.children; ++i) {
            add_node(hasher, tree, tree.nodes[node.first + i]);
        }
    }

    void add_parts(Hasher& hasher, const Parts& parts) const {
        any_rigid_ |= parts.rigid.has_value();
        visit_fields(parts, hasher);
        if (parts.compiled) {
            add_node(hasher, content_[parts.compiled], content_[parts.compiled].nodes.front());
        }
        if (parts.look && content_[parts.look->sprite].plays) {
            visit_fields(content_[parts.look->sprite], hasher);
        }
    }

    [[nodiscard]] std::uint64_t print_of(Id<Parts> parts) const {
        const auto [entry, is_new] = prints_.try_emplace(parts.index);
        if (is_new) {
            Hasher hasher{*this};
            add_parts(hasher, content_[parts]);
            entry->second = hasher.value();
        }
        return entry->second;
    }

    template <class Kind>
    [[nodiscard]] std::uint64_t print_of(const Kind& item) const {
        Hasher hasher{*this};
        hasher.add(item.id);
        if constexpr (std::is_same_v<Kind, EntityType>) {
            hasher.add(print_of(item.parts));
        } else {
            visit_fields(item, hasher);
        }
        return hasher.value();
    }

    const Content& content_;
    mutable std::map<int, std::uint64_t> prints_;
    mutable bool any_rigid_ = false;
    mutable std::set<std::pair<std::string_view, int>> seen_;
    mutable std::vector<std::function<std::uint64_t()>> waiting_;
};

std::uint64_t gather(const Gatherer& gatherer, const Content& content, const Stage& stage,
                     const std::vector<Id<Room>>& rooms) {
    FieldHasher hasher{gatherer};
    visit_fields(content.tuning, hasher);
    visit_fields(content.hero().body, hasher);
    hasher.add(stage.room);
    hasher.add(stage.exit);
    std::uint64_t sum = 0;
    for (const Id<Gear> gear : stage.gear) {
        sum += Hash{}.add(gatherer[gear].id).value();
    }
    for (const Id<Room> room : rooms) {
        sum += gatherer.print_of(content[room], content[stage.room].origin);
    }
    hasher.add(gatherer.finish(sum));
    return hasher.value();
}

} // namespace

std::uint64_t fingerprint_of(const Content& content, const Stage& stage) {
    return gather(Gatherer{content}, content, stage, rooms_joined_to(content, stage.room));
}

std::uint64_t fingerprint_of_room(const Content& content, const Stage& stage) {
    return gather(Gatherer{content}, content, stage, {stage.room});
}

bool has_loose_things(const Content& content, const Stage& stage) {
    const Gatherer gatherer{content};
    gather(gatherer, content, stage, rooms_joined_to(content, stage.room));
    return gatherer.any_rigid();
}

} // namespace afterglow
