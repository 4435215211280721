#include "engine/bound/prospects.h"

#include "engine/rules/tick.h"

/// \file
/// Which nodes of a behaviour tree may ever run, and what follows if they do.

namespace afterglow {
namespace {

/// How a node may end.
struct Ends {
    bool succeeds = false;
    bool fails = false;

    Ends& operator|=(Ends other) {
        succeeds |= other.succeeds;
        fails |= other.fails;
        return *this;
    }
};

bool is_same_name(const Term& one, const Term& other) {
    return one.operation == other.operation && one.value == other.value && one.sense == other.sense;
}

/// What must have held in the very tick in which the node after this one starts.
const Condition* last_word_of(const Node& node) {
    const Guard& guard = node.guard;
    if (guard.optional || guard.then || guard.ticks != Guard::no_limit) {
        return nullptr;
    }
    if (node.kind == NodeKind::set) {
        return &guard.only_if;
    }
    return node.kind == NodeKind::wait && guard.until ? &guard.until : nullptr;
}

class Paths {
public:
    Paths(Prospects& prospects, int index, const Reach& reach)
        : prospects_{prospects}, index_{index}, actor_{prospects.actors[index]}, reach_{reach},
          nodes_{(*prospects.content)[(*prospects.content)[actor_.parts].compiled].nodes} {}

    void follow() {
        const Ends ends = visit(0, actor_.begins, nullptr);
        actor_.begins |= ends.succeeds || ends.fails;
    }

private:
    [[nodiscard]] Range judge(const Condition& condition) const {
        return prospects_.judge(condition, actor_, reach_);
    }

    [[nodiscard]] std::optional<Toll> toll_of(int index, const Condition* before) const {
        const Guard& guard = nodes_[index].guard;
        for (const Term& term : guard.then.terms) {
            const Term& goods = guard.then.terms[term.left];
            const Term& value = guard.then.terms[term.right];
            const Term& price = guard.then.terms[value.right];
            if (term.operation != Operation::assign || prospects_.stock_of(goods) == nullptr ||
                value.operation != Operation::subtract || value.left != term.left ||
                price.operation != Operation::number || price.value <= 0) {
                continue;
            }
            const auto when_short = [&](const Term& name) {
                return is_same_name(name, goods) ? Range{0, price.value - 1} : Range::any();
            };
            for (const Condition* condition : {&guard.only_if, &guard.when, before}) {
                if (condition != nullptr && !range_of(*condition, when_short).may_hold()) {
                    return Toll{index_, index, goods, price.value};
                }
            }
        }
        return std::nullopt;
    }

    /// False if it waits for a toll to be paid.
    bool is_paid(int index, const Condition* before) {
        const bool is_frozen = prospects_.horizon.is_frozen;
        const auto toll = (is_frozen || prospects_.counts_tolls) && !actor_.marks[index].is_paid
                              ? toll_of(index, before)
                              : std::nullopt;
        if (toll && prospects_.stock_of(toll->goods)->most() >= toll->price) {
            actor_.may_progress |= is_frozen;
            prospects_.tolls.push_back(*toll);
        }
        return !toll;
    }

    Ends visit(int index, bool is_tried, const Condition* before) {
        const Node& node = nodes_[index];
        const Guard& guard = node.guard;
        NodeMark& mark = actor_.marks[index];
        Ends ends;
        if (is_tried) {
            const std::array asked{judge(guard.only_if), judge(guard.when),
                                   judge(guard.as_long_as)};
            ends.fails = guard.rest_ticks > 0 || std::ranges::any_of(asked, &Range::may_fail);
            mark.starts = mark.starts ||
                          (std::ranges::all_of(asked, &Range::may_hold) && is_paid(index, before));
        }
        if (mark.starts) {
            prospects_.perform(guard.then, actor_, reach_);
        }
        if (mark.starts || mark.runs) {
            ends |= node.children > 0 ? branch(node, mark) : act(node);
            ends.fails |= judge(guard.as_long_as).may_fail();
            mark.succeeds |= ends.succeeds || guard.ticks != Guard::no_limit ||
                             (guard.until && judge(guard.until).may_hold());
        }
        return {mark.succeeds || (ends.fails && guard.optional), ends.fails && !guard.optional};
    }

    Ends sequence(const Node& node, bool is_tried) {
        Ends ends{is_tried, false};
        for (int child = node.first; child < node.first + node.children; ++child) {
            const Ends last = visit(child, ends.succeeds,
                                    child > node.first ? last_word_of(nodes_[child - 1]) : nullptr);
            ends = {last.succeeds, ends.fails || last.fails};
        }
        return ends;
    }

