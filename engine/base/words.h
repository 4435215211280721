#pragma once

#include "engine/base/diagnostics.h"

#include <optional>
#include <string_view>
#include <vector>

namespace afterglow {

/// `bytes` without its byte order mark, or nothing, with a fault, if they are not UTF-8 text.
[[nodiscard]] std::optional<std::string_view> as_text(std::string_view bytes, const Place& file,
                                                      Diagnostics& faults);

/// The lines of `text`, which may end in LF, CRLF or CR.
[[nodiscard]] std::vector<std::string_view> lines_of(std::string_view text);

/// The pieces of `text` between white space and commas.
[[nodiscard]] std::vector<std::string_view> words_of(std::string_view text);

[[nodiscard]] std::string_view trimmed(std::string_view text);

/// `text` must be UTF-8.
[[nodiscard]] std::u32string letters_of(std::string_view text);
[[nodiscard]] std::string utf8_of(char32_t letter);

} // namespace afterglow
