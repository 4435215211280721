#pragma once

#include "engine/base/files.h"
#include "engine/world/stage.h"

namespace afterglow {

constexpr int save_format = 1;

/// The whole World as XML.
[[nodiscard]] std::string print_save(const Content& content, const World& world);

/// Why there is no World in a file.
enum class Unreadable : std::uint8_t { missing, damaged, newer };

/// The World of a save, exactly, if the content is as it was. Otherwise whatever no longer exists
/// is dropped, whatever is new is built, and a hero whose room is gone goes to the checkpoint, or
/// failing that to the start of `stage`. A file that cannot be used is a fault.
[[nodiscard]] tl::expected<World, Unreadable> parse_save(const Content& content, const Stage& stage,
                                                         std::string_view bytes, const Place& file,
                                                         Diagnostics& faults);

[[nodiscard]] tl::expected<World, Unreadable> read_save(const Content& content, const Stage& stage,
                                                        const Path& path, Diagnostics& faults);

} // namespace afterglow
