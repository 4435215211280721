#include "engine/check/check.h"
#include "engine/replay/run.h"
#include "engine/world/rooms.h"
#include "tools/kit/commands.h"
#include "tools/kit/solve_picture.h"
#include "tools/kit/solve_report.h"

#include <fmt/core.h>

#include <chrono>
#include <thread>

namespace afterglow::kit {
namespace {

constexpr double most_seconds = 86400;
constexpr double least_default_seconds = 30;
constexpr double default_seconds_per_room = 15;
/// What the content, the notes and the graph of rooms may take, besides each thread's search.
constexpr int shared_mebibytes = 256;
constexpr int mebibytes_per_thread = 256;
constexpr std::chrono::seconds headway_interval{2};

/// Tells whoever is waiting how the work goes, now and then.
class Commentary {
public:
    Commentary(const Content& content, std::int64_t budget) : content_{content}, budget_{budget} {}

    void operator()(const Headway& headway) {
        if (const auto now = std::chrono::steady_clock::now(); now - last_ >= headway_interval) {
            last_ = now;
            fmt::print(stderr, "{} {}: {} entrances so far, and {:.1f} of {:.0f} million steps\n",
                       headway.doing, spell(content_[headway.room].id),
                       headway.searched + headway.recalled,
                       static_cast<double>(headway.steps) / 1e6,
                       static_cast<double>(budget_) / 1e6);
        }
    }

private:
    const Content& content_;
    std::int64_t budget_;
    std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
};

/// One stage's solving, with the files that are read and written for it.
class Job {
public:
    Job(const Content& content, const Options& options, Stage stage)
        : content_{content}, options_{options}, stage_{std::move(stage)}, id_{id_of(content,
                                                                                    stage_)} {
        if (std::filesystem::is_directory(options.path) && options.stage.room.empty() &&
            !options.stage.gear) {
            folder_ = options.path / "solutions";
        }
        Diagnostics faults;
        if (check_start(content, stage_, faults) && !has_goal(content, stage_)) {
            faults.error(content[stage_.room].place,
                         "there is no goal to search for; expected an "
                         "entity such as <entity type=\"goal\" x=\"9\" y=\"1\"/>");
        }
        require(faults);
    }

    /// `is_main` if the files that the options name are for this stage.
    Verdict run(bool is_main) {
        const bool recalls = !folder_.empty() && !options_.fresh;
        Notebook notebook{content_, recalls ? read_file(kept(".notes")).value_or("") : ""};
        Diagnostics faults;
        const Replay known = recalls && std::filesystem::exists(kept(".replay"))
                                 ? read_replay(kept(".replay"), faults)
                                 : Replay{};
        require(faults);
        if (is_main && !options_.picture.empty()) {
            static_cast<void>(spread_of(content_, rooms())); // refused before the work, if at all
        }
        const double seconds = options_.seconds.value_or(std::max(
            least_default_seconds, default_seconds_per_room * static_cast<double>(rooms().size())));
        const auto steps = static_cast<std::int64_t>(seconds * steps_per_second);
        Verdict verdict = solve(content_, stage_,
                                {.steps = steps,
                                 .threads = threads(),
                                 .stays = !options_.stage.room.empty(),
                                 .shortens = options_.shorten,
                                 .maps_reach = is_main && !options_.picture.empty(),
                                 .known = &known,
                                 .notebook = &notebook,
                                 .on_headway = Commentary{content_, steps}});
        keep(".notes", notebook.print(content_));
        if (!folder_.empty() && verdict.headway.recalled > 0) {
            fmt::print(stderr, "{}: searched {} entrances again, and kept {}\n", id_,
                       verdict.headway.searched, verdict.headway.recalled);
        }
        print_findings(verdict);
        fmt::print("{}", verdict.proof == Proof::none ? coverage_lines(content_, verdict) : "");
        write_results(verdict, is_main);
        fmt::print("{}{}\n", timing_lines(content_, verdict), verdict_line(content_, verdict));
        return verdict;
    }

private:
    [[nodiscard]] Path kept(const std::string& ending) const { return folder_ / (id_ + ending); }

    [[nodiscard]] std::vector<Id<Room>> rooms() const {
        return options_.stage.room.empty() ? rooms_joined_to(content_, stage_.room)
                                           : std::vector{stage_.room};
    }

    [[nodiscard]] int threads() const {
        const int cores = options_.threads.value_or(
            std::max(static_cast<int>(std::thread::hardware_concurrency()), 1));
        return std::min(cores, (options_.memory - shared_mebibytes) / mebibytes_per_thread);
    }

    /// A pack that cannot be written to can still be solved.
    void keep(const std::string& ending, const std::string& text) const {
        if (folder_.empty() || read_file(kept(ending)).value_or("") == text) {
            return;
        }
        if (const auto written = write_file(kept(ending), text); !written) {
            fmt::print(stderr, "{}: not kept: {}\n", kept(ending).string(), written.error());
        }
    }

    /// The scripts of an earlier call are for findings that may be no more.
    void clear_scripts(const Path& folder) const {
        for (const auto& [name, kind] : spellings(Finding::Kind{})) {
            std::error_code absent;
            for (int count = 1; std::filesystem::remove(script_file(folder, kind, count), absent);
                 ++count) {
            }
        }
    }

    [[nodiscard]] Path script_file(const Path& folder, Finding::Kind kind, int count) const {
        return folder / fmt::format("{}.{}-{}.replay", id_, spell(kind), count);
    }

