#include "game/records.h"

#include "engine/replay/fingerprint.h"
#include "engine/rules/step.h"

#include <fmt/core.h>

namespace afterglow::game {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view extension = ".replay";

std::optional<Record> read_record(const Path& path, Diagnostics& faults) {
    if (std::error_code error; !fs::exists(path, error)) {
        return std::nullopt;
    }
    const int faults_before = faults.count();
    Replay replay = read_replay(path, faults);
    if (faults.count() > faults_before) {
        return std::nullopt;
    }
    if (!replay.header || replay.header->outcome != Fate::goal || replay.ghost.empty() ||
        replay.ghost.back().tick != replay.header->ticks) {
        faults.error(Place::in(path.string()), "the file is cut short, or is not a finished run");
        return std::nullopt;
    }
    return Record{replay.header->ticks, std::move(replay.ghost)};
}

std::optional<Record> latest_record(const Path& folder, Diagnostics& faults) {
    std::vector<std::pair<fs::file_time_type, Path>> files;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator{folder, error}) {
        if (entry.path().extension() == extension) {
            files.emplace_back(entry.last_write_time(error), entry.path());
        }
    }
    std::ranges::sort(files, std::greater{});
    for (const auto& file : files) {
        if (auto record = read_record(file.second, faults)) {
            record->earlier = true;
            return record;
        }
    }
    return std::nullopt;
}

/// A room is another race with other gear, and not another layout.
Path folder_of(const Content& content, const Stage& stage) {
    if (stage.course) {
        return Path{"courses"} / id_of(content, stage);
    }
    Inventory gear;
    for (const Id<Gear> each : stage.gear) {
        gear.add(content, each);
    }
    return Path{"rooms"} /
           (id_of(content, stage) + (gear.count() > 0 ? "+" + spell(gear.hash()) : ""));
}

} // namespace

Records::Records(const Content& content, const Stage& stage, const Path& user_folder,
                 Diagnostics& faults)
    : file_{user_folder / "ghosts" / folder_of(content, stage) /
            fmt::format("{}-{}{}", rules_version, spell(fingerprint_of(content, stage)),
                        extension)},
      best_{read_record(file_, faults)} {
    if (!best_) {
        best_ = latest_record(file_.parent_path(), faults);
    }
}

void Records::offer(const Replay& run, Diagnostics& faults) {
    const int ticks = run.header->ticks;
    if (best_ && !best_->earlier && best_->ticks <= ticks) {
        return;
    }
    Diagnostics in_old_file;
    best_ = read_record(file_, in_old_file); // another copy of the game may have done better
    if (best_ && best_->ticks <= ticks) {
        return;
    }
    best_ = Record{ticks, run.ghost};
    if (const auto written = write_file(file_, print_replay(run), in_old_file); !written) {
        faults.error(Place::in(file_.string()), written.error());
    }
}

} // namespace afterglow::game
