#pragma once

#include "engine/base/diagnostics.h"

#include <filesystem>
#include <string>
#include <string_view>

namespace afterglow {

using Path = std::filesystem::path;

constexpr std::size_t largest_file_bytes = 32U << 20U;

/// The bytes of a file or pipe of at most `largest_file_bytes`.
[[nodiscard]] Result<std::string> read_file(const Path& path);

/// Replaces the file at `path`, making its folder if need be. The bytes are written beside it,
/// synced and renamed, so after a crash or a full disk the file is either the old one or the new.
[[nodiscard]] Result<> write_file(const Path& path, std::string_view bytes);

/// The same, but if the old file could not be understood it is first renamed, so nothing is lost.
[[nodiscard]] Result<> write_file(const Path& path, std::string_view bytes,
                                  const Diagnostics& in_old_file);

} // namespace afterglow
