#include "engine/check/check.h"

#include <fmt/core.h>

namespace afterglow {
namespace {

void require_among(const Sprite& sprite, std::string_view what,
                   const std::vector<std::string_view>& names, const Ref<Word>& word,
                   Diagnostics& faults) {
    if (word && std::ranges::count(names, std::string_view{word.name}) == 0) {
        faults.error(word.place, fmt::format("sprite {} has no {} {}{}", quote(sprite.id), what,
                                             quote(word.name), suggest(word.name, names)));
    }
}

void require_point(const Sprite& sprite, const Ref<Word>& point, Diagnostics& faults) {
    std::set<std::string_view> names;
    for (const Clip& clip : sprite.clips) {
        for (const FramePoint& each : clip.points) {
            names.emplace(each.id.name);
        }
    }
    require_among(sprite, "point", {names.begin(), names.end()}, point, faults);
}

void check_tree(const Sprite& sprite, const Behaviour& tree, Diagnostics& faults) {
    std::vector<std::string_view> clips;
    clips.reserve(sprite.clips.size());
    for (const Clip& clip : sprite.clips) {
        clips.emplace_back(clip.id);
    }
    for (const Node& node : tree.nodes) {
        require_among(sprite, "clip", clips, node.guard.clip, faults);
        require_point(sprite, node.at, faults);
    }
}

} // namespace

void check_names_in_sprites(const Content& content, Diagnostics& faults) {
    std::set<std::pair<int, int>> checked;
    for (const Parts& parts : content.parts) {
        if (!parts.look || !parts.look->sprite) {
            continue;
        }
        const Sprite& sprite = content[parts.look->sprite];
        if (parts.compiled &&
            checked.emplace(parts.compiled.index, parts.look->sprite.index).second) {
            check_tree(sprite, content[parts.compiled], faults);
        }
        for (const Attachment& attachment : parts.attachments) {
            require_point(sprite, attachment.at, faults);
        }
    }
    const bool hero_shows =
        content.manifest.hero && content.hero().look && content.hero().look->sprite;
    for (const Gear& gear : content.all<Gear>()) {
        if (gear.wear && hero_shows) {
            require_point(content[content.hero().look->sprite], gear.wear->at, faults);
        }
    }
}

} // namespace afterglow
