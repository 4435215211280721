#include "engine/ai/branch.h"

namespace afterglow {
namespace {

void follow(const Behaviour& tree, const Memory& memory, const Node& node, std::string path,
            std::vector<std::string>& lines) {
    const int slot = memory[node.slot];
    const bool is_parallel = node.kind == NodeKind::parallel;
    const bool leads_on = is_parallel || (slot > 0 && slot <= node.children);
    if (!node.guard.id.empty() || !leads_on || node.kind == NodeKind::dormant) {
        path += (path.empty() ? "" : ">") +
                (node.guard.id.empty() ? spell(node.kind) : spell(node.guard.id));
    }
    if (!leads_on) {
        lines.push_back(path);
        return;
    }
    for (int index = 0; index < node.children; ++index) {
        if (is_parallel ? (slot >> index & 1) == 0 : index + 1 == slot) {
            follow(tree, memory, tree.nodes[node.first + index], path, lines);
        }
    }
}

} // namespace

std::vector<std::string> running_branches(const Content& content, const Entity& entity) {
    std::vector<std::string> lines;
    if (const Id<Behaviour> id = content[entity.parts].compiled;
        id && entity.memory[0] == content[id].signature) {
        follow(content[id], entity.memory, content[id].nodes.front(), "", lines);
    }
    return lines;
}

} // namespace afterglow
