#pragma once

#include "engine/content/content.h"
#include "engine/content/pack_files.h"

#include <span>

namespace afterglow {

/// Reads the pack or lone file at `path` on top of the pack at `bundled`, unless it says that it
/// stands alone. Every fault is reported; content with faults may be checked but not played.
[[nodiscard]] Content load_content(const Path& bundled, const Path& path, Diagnostics& faults);

/// Reads each pack on top of those before it.
[[nodiscard]] Content load_packs(std::span<const PackFiles> packs, Diagnostics& faults,
                                 SheetCache* sheets = nullptr);

} // namespace afterglow
