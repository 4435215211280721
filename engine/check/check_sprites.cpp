#include "engine/check/check.h"

#include <fmt/core.h>

namespace afterglow {
namespace {

/// A fault goes to the look if that is in another file, as it is then the look that was changed.
void require_among(const Ref<Sprite>& sprite, std::string_view what,
                   const std::vector<std::string_view>& names, const Ref<Word>& word,
                   Diagnostics& faults) {
    if (word && std::ranges::count(names, std::string_view{word.name}) == 0) {
        const bool apart = *sprite.place.file != *word.place.file;
        faults.error(apart ? sprite.place : word.place,
                     fmt::format("sprite {} has no {} {}{}{}", quote(sprite.name), what,
                                 quote(word.name),
                                 apart ? ", which " + word.place.text() + " asks for" : "",
                                 suggest(word.name, names)));
    }
}

void require_point(const Content& content, const Ref<Sprite>& sprite, const Ref<Word>& point,
                   Diagnostics& faults) {
    std::set<std::string_view> names;
    for (const Clip& clip : content[sprite].clips) {
        for (const FramePoint& each : clip.points) {
            names.emplace(each.id.name);
        }
    }
    require_among(sprite, "point", {names.begin(), names.end()}, point, faults);
}

void check_tree(const Content& content, const Ref<Sprite>& sprite, const Behaviour& tree,
                Diagnostics& faults) {
    std::vector<std::string_view> clips;
    clips.reserve(content[sprite].clips.size());
    for (const Clip& clip : content[sprite].clips) {
        clips.emplace_back(clip.id);
    }
    for (const Node& node : tree.nodes) {
        require_among(sprite, "clip", clips, node.guard.clip, faults);
        require_point(content, sprite, node.at, faults);
    }
}

} // namespace

void check_names_in_sprites(const Content& content, Diagnostics& faults) {
    std::set<std::pair<int, int>> checked;
    for (const Parts& parts : content.parts) {
        if (!parts.look || !parts.look->sprite) {
            continue;
        }
        const Ref<Sprite>& sprite = parts.look->sprite;
        if (parts.compiled &&
            checked.emplace(parts.compiled.index, parts.look->sprite.index).second) {
            check_tree(content, sprite, content[parts.compiled], faults);
        }
        for (const Attachment& attachment : parts.attachments) {
            require_point(content, sprite, attachment.at, faults);
        }
    }
    const bool hero_shows =
        content.manifest.hero && content.hero().look && content.hero().look->sprite;
    for (const Gear& gear : content.all<Gear>()) {
        if (gear.wear && hero_shows) {
            Ref<Sprite> hero = content.hero().look->sprite;
            hero.place = gear.wear->at.place;
            require_point(content, hero, gear.wear->at, faults);
        }
    }
}

} // namespace afterglow
