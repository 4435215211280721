#pragma once

#include "engine/base/files.h"
#include "engine/data/xml.h"

namespace afterglow {

struct Document {
    XmlElement root;
    Path folder;
};

/// The XML files of one pack, parsed but not yet understood.
struct PackFiles {
    /// Nothing outside it may be read.
    Path folder;
    std::vector<Document> documents;
    /// The text of the files that could not be parsed.
    std::string unparsed;
};

/// Parses one file, or every `.xml` file in and below a folder, in order of name. Hidden files and
/// folders are left alone.
[[nodiscard]] PackFiles read_pack_files(const Path& path, Diagnostics& faults);

/// Parses `text` as one more file of `pack`.
void add_document(PackFiles& pack, const Path& path, std::string_view text, Diagnostics& faults);

/// The bytes of a regular file inside the pack's folder; links that lead out of it are refused.
[[nodiscard]] Result<std::string> read_from_pack(const PackFiles& pack, const Path& path);

} // namespace afterglow
