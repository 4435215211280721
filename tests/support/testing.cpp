#include "tests/support/testing.h"

#include <cstdlib>

namespace afterglow::testing {

void for_seeds(int count, const std::function<void(Random&)>& property) {
    const char* soak = std::getenv("AFTERGLOW_SOAK");
    const int seeds = count * (soak == nullptr ? 1 : std::stoi(soak));
    for (int seed = 0; seed < seeds; ++seed) {
        CAPTURE(seed);
        Random random{static_cast<std::uint64_t>(seed) << 32U};
        property(random);
    }
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    REQUIRE(mentions(text, from));
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

ScratchFolder::ScratchFolder() {
    std::string name = (std::filesystem::temp_directory_path() / "afterglow-XXXXXX").string();
    REQUIRE(mkdtemp(name.data()) != nullptr);
    path_ = name;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

void ScratchFolder::write(const Path& name, std::string_view bytes) const {
    REQUIRE(write_file(path_ / name, bytes).has_value());
}

std::vector<Path> ScratchFolder::files() const {
    std::vector<Path> found;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{path_}) {
        if (entry.is_regular_file()) {
            found.push_back(entry.path());
        }
    }
    return found;
}

} // namespace afterglow::testing
