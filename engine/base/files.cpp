#include "engine/base/files.h"

#include <fmt/core.h>

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <cstdio>

namespace afterglow {
namespace {

struct CloseFile {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

std::error_code write_bytes(const Path& path, std::string_view bytes, bool sync) {
    const File file{std::fopen(path.c_str(), "wb")};
    const bool written = file &&
                         std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
                         std::fflush(file.get()) == 0 && (!sync || fsync(fileno(file.get())) == 0);
    return written ? std::error_code{} : last_error();
}

void sync_folder(const Path& folder) {
    const int descriptor = open(folder.c_str(), O_RDONLY);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

Path draft_of(const Path& target, pid_t process) {
    return fmt::format("{}.{}.tmp", target.string(), process);
}

/// A process that is killed in mid-write leaves its draft behind.
void remove_dead_drafts(const Path& target) {
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator{target.parent_path(), error}) {
        const std::string number = entry.path().stem().extension().string();
        pid_t process = 0;
        std::from_chars(number.data() + (number.empty() ? 0 : 1), number.data() + number.size(),
                        process);
        if (process > 0 && entry.path() == draft_of(target, process) && kill(process, 0) != 0 &&
            errno == ESRCH) {
            std::filesystem::remove(entry.path(), error);
        }
    }
}

std::error_code replace_file(const Path& path, std::string_view bytes) {
    std::error_code error;
    const Path target = std::filesystem::weakly_canonical(std::filesystem::absolute(path), error);
    if (!error) {
        std::filesystem::create_directories(target.parent_path(), error);
    }
    if (error) {
        return error;
    }
    remove_dead_drafts(target);
    const Path draft = draft_of(target, getpid());
    error = write_bytes(draft, bytes, true);
    if (!error) {
        std::filesystem::rename(draft, target, error);
    }
    if (error) {
        std::error_code ignored;
        std::filesystem::remove(draft, ignored);
    }
    sync_folder(target.parent_path());
    return error;
}

} // namespace

Result<std::string> read_file(const Path& path) {
    const File file{std::fopen(path.c_str(), "rb")};
    std::string bytes;
    std::array<char, 1U << 14U> block{};
    while (file && bytes.size() <= largest_file_bytes) {
        const std::size_t count = std::fread(block.data(), 1, block.size(), file.get());
        if (count == 0) {
            break;
        }
        bytes.append(block.data(), count);
    }
    if (!file || std::ferror(file.get()) != 0) {
        return failure(fmt::format("cannot read the file: {}", last_error().message()));
    }
    if (bytes.size() > largest_file_bytes) {
        return failure(
            fmt::format("the file is over the limit of {} MiB", largest_file_bytes >> 20U));
    }
    return bytes;
}

Result<> write_file(const Path& path, std::string_view bytes) {
    std::error_code error;
    // A device or pipe, such as /dev/stdout, must be written to and not replaced.
    error = std::filesystem::is_other(path, error) ? write_bytes(path, bytes, false)
                                                   : replace_file(path, bytes);
    if (error) {
        return failure(fmt::format("cannot write the file: {}", error.message()));
    }
    return {};
}

Result<> write_file(const Path& path, std::string_view bytes, const Diagnostics& in_old_file) {
    if (in_old_file.ok()) {
        return write_file(path, bytes);
    }
    std::error_code error;
    Path kept;
    int number = 0;
    do {
        kept = fmt::format("{}.unread-{}", path.string(), ++number);
    } while (std::filesystem::exists(kept, error));
    std::filesystem::rename(path, kept, error);
    if (error) {
        return failure(fmt::format("cannot set the old file aside: {}", error.message()));
    }
    return write_file(path, bytes);
}

} // namespace afterglow
