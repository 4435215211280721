#pragma once

// Catch2 2 and 3 differ only in their headers, as far as these tests go.
#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_all.hpp>
#else
#include <catch2/catch.hpp>
#endif

#include "engine/base/files.h"
#include "engine/base/random.h"

#include <functional>

namespace afterglow::testing {

/// Runs a property for seeds 0 to `count` - 1, or AFTERGLOW_SOAK times as many.
void for_seeds(int count, const std::function<void(Random&)>& property);

[[nodiscard]] inline bool mentions(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

[[nodiscard]] std::string replaced(std::string text, std::string_view from, std::string_view to);

/// A new, empty folder that is removed afterwards.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    [[nodiscard]] const Path& path() const { return path_; }
    void write(const Path& name, std::string_view bytes) const;
    /// Every file in and below it.
    [[nodiscard]] std::vector<Path> files() const;

private:
    Path path_;
};

} // namespace afterglow::testing

using namespace afterglow;
using namespace afterglow::testing;
