#include "engine/content/pack_files.h"

#include <fmt/core.h>

#include <algorithm>

namespace afterglow {
namespace {

namespace fs = std::filesystem;

constexpr int most_files_in_pack = 100000;

std::vector<Path> xml_files_in(const Path& folder, Diagnostics& faults) {
    std::vector<Path> files;
    std::error_code error;
    int seen = 0;
    for (fs::recursive_directory_iterator entry{folder, error}; !error && entry != end(entry);
         entry.increment(error)) {
        const Path& path = entry->path();
        if (++seen > most_files_in_pack) {
            faults.error(Place::in(folder.string()),
                         fmt::format("the folder passes the limit of {} files; expected a pack",
                                     most_files_in_pack));
            return {};
        }
        if (path.filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (path.extension() == ".xml" || path.extension() == ".XML") {
            files.push_back(path);
        }
    }
    if (error || files.empty()) {
        faults.error(Place::in(folder.string()),
                     error ? fmt::format("cannot read the folder: {}", error.message())
                           : "the folder holds no .xml file; expected a pack");
    }
    std::ranges::sort(files);
    return files;
}

void add_file(PackFiles& pack, const Path& path, const Result<std::string>& bytes,
              Diagnostics& faults) {
    if (bytes) {
        add_document(pack, path, *bytes, faults);
    } else {
        faults.error(Place::in(path.string()), bytes.error());
    }
}

} // namespace

PackFiles read_pack_files(const Path& path, Diagnostics& faults) {
    PackFiles pack;
    if (std::error_code error; fs::is_directory(path, error)) {
        pack.folder = path;
        for (const Path& file : xml_files_in(path, faults)) {
            add_file(pack, file, read_from_pack(pack, file), faults);
        }
    } else {
        pack.folder = path.has_parent_path() ? path.parent_path() : ".";
        add_file(pack, path, read_file(path), faults);
    }
    return pack;
}

void add_document(PackFiles& pack, const Path& path, std::string_view text, Diagnostics& faults) {
    if (auto root = parse_xml(text, Place::in(path.string()), faults)) {
        pack.documents.push_back({std::move(*root), path.parent_path()});
    } else {
        pack.unparsed += text;
    }
}

Result<std::string> read_from_pack(const PackFiles& pack, const Path& path) {
    std::error_code error;
    const Path real = fs::canonical(path, error);
    if (error) {
        return failure(fmt::format("cannot read the file: {}", error.message()));
    }
    const Path inside = real.lexically_relative(fs::canonical(pack.folder, error));
    if (inside.empty() || *inside.begin() == ".." || !fs::is_regular_file(real, error)) {
        return failure("it is not an ordinary file inside the pack's folder");
    }
    return read_file(real);
}

} // namespace afterglow
