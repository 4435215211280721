#pragma once

#include "engine/save/save.h"

namespace afterglow {

/// A place for one game. Beside `NAME.xml` it keeps `NAME.previous.xml`, the last good save before
/// it, and every game that it has ever given up. Each file is written whole or not at all, and one
/// that cannot be read is set aside, never replaced.
class Slot {
public:
    struct Found {
        std::optional<World> world;
        /// Why the newest file could not be used. If it was damaged, `world` is the one before.
        std::optional<Unreadable> trouble;

        [[nodiscard]] bool is_empty() const { return !world && !trouble; }
    };

    struct Earlier {
        Path file;
        World world;
    };

    /// `name` has no extension.
    Slot(const Content& content, Stage stage, Path name)
        : content_{&content}, stage_{std::move(stage)}, name_{std::move(name)} {}

    [[nodiscard]] Found load(Diagnostics& faults) const;

    /// Carries the slot's game on. If it fails, nothing is lost.
    [[nodiscard]] Result<> save(const World& world) const;

    /// Puts another game in the slot, and keeps the one that was there among the `earlier` ones.
    [[nodiscard]] Result<> overwrite(const World& world) const;

    /// Keeps a game that is being left for a quick save among the `earlier` ones, unless one that
    /// had been played for longer was left so since the last overwrite.
    [[nodiscard]] Result<> set_aside(const World& world) const;

    /// The games that can be brought back, latest first.
    [[nodiscard]] std::vector<Earlier> earlier() const;

    /// Overwrites the slot with one of those, so it can itself be undone.
    [[nodiscard]] Result<> bring_back(const Earlier& game) const;

    /// Changes whenever the slot's game does.
    [[nodiscard]] std::uint64_t stamp() const;

    /// Removes the game, unless a file of it cannot be read.
    void clear() const;

    [[nodiscard]] Path file(std::string_view kind = "") const;

private:
    [[nodiscard]] std::optional<std::string> good_bytes(const Path& path,
                                                        Diagnostics& faults) const;
    [[nodiscard]] std::optional<std::string> best_bytes() const;
    [[nodiscard]] Result<> write(const Path& path, std::string_view bytes) const;
    [[nodiscard]] Path archive_file(int number) const;
    [[nodiscard]] std::vector<int> archive_numbers() const;
    [[nodiscard]] Result<> archive(const std::optional<std::string>& bytes) const;
    [[nodiscard]] Result<> advance(std::string_view bytes) const;

    const Content* content_;
    Stage stage_;
    Path name_;
};

} // namespace afterglow
