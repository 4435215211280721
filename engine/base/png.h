#pragma once

#include "engine/base/colour.h"
#include "engine/base/diagnostics.h"

#include <string>
#include <string_view>

namespace afterglow {

constexpr int largest_picture_side = 4096;

/// Reads any valid PNG of at most `largest_picture_side` pixels each way.
[[nodiscard]] Result<Picture> decode_png(std::string_view bytes);

[[nodiscard]] std::string encode_png(const Picture& picture);

} // namespace afterglow
