#include "tests/support/scene.h"

#include <map>
#include <regex>

namespace {

/// A folder may include only from itself and from lines above it.
int line_of(const std::string& folder) {
    const std::vector<std::string_view> lines{
        "engine/base",
        "engine/data",
        "engine/content",
        "engine/world engine/text",
        "engine/script",
        "engine/physics engine/ai engine/dialog",
        "engine/rules",
        "engine/replay engine/save engine/bound",
        "engine/solve engine/generate",
        "engine/draw engine/audio",
        "engine/check engine/import",
        "engine/platform",
        "game tools/kit tools/bench tools/board",
    };
    for (int line = 0; line < std::ssize(lines); ++line) {
        if (std::ranges::count(words_of(lines[line]), folder) > 0) {
            return line;
        }
    }
    FAIL("no place in the order for " << folder);
    return 0;
}

bool may_include(const std::string& folder, const std::string& header) {
    if (header.starts_with("SDL") || header.starts_with("glad") || header.starts_with("GL/")) {
        return folder == "engine/platform";
    }
    if (!std::filesystem::exists(source_folder() / header)) {
        return !mentions(header, "..");
    }
    const std::string other = Path{header}.parent_path().string();
    if (header == "engine/platform/layout.h" || header == "engine/platform/labels.h") {
        return folder == other; // they bring SDL with them
    }
    return folder == other || line_of(other) < line_of(folder);
}

std::map<Path, std::string> sources() {
    std::map<Path, std::string> found;
    for (const char* top : {"engine", "game", "tools"}) {
        for (const auto& entry :
             std::filesystem::recursive_directory_iterator{source_folder() / top}) {
            const Path name = entry.path().lexically_relative(source_folder());
            if ((name.extension() == ".h" || name.extension() == ".cpp") &&
                !mentions(name.string(), "peers/")) {
                found[name] = read_file(entry.path()).value();
            }
        }
    }
    return found;
}

} // namespace

TEST_CASE("each folder includes only from the lines above it") {
    CHECK_FALSE(may_include("engine/rules", "engine/draw/canvas.h"));
    CHECK_FALSE(may_include("engine/text", "engine/world/world.h"));
    CHECK_FALSE(may_include("tools/kit", "game/game.h"));
    CHECK_FALSE(may_include("game", "SDL.h"));
    int includes = 0;
    for (const auto& [name, text] : sources()) {
        for (const std::string_view line : lines_of(text)) {
            if (line.starts_with("#include ")) {
                const std::string header{line.substr(10, line.find_first_of("\">", 10) - 10)};
                INFO(name << " includes " << header);
                CHECK(may_include(name.parent_path().string(), header));
                ++includes;
            }
        }
    }
    CHECK(includes > 200);
}

TEST_CASE("every phrase that the game asks for is in the bundled pack") {
    const std::regex asked{R"re((?:phrase|link|pair)\(\s*"([a-z-]*[a-z])")re"};
    int phrases = 0;
    for (const auto& [name, text] : sources()) {
        for (std::sregex_iterator match{text.begin(), text.end(), asked}, end; match != end;
             ++match) {
            INFO(name << " asks for " << (*match)[1]);
            CHECK(bundled_content().all<Phrase>().find((*match)[1].str()));
            ++phrases;
        }
    }
    CHECK(phrases > 20);
}
