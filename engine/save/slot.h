#pragma once

#include "engine/save/save.h"

namespace afterglow {

/// A place for one game. Beside `NAME.xml` it keeps `NAME.previous.xml`, the last good save before
/// it, and `NAME.replaced.xml`, the game that was last overwritten. Every file is written whole
/// or not at all, and one that cannot be read is set aside, never replaced.
class Slot {
public:
    struct Found {
        std::optional<World> world;
        /// Why the newest file could not be used. If it was damaged, `world` is the one before.
        std::optional<Unreadable> trouble;

        [[nodiscard]] bool is_empty() const { return !world && !trouble; }
    };

    /// `name` has no extension.
    Slot(const Content& content, Stage stage, Path name)
        : content_{&content}, stage_{std::move(stage)}, name_{std::move(name)} {}

    [[nodiscard]] Found load(Diagnostics& faults) const;

    /// Carries the slot's game on. If it fails, nothing is lost.
    [[nodiscard]] Result<> save(const World& world) const;

    /// Puts another game in the slot, and keeps the one that was there for `undo`.
    [[nodiscard]] Result<> overwrite(const World& world) const;

    /// The game that `undo` would bring back.
    [[nodiscard]] std::optional<World> replaced() const;

    /// Exchanges the slot's game with the one that it replaced, so it can itself be undone.
    [[nodiscard]] Result<> undo() const;

    /// Removes the game, unless a file of it cannot be read.
    void clear() const;

    [[nodiscard]] Path file(std::string_view kind = "") const;

private:
    [[nodiscard]] std::optional<std::string> good_bytes(const Path& path,
                                                        Diagnostics& faults) const;
    [[nodiscard]] std::optional<std::string> best_bytes() const;
    [[nodiscard]] Result<> write(const Path& path, std::string_view bytes) const;
    [[nodiscard]] Result<> advance(std::string_view bytes) const;

    const Content* content_;
    Stage stage_;
    Path name_;
};

} // namespace afterglow
