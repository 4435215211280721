#include "engine/save/slot.h"

namespace afterglow {
namespace {

constexpr std::string_view previous = ".previous";
constexpr std::string_view archived = ".replaced-";
constexpr std::string_view furthest = ".furthest";
/// Older ones stay on the disk, and are listed as these are brought back.
constexpr std::size_t most_listed = 50;

bool is_there(const Path& path) {
    std::error_code error;
    return std::filesystem::exists(path, error);
}

} // namespace

Path Slot::file(std::string_view kind) const {
    return name_.string().append(kind).append(".xml");
}

Slot::Found Slot::load(Diagnostics& faults) const {
    Found found;
    for (const Path& path : {file(), file(previous)}) {
        if (found.world || found.trouble == Unreadable::newer || !is_there(path)) {
            continue;
        }
        if (auto world = read_save(*content_, stage_, path, faults)) {
            found.world = std::move(*world);
        } else {
            found.trouble = world.error();
        }
    }
    return found;
}

/// Nothing if the file is not there, or with a fault if it cannot be used.
std::optional<std::string> Slot::good_bytes(const Path& path, Diagnostics& faults) const {
    if (!is_there(path)) {
        return std::nullopt;
    }
    auto bytes = read_file(path);
    if (!bytes) {
        faults.error(Place::in(path.string()), bytes.error());
    }
    const bool good =
        bytes && parse_save(*content_, stage_, *bytes, Place::in(path.string()), faults);
    return good ? std::optional{std::move(*bytes)} : std::nullopt;
}

std::optional<std::string> Slot::best_bytes() const {
    Diagnostics reported_on_loading;
    const auto newest = good_bytes(file(), reported_on_loading);
    return newest ? newest : good_bytes(file(previous), reported_on_loading);
}

Result<> Slot::write(const Path& path, std::string_view bytes) const {
    Diagnostics in_old_file;
    static_cast<void>(good_bytes(path, in_old_file));
    return write_file(path, bytes, in_old_file);
}

Result<> Slot::advance(std::string_view bytes) const {
    if (bytes.size() > largest_file_bytes) {
        return failure("the game holds too many entities to be read back");
    }
    Diagnostics in_old_file;
    const auto old = good_bytes(file(), in_old_file);
    if (old == bytes) {
        return {};
    }
    return (old ? write(file(previous), *old) : Result<>{}).and_then([&] {
        return write_file(file(), bytes, in_old_file);
    });
}

Result<> Slot::save(const World& world) const {
    return advance(print_save(*content_, world));
}

Path Slot::archive_file(int number) const {
    return file(std::string{archived} + spell(number));
}

/// Highest first, and then 0, which no file has.
std::vector<int> Slot::archive_numbers() const {
    const std::string start = name_.filename().string().append(archived);
    std::vector<int> numbers{0};
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator{name_.parent_path(), error}) {
        const std::string stem = entry.path().stem().string();
        if (int number = 0;
            stem.starts_with(start) && parse_value(stem.substr(start.size()), number, long_count)) {
            numbers.push_back(number);
        }
    }
    std::ranges::sort(numbers, std::greater{});
    return numbers;
}

/// It only ever adds a file, so a failure after it loses nothing.
Result<> Slot::archive(const std::optional<std::string>& bytes) const {
    const int last = archive_numbers().front();
    return !bytes || read_file(archive_file(last)) == *bytes
               ? Result<>{}
               : write(archive_file(last + 1), *bytes);
}

Result<> Slot::overwrite(const World& world) const {
    Diagnostics stays;
    const auto left = good_bytes(file(furthest), stays);
    return archive(left)
        .map([&] {
            std::error_code is_listed_twice;
            static_cast<void>(left && std::filesystem::remove(file(furthest), is_listed_twice));
        })
        .and_then([&] { return archive(best_bytes()); })
        .and_then([&] { return save(world); });
}

Result<> Slot::set_aside(const World& world) const {
    Diagnostics is_replaced;
    const auto kept = read_save(*content_, stage_, file(furthest), is_replaced);
    return kept && kept->tick >= world.tick ? Result<>{}
                                            : write(file(furthest), print_save(*content_, world));
}

std::vector<Slot::Earlier> Slot::earlier() const {
    std::vector<Earlier> games;
    const auto offer = [&](const Path& path) {
        Diagnostics is_not_offered;
        if (auto world = read_save(*content_, stage_, path, is_not_offered)) {
            games.push_back({path, std::move(*world)});
        }
    };
    offer(file(furthest));
    for (const int number : archive_numbers()) {
        if (games.size() < most_listed) {
            offer(archive_file(number));
        }
    }
    return games;
}

Result<> Slot::bring_back(const Earlier& game) const {
    return archive(best_bytes()).and_then([&] { return save(game.world); }).map([&] {
        std::error_code stays_on_offer;
        std::filesystem::remove(game.file, stays_on_offer);
    });
}

std::uint64_t Slot::stamp() const {
    return Hash{}.add(read_file(file()).value_or("")).value();
}

void Slot::clear() const {
    for (const Path& path : {file(previous), file()}) {
        std::error_code stays_on_offer;
        if (Diagnostics kept; good_bytes(path, kept)) {
            std::filesystem::remove(path, stays_on_offer);
        }
    }
}

} // namespace afterglow
