#include "engine/base/hash.h"
#include "engine/content/loading.h"
#include "engine/content/parameters.h"

#include <fmt/core.h>

#include <utility>

namespace afterglow {
namespace {

constexpr int deepest_nesting = 64;
/// A parallel keeps a bit for each child in one slot, and a routine one for each state in a word.
constexpr int most_in_parallel = 15;
constexpr int most_states = 64;
constexpr std::size_t most_nodes_in_pack = 200000;

bool is_state(const Node& node) {
    return node.kind == NodeKind::state || node.kind == NodeKind::dormant;
}

bool is_plain(const Guard& guard) {
    return guard.ticks == Guard::no_limit && guard.rest_ticks == 0 && !guard.optional &&
           !guard.clip && !guard.only_if && !guard.when && !guard.as_long_as && !guard.until &&
           !guard.then;
}

/// Turns one use of a tree into a Behaviour.
class Compiler {
public:
    explicit Compiler(Loading& loading) : loading_{loading} {}

    /// `body` holds the parameters and nodes, and `call` the values for them.
    Behaviour compile(const XmlElement& body, const XmlElement& call, const Name& id) {
        nodes().emplace_back().guard.id = id;
        nodes()[0].place = call.place;
        add_children(0, body, bind(body, call), 0);
        for (const int jump : jumps_) {
            fault(nodes()[jump].place, "<goto> stands outside any <routine>");
        }
        if (nodes()[0].children == 1) { // its one node is the root
            Node& only = nodes()[1];
            only.guard.id = only.guard.id.empty() ? id : only.guard.id;
            std::swap(nodes()[0], only);
        }
        if (give_slots(nodes()[0], 1) > behaviour_.first_rest_slot && !broken_) {
            fault(call.place, fmt::format("the tree passes the limit of {} cursors and timers at "
                                          "once; nest it less deeply",
                                          Behaviour::slots - 1));
        }
        behaviour_.signature = static_cast<std::int16_t>(shape_.value() % INT16_MAX + 1);
        return std::move(behaviour_);
    }

    /// Finds the faults in a tree whether or not anything uses it, if it can be read without
    /// values.
    void proofread(const Tree& tree) {
        const Values values = declared_in(tree.body, loading_.faults);
        if (std::ranges::count(values, Parameter::none, &XmlAttribute::value) == 0) {
            nodes().emplace_back().place = tree.place;
            add_children(0, tree.body, values, 0);
        }
    }

private:
    std::vector<Node>& nodes() { return behaviour_.nodes; }
    void fault(const Place& place, std::string message) {
        loading_.faults.error(place, std::move(message));
    }

    /// With a value missing, nothing more is read, as all that followed would be the same fault.
    Values bind(const XmlElement& body, const XmlElement& call) {
        const std::optional<Values> values = bind_values(body, call, loading_.faults);
        broken_ |= !values;
        return values.value_or(Values{});
    }

    std::optional<Node> read_node(const XmlElement& element, const Values& values) {
        Node node;
        if (const auto known = parse_value(element.name, node.kind, {}); !known) {
            fault(element.place,
                  fmt::format("a tree holds no element {}{}", quote(element.name), known.error()));
            return std::nullopt;
        }
        XmlElement head{element.name, element.place, element.attributes, {}, element.text};
        for (XmlAttribute& attribute : head.attributes) {
            if (!fill_in(attribute, element.place, values, loading_.faults)) {
                return std::nullopt;
            }
        }
        if (!node.holds_nodes() || node.kind == NodeKind::use) {
            head.children = element.children;
        }
        node.guard.optional = node.kind == NodeKind::go_to;
        read_fields(head, node, loading_.faults);
        Linker linker{loading_};
        visit_fields(node, linker);
        if (node.guard.vary_ticks > 0 && node.guard.ticks == Guard::no_limit) {
            fault(element.place, R"("vary" adds to "ticks"; expected both)");
        }
        node.plain = is_plain(node.guard);
        return node;
    }

    void add_node(int index, const XmlElement& element, const Values& values, int depth) {
        auto node = read_node(element, values);
        if (!node) {
            nodes()[index].kind = NodeKind::set;
            return;
        }
        nodes()[index] = *node;
        if (node->kind == NodeKind::go_to) {
            jumps_.push_back(index);
        } else if (node->kind == NodeKind::use && node->tree) {
            const Tree& tree = loading_.content[node->tree];
            nodes()[index].guard.id = node->guard.id.empty() ? tree.id : node->guard.id;
            add_children(index, tree.body, bind(tree.body, node->arguments), depth);
        } else if (node->holds_nodes() && node->kind != NodeKind::use) {
            const std::size_t outer_jumps = jumps_.size();
            add_children(index, element, values, depth, false);
            if (node->kind == NodeKind::routine) {
                resolve_jumps(nodes()[index], outer_jumps);
            }
        }
    }

