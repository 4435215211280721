#pragma once

#include "engine/base/random.h"
#include "engine/world/entity.h"

#include <bitset>
#include <span>

namespace afterglow {

enum class Status : std::uint8_t { running, success, failure, jumped };

/// Runs an entity's behaviour tree for one tick. The agent is the entity's world:
///
///     bool holds(const Condition&);      // true if it is empty
///     void perform(const Consequence&);
///     Status act(const Node& action);
///     Random& random();
///     int room_tick();
///
/// A node that holds others keeps in its slot the number, from 1, of the child that runs. Whatever
/// a slot holds, no node outside the tree is ever run.
template <class Agent>
class Thinker {
public:
    Thinker(const Behaviour& tree, Entity& entity, Agent& agent)
        : tree_{tree}, nodes_{tree.nodes.data()}, entity_{entity}, memory_{entity.memory},
          agent_{agent} {}

    /// A tree that ends starts again, in the same tick unless it began in it.
    void think() {
        bool fresh = memory_[0] != tree_.signature;
        if (fresh && memory_[0] != 0) {
            memory_ = {};
        }
        for (int slot = tree_.first_rest_slot; slot < Behaviour::slots; ++slot) {
            put(slot, std::max(memory_[slot] - 1, 0));
        }
        Status status = run(*nodes_, fresh);
        if (status != Status::running && !fresh) {
            status = run(*nodes_, true);
        }
        put(0, status == Status::running ? tree_.signature : 0);
        const Id<Word> clip =
            shown_.node != nullptr ? Id<Word>{shown_.node->guard.clip} : Id<Word>{};
        if (shown_.fresh || clip != entity_.clip) {
            entity_.clip = clip;
            entity_.clip_age = 0;
        }
    }

private:
    /// The innermost running node that names a clip.
    struct Shown {
        const Node* node = nullptr;
        bool fresh = false;
    };

    void put(int slot, int value) { memory_[slot] = static_cast<std::int16_t>(value); }
    [[nodiscard]] const Node& child(const Node& node, int index) const {
        return nodes_[node.first + index];
    }

    /// The child that is under way, or -1.
    [[nodiscard]] int cursor(const Node& node, bool fresh) const {
        const int index = memory_[node.slot] - 1;
        return fresh || index < 0 || index >= node.children ? -1 : index;
    }

    [[gnu::always_inline]] Status run(const Node& node, bool fresh) {
        return node.plain ? proceed(node, fresh) : run_guarded(node, fresh);
    }

    bool may_start(const Node& node) {
        const Guard& guard = node.guard;
        return (node.rest_slot == 0 || memory_[node.rest_slot] == 0) &&
               agent_.holds(guard.only_if) && agent_.holds(guard.when) &&
               agent_.holds(guard.as_long_as);
    }

    void start(const Node& node) {
        const Guard& guard = node.guard;
        agent_.perform(guard.then);
        if (node.rest_slot != 0) {
            put(node.rest_slot, guard.rest_ticks);
        }
        if (node.timer_slot != 0) {
            put(node.timer_slot,
                guard.ticks +
                    (guard.vary_ticks > 0 ? agent_.random().between(0, guard.vary_ticks) : 0));
        }
    }

    Status pass_guard(const Node& node, bool fresh) {
        if (fresh ? !may_start(node) : !agent_.holds(node.guard.as_long_as)) {
            return Status::failure;
        }
        if (fresh) {
            start(node);
        }
        if (node.guard.until && agent_.holds(node.guard.until)) {
            return Status::success;
        }
        if (node.timer_slot != 0) {
            if (memory_[node.timer_slot] <= 0) {
                return Status::success;
            }
            --memory_[node.timer_slot];
        }
        return Status::running;
    }

    [[gnu::noinline]] Status run_guarded(const Node& node, bool fresh) {
        const Shown before = shown_;
        Status status = pass_guard(node, fresh);
        status = status == Status::running ? proceed(node, fresh) : status;
        if (status != Status::running) {
            shown_ = before;
        } else if (node.guard.clip && shown_.node == before.node) {
            shown_ = {&node, fresh};
        }
        return status == Status::failure && node.guard.optional ? Status::success : status;
    }

    [[gnu::always_inline]] Status proceed(const Node& node, bool fresh) {
        if (node.kind > NodeKind::go_to) {
            return agent_.act(node);
        }
        return node.kind == NodeKind::every && !fresh && memory_[node.slot] == 0 &&
                       !is_on_beat(node)
                   ? Status::running
                   : branch(node, fresh);
    }

    [[gnu::always_inline]] Status branch(const Node& node, bool fresh) {
        switch (node.kind) {
        case NodeKind::selector:
            return selector(node, fresh);
        case NodeKind::parallel:
            return parallel(node, fresh);
        case NodeKind::random:
            return random(node, fresh);
        case NodeKind::repeat:
            return repeat(node, fresh);
        case NodeKind::every:
            return every(node, fresh);
        case NodeKind::routine:
            return routine(node, fresh);
        case NodeKind::go_to:
            jump_ = node.first;
            return Status::jumped;
        default:
            return node.children == 0 ? agent_.act(node) : sequence(node, fresh);
        }
    }