    Ends selector(const Node& node, bool is_tried) {
        Ends ends{false, is_tried};
        for (int child = node.first; child < node.first + node.children; ++child) {
            const Ends last = visit(child, ends.fails || nodes_[child].guard.when, nullptr);
            ends = {ends.succeeds || last.succeeds, last.fails};
        }
        return ends;
    }

    void routine(const Node& node, NodeMark& mark) {
        const int first_awake = node.first + (nodes_[node.first].kind == NodeKind::dormant ? 1 : 0);
        bool is_next = mark.starts;
        for (int child = node.first; child < node.first + node.children; ++child) {
            is_next |= actor_.jumps_about || nodes_[child].guard.when ||
                       (mark.loops && child == first_awake);
            const Ends last = visit(child, is_next, nullptr);
            is_next = last.succeeds || last.fails;
        }
        mark.loops |= is_next;
    }

    Ends branch(const Node& node, NodeMark& mark) {
        Ends ends;
        switch (node.kind) {
        case NodeKind::selector:
            return selector(node, mark.starts);
        case NodeKind::parallel:
        case NodeKind::random:
            for (int child = node.first; child < node.first + node.children; ++child) {
                ends |= visit(child, mark.starts, nullptr);
            }
            return {ends.succeeds, true};
        case NodeKind::repeat:
            ends = sequence(node, mark.starts || mark.loops);
            mark.loops |= ends.succeeds;
            return {ends.succeeds && node.count > 0, ends.fails};
        case NodeKind::every:
            sequence(node, true);
            return {};
        case NodeKind::routine:
            routine(node, mark);
            return {};
        default:
            return sequence(node, mark.starts);
        }
    }

    void allow_speed(Fixed sideways, Fixed up, Fixed down) {
        actor_.speed = {std::max(actor_.speed.x, abs(sideways)),
                        std::max({actor_.speed.y, up, down})};
        actor_.lift = std::max(actor_.lift, up);
    }

    void fly(const Node& node) {
        const bool is_upright =
            node.offset.x == 0 && (node.toward == Toward::up || node.toward == Toward::down ||
                                   node.toward == Toward::floor);
        const bool is_level = node.offset.y == 0 && node.toward <= Toward::right;
        const Fixed speed = node.speed;
        const bool goes_home =
            node.toward == Toward::home && node.offset == Point{} && !actor_.is_away;
        // The way home is the way that it came.
        const bool moves_x = goes_home ? actor_.speed.x > 0 : !is_upright;
        const bool moves_y = goes_home ? actor_.speed.y > 0 : !is_level;
        allow_speed(moves_x ? speed : 0, moves_y && node.toward != Toward::down ? speed : 0,
                    moves_y ? speed : 0);
    }

    Ends act(const Node& node) {
        const bool is_top_down = (*prospects_.content)[actor_.room].is_top_down();
        actor_.turns |= node.kind >= NodeKind::walk && node.kind <= NodeKind::fly;
        actor_.leaps |= node.kind >= NodeKind::jump && node.kind <= NodeKind::wave;
        switch (node.kind) {
        case NodeKind::go_to:
            actor_.jumps_about = true;
            return {};
        case NodeKind::walk:
            actor_.leaps |= node.turning != Turning::ledges;
            allow_speed(node.speed, is_top_down ? abs(node.speed) : 0, 0);
            return {};
        case NodeKind::jump:
            allow_speed(node.forward, node.speed, 0);
            return {true, false};
        case NodeKind::fly:
            fly(node);
            return {node.toward >= Toward::home, node.toward >= Toward::owner};
        case NodeKind::wave:
            allow_speed(node.speed,
                        std::min(Fixed{std::abs(node.height)} * 7 / node.period, top_speed), 0);
            return {};
        case NodeKind::spawn:
            prospects_.spawn(actor_.room, node.type, actor_.is_from_hero);
            return {true, true};
        case NodeKind::drop:
            prospects_.drop(actor_.room, (*prospects_.content)[node.loot], actor_, reach_);
            return {true, false};
        case NodeKind::vanish:
            actor_.may_end = true;
            return {};
        default:
            return {node.kind == NodeKind::set || node.kind == NodeKind::face ||
                        node.kind == NodeKind::show,
                    node.kind == NodeKind::face};
        }
    }

    Prospects& prospects_;
    int index_;
    Actor& actor_;
    const Reach& reach_;
    const std::vector<Node>& nodes_;
};

} // namespace

void follow_tree(Prospects& prospects, int actor, const Reach& reach) {
    if ((*prospects.content)[prospects.actors[actor].parts].compiled) {
        Paths{prospects, actor, reach}.follow();
    }
}

} // namespace afterglow