    void add_children(int parent, const XmlElement& element, const Values& values, int depth,
                      bool has_parameters = true) {
        const auto is_node = [&](const XmlElement& child) {
            return !has_parameters || !is_parameter(child);
        };
        const auto count = static_cast<int>(std::ranges::count_if(element.children, is_node));
        int index = static_cast<int>(nodes().size());
        if (!broken_ && (depth == deepest_nesting || index + count > Behaviour::most_nodes)) {
            fault(nodes()[parent].place,
                  fmt::format(
                      "the tree uses itself, or passes the limit of {} nodes or a depth of {}",
                      Behaviour::most_nodes, deepest_nesting));
            broken_ = true;
        }
        if (broken_) {
            return;
        }
        nodes()[parent].first = index;
        nodes()[parent].children = count;
        nodes().resize(index + count);
        for (const XmlElement& child : element.children) {
            if (is_node(child)) {
                add_node(index++, child, values, depth + 1);
            }
        }
        check_children(nodes()[parent]);
    }

    void check_children(const Node& parent) {
        const bool routine = parent.kind == NodeKind::routine;
        const int most = routine                             ? most_states
                         : parent.kind == NodeKind::parallel ? most_in_parallel
                                                             : INT32_MAX;
        if (parent.children > most) {
            fault(parent.place,
                  fmt::format("<{}> holds at most {} nodes", spell(parent.kind), most));
        } else if (parent.children == 0 && !is_state(parent)) {
            fault(parent.place,
                  "there is nothing to run here; expected nodes such as <walk> or <wait>");
        }
        for (int i = 0; i < parent.children; ++i) {
            const Node& child = nodes()[parent.first + i];
            if (child.place.file && is_state(child) != routine) {
                fault(child.place, routine
                                       ? "a <routine> holds only states; put this inside a <state>"
                                       : "a state belongs directly inside a <routine>");
            } else if (child.kind == NodeKind::dormant && (i > 0 || parent.children == 1)) {
                fault(child.place, "<dormant> is a routine's first state, with a <state> after it");
            } else if (child.guard.when && !routine && parent.kind != NodeKind::selector) {
                fault(
                    child.place,
                    R"("when" interrupts only directly inside a <selector> or <routine>; expected "if" or "while" here)");
            }
        }
    }

    void resolve_jumps(const Node& routine, std::size_t outer_jumps) {
        std::vector<std::string_view> labels;
        for (int i = 0; i < routine.children; ++i) {
            const Node& state = nodes()[routine.first + i];
            if (!state.guard.id.empty() &&
                std::ranges::count(labels, std::string_view{state.guard.id}) > 0) {
                fault(state.place,
                      fmt::format("the routine already has a state {}", quote(state.guard.id)));
            }
            labels.emplace_back(state.guard.id);
        }
        for (; jumps_.size() > outer_jumps; jumps_.pop_back()) {
            Node& jump = nodes()[jumps_.back()];
            jump.first = static_cast<int>(std::ranges::find(labels, std::string_view{jump.state}) -
                                          labels.begin());
            if (jump.first == routine.children && !jump.state.empty()) {
                fault(jump.place, fmt::format("the routine has no state {}{}", quote(jump.state),
                                              suggest(jump.state, labels)));
            }
        }
    }

    /// Nodes that never run together share slots. Returns the first slot left free.
    int give_slots(Node& node, int free) {
        const auto claim = [&](int count) {
            return static_cast<std::uint8_t>(std::exchange(free, free + count));
        };
        if (node.guard.rest_ticks > 0) {
            node.rest_slot = static_cast<std::uint8_t>(--behaviour_.first_rest_slot);
        }
        node.timer_slot = node.guard.ticks == Guard::no_limit ? 0 : claim(1);
        node.slot = node.holds_nodes() ? claim(node.kind == NodeKind::repeat ? 2 : 1) : 0;
        shape_.add(static_cast<int>(node.kind)).add(node.children).add(free).add(node.rest_slot);
        int end = free;
        for (int i = 0; i < node.children; ++i) {
            end = std::max(end, give_slots(nodes()[node.first + i],
                                           node.kind == NodeKind::parallel ? end : free));
        }
        return end;
    }

    Loading& loading_;
    Behaviour behaviour_;
    /// The `goto` nodes whose routine is still being read.
    std::vector<int> jumps_;
    Hash shape_;
    bool broken_ = false;
};

} // namespace

void compile_behaviours(Loading& loading) {
    Content& content = loading.content;
    std::map<std::string, Id<Behaviour>> compiled;
    std::size_t nodes = 0;
    for (Parts& parts : content.parts) {
        if (!parts.behaviour || (!parts.behaviour->tree && !parts.behaviour->tree.name.empty())) {
            continue;
        }
        const Ref<Tree>& tree = parts.behaviour->tree;
        const XmlElement call = std::move(parts.behaviour->body);
        if (tree && !call.children.empty()) {
            loading.faults.error(call.place, "a <behaviour> names a tree or holds nodes, not both; "
                                             "to add to a tree, hold a <use>");
        }
        Id<Behaviour>& id = compiled[tree.name + print_xml(call)];
        if (!id && nodes <= most_nodes_in_pack) {
            id.index = static_cast<int>(content.behaviours.size());
            content.behaviours.push_back(
                Compiler{loading}.compile(tree ? content[tree].body : call, call, tree.name));
            if (nodes += content[id].nodes.size(); nodes > most_nodes_in_pack) {
                loading.faults.error(
                    call.place,
                    fmt::format(
                        "the pack passes the limit of {} nodes in all its different behaviours",
                        most_nodes_in_pack));
            }
        }
        parts.compiled = id;
    }
    for (const Tree& tree : content.all<Tree>()) {
        Compiler{loading}.proofread(tree);
    }
}

} // namespace afterglow