    /// Runs children from `index` for as long as they end in `passes`.
    [[gnu::noinline]] Status run_in_turn(const Node& node, int index, bool fresh, Status passes) {
        Status status = passes;
        for (; index < node.children && status == passes; ++index, fresh = true) {
            status = run(child(node, index), fresh);
        }
        put(node.slot, status == Status::running ? index : 0);
        return status;
    }

    Status sequence(const Node& node, bool fresh) {
        const int index = cursor(node, fresh);
        return run_in_turn(node, std::max(index, 0), index < 0, Status::success);
    }

    bool interrupts(const Node& node) { return !node.plain && node.guard.when && may_start(node); }

    [[gnu::noinline]] Status selector(const Node& node, bool fresh) {
        const int index = cursor(node, fresh);
        for (int earlier = 0; earlier < index; ++earlier) {
            if (interrupts(child(node, earlier))) {
                return run_in_turn(node, earlier, true, Status::failure);
            }
        }
        return run_in_turn(node, std::max(index, 0), index < 0, Status::failure);
    }

    /// Its slot has a bit for each child that has succeeded.
    [[gnu::noinline]] Status parallel(const Node& node, bool fresh) {
        const Shown before = shown_;
        int done = fresh ? 0 : memory_[node.slot];
        bool any_runs = false;
        for (int index = 0; index < node.children; ++index) {
            if ((done >> index & 1) != 0) {
                continue;
            }
            const Status status = run(child(node, index), fresh);
            if (status == Status::running) {
                any_runs = true;
            } else if (status == Status::success && !node.first_ends) {
                done |= 1 << index;
            } else {
                shown_ = before;
                return status;
            }
        }
        put(node.slot, done);
        return any_runs ? Status::running : Status::success;
    }

    /// Draws among the children that can start. -1 if none can.
    int draw(const Node& node) {
        int chosen = -1;
        int total = 0;
        for (int index = 0; index < node.children; ++index) {
            const int weight = child(node, index).guard.weight;
            if (weight > 0 && may_start(child(node, index))) {
                total += weight;
                chosen = agent_.random().between(1, total) <= weight ? index : chosen;
            }
        }
        return chosen;
    }

    [[gnu::noinline]] Status random(const Node& node, bool fresh) {
        const int running = cursor(node, fresh);
        const int index = running < 0 ? draw(node) : running;
        put(node.slot, index + 1);
        return index < 0 ? Status::failure : run(child(node, index), running < 0);
    }

    /// No more than one round starts in a tick.
    [[gnu::noinline]] Status repeat(const Node& node, bool fresh) {
        const int rounds_slot = node.slot + 1;
        put(rounds_slot, fresh ? 0 : memory_[rounds_slot]);
        for (bool starts = cursor(node, fresh) < 0;; starts = true) {
            if (const Status status = sequence(node, starts); status != Status::success) {
                return status;
            }
            if (node.count > 0) {
                if (memory_[rounds_slot] + 1 >= node.count) {
                    return Status::success;
                }
                ++memory_[rounds_slot];
            }
            if (starts) {
                return Status::running;
            }
        }
    }

    bool is_on_beat(const Node& node) {
        return static_cast<unsigned>(agent_.room_tick() + node.phase) %
                   static_cast<unsigned>(node.period) ==
               0;
    }

    [[gnu::noinline]] Status every(const Node& node, bool fresh) {
        Status status = cursor(node, fresh) < 0 ? Status::success : sequence(node, false);
        if (status == Status::success || status == Status::failure) {
            put(node.slot, 0);
            status = is_on_beat(node) ? sequence(node, true) : status;
        }
        return status == Status::jumped ? status : Status::running;
    }

    /// No state starts twice in a tick; its slot is negative while one waits for the next.
    [[gnu::noinline]] Status routine(const Node& node, bool fresh) {
        int index = fresh ? 0 : std::clamp(std::abs(memory_[node.slot]) - 1, 0, node.children - 1);
        bool starts = fresh || memory_[node.slot] <= 0;
        const auto give_way = [&] {
            for (int later = node.children - 1; later > index; --later) {
                if (interrupts(child(node, later))) {
                    index = later;
                    starts = true;
                }
            }
        };
        give_way();
        const int first_awake = child(node, 0).kind == NodeKind::dormant ? 1 : 0;
        for (std::bitset<64> started; !started[index]; starts = true) {
            started[index] = starts;
            const Status status = run(child(node, index), starts);
            if (status == Status::running) {
                put(node.slot, index + 1);
                return status;
            }
            const int next = index + 1 == node.children ? first_awake : index + 1;
            index = status == Status::jumped ? jump_ : next;
            give_way();
        }
        put(node.slot, -(index + 1));
        return Status::running;
    }

    const Behaviour& tree_;
    const Node* nodes_;
    Entity& entity_;
    Memory& memory_;
    Agent& agent_;
    Shown shown_;
    int jump_ = 0;
};

} // namespace afterglow
