#pragma once

#include "engine/content/node.h"

namespace afterglow {

struct Parameter {
    Place place;
    Name id;
    /// No value could be this, as no parameter has an empty name.
    static constexpr std::string_view none = "$";
    std::string usual{none};

    static void describe(auto& self, auto& fields) {
        fields.attribute("id", self.id, "Its name, which nodes write after a `$`.", required);
        fields.attribute("default", self.usual,
                         "Its value unless another is given. With none, one must be.");
    }
};

/// A behaviour tree as it is written, for any number of entities and other trees to use.
struct Tree {
    static constexpr std::string_view noun = "tree";
    Place place;
    Name id;
    XmlElement body;

    static void describe(auto& self, auto& fields) {
        fields.attribute("id", self.id, "Its name.", required);
        fields.rest(self.body, Rest::children,
                    "It holds `<param>` elements, then nodes, which run in sequence.");
    }
};

struct BehaviourPart {
    Ref<Tree> tree;
    XmlElement body;

    static void describe(auto& self, auto& fields) {
        fields.attribute("tree", self.tree, "A named tree. Without one it holds what a tree does.",
                         cosmetic);
        fields.rest(self.body, Rest::everything, "Its other attributes give values to parameters.");
    }
};

/// A tree with its parameters filled in and its subtrees in place. The root is the first node.
struct Behaviour {
    /// The numbers that an entity has for its cursors and timers.
    static constexpr int slots = 24;
    static constexpr int most_nodes = 4096;

    std::vector<Node> nodes;
    /// Of the tree's shape, and never 0. An entity keeps it in its first slot while it is under
    /// way, so one that was saved in a tree of another shape starts again.
    std::int16_t signature = 0;
    /// The slots from here on count down between a node's starts.
    int first_rest_slot = slots;
};

} // namespace afterglow