    void print_findings(const Verdict& verdict) const {
        const Path folder = options_.scripts.empty() ? folder_ : options_.scripts;
        if (!folder.empty()) {
            clear_scripts(folder);
        }
        std::map<Finding::Kind, int> counts;
        for (const Finding& finding : verdict.findings) {
            std::string line = fmt::format("{} {}: {}", spell(finding.kind),
                                           where(content_, finding.room, finding.at), finding.what);
            if (finding.script && !folder.empty()) {
                const Path file = script_file(folder, finding.kind, ++counts[finding.kind]);
                const auto written = write_file(
                    file, print_replay(play_through(content_, stage_, *finding.script).replay()));
                require(options_.scripts.empty() ? Result<>{} : written, file);
                if (written) {
                    fmt::print("{}; script: {}\n", line, file.string());
                    continue;
                }
            }
            fmt::print("{}{}\n", line, finding.script ? "; script:" : "");
            const std::string script = print_input_script(finding.script.value_or(Inputs{}));
            for (const std::string_view each : lines_of(script)) {
                fmt::print("{}", each.empty() ? "" : fmt::format("    {}\n", each));
            }
        }
    }

    void write_results(const Verdict& verdict, bool is_main) const {
        if (verdict.solution) {
            keep(".replay", print_replay(*verdict.solution));
        }
        if (verdict.par) {
            keep(".par.replay", print_replay(*verdict.par));
        }
        if (is_main && verdict.solution && !options_.out.empty()) {
            require(write_file(options_.out,
                               print_replay(verdict.par ? *verdict.par : *verdict.solution)),
                    options_.out);
        }
        if (is_main && !options_.picture.empty()) {
            require(
                write_file(options_.picture,
                           draw_verdict(content_, stage_, spread_of(content_, rooms()), verdict)),
                options_.picture);
        }
    }

    const Content& content_;
    const Options& options_;
    Stage stage_;
    std::string id_;
    /// Empty if nothing is kept.
    Path folder_;
};

void check_options(const Options& options) {
    if (options.seconds && !(*options.seconds > 0 && *options.seconds <= most_seconds)) {
        throw wrong_call(
            fmt::format("--seconds: expected more than 0 and at most {}", most_seconds));
    }
    if (options.memory < shared_mebibytes + mebibytes_per_thread) {
        throw wrong_call(fmt::format("--memory: expected at least {} (MiB)",
                                     shared_mebibytes + mebibytes_per_thread));
    }
    if (options.picture.has_extension() && options.picture.extension() != ".png") {
        throw wrong_call("--picture gives a PNG; name it .png");
    }
}

/// The files that the options name are for the only stage, or else for the campaign.
std::size_t main_of(const Content& content, const Options& options,
                    const std::vector<Stage>& stages) {
    const auto is_campaign = [&](const Stage& stage) {
        return mode_of(content, stage) == Mode::campaign;
    };
    if (stages.size() == 1 || (options.out.empty() && options.picture.empty())) {
        return 0;
    }
    if (std::ranges::count_if(stages, is_campaign) != 1) {
        static_cast<void>(
            require_stage(content, options.stage)); // says which there are to choose from
    }
    return std::ranges::find_if(stages, is_campaign) - stages.begin();
}

/// Prints those of the pack's rooms that belong to nothing that can be played, and counts them.
int report_strays(const Content& content, const std::vector<Stage>& stages) {
    std::vector<Id<Room>> strays = content.own_rooms;
    for (const Stage& stage : stages) {
        for (const Id<Room> room : rooms_joined_to(content, stage.room)) {
            std::erase(strays, room);
        }
    }
    for (const Id<Room> room : strays) {
        fmt::print("unreachable {}: no map or warp joins the room to a start\n",
                   where(content, room, {}));
    }
    return static_cast<int>(strays.size());
}

} // namespace

int solve_command(const Options& options) {
    check_options(options);
    const Content content = require_content(options.path);
    std::vector<Stage> stages = stages_of(content);
    const bool is_whole_pack = options.stage.course.empty() && options.stage.room.empty() &&
                               !options.stage.gear && !stages.empty();
    stages = is_whole_pack ? stages : std::vector{require_stage(content, options.stage)};
    std::vector<Job> jobs;
    std::ranges::transform(stages, std::back_inserter(jobs), [&](const Stage& stage) {
        return Job{content, options, stage};
    });
    const std::size_t main = main_of(content, options, stages);
    int findings = is_whole_pack ? report_strays(content, stages) : 0;
    std::optional<Verdict> worst;
    std::size_t ticks = 0;
    int window = widest_window;
    for (std::size_t i = 0; i < jobs.size(); ++i) {
        fmt::print("{}", jobs.size() > 1 ? fmt::format("== {}\n", id_of(content, stages[i])) : "");
        Verdict verdict = jobs[i].run(i == main);
        std::fflush(stdout);
        findings += static_cast<int>(verdict.findings.size());
        ticks += verdict.solution ? verdict.solution->inputs.size() : 0;
        window = std::min(window, verdict.timing.tightest().window);
        if (!verdict.solution && (!worst || verdict.proof > worst->proof)) {
            worst = std::move(verdict);
        }
    }
    if (jobs.size() > 1) {
        fmt::print("== all\n{}\n", worst
                                       ? verdict_line(content, *worst)
                                       : fmt::format("beatable ticks={} window={}", ticks, window));
    }
    return worst || (options.strict && findings > 0) ? exit_fault : exit_success;
}

} // namespace afterglow::kit
