#include "engine/save/slot.h"
#include "tests/support/scene.h"

#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <thread>

namespace {

/// A slot whose games are told apart by their coins.
struct Desk {
    Scene scene{hall, R"(<entity type="dredger" x="12" y="5"/>)"};
    ScratchFolder folder{};
    Slot slot{scene.content, scene.stage, folder.path() / "slot"};

    [[nodiscard]] World game(int coins) const {
        World world = scene.world;
        world.coins = coins;
        return world;
    }

    /// -1 if there is no game.
    [[nodiscard]] int coins() const {
        Diagnostics faults;
        const Slot::Found found = slot.load(faults);
        return found.world ? found.world->coins : -1;
    }

    [[nodiscard]] std::vector<int> earlier() const {
        std::vector<int> coins;
        for (const Slot::Earlier& game : slot.earlier()) {
            coins.push_back(game.world.coins);
        }
        return coins;
    }

    [[nodiscard]] bool still_holds(std::string_view bytes) const {
        return std::ranges::any_of(folder.files(),
                                   [&](const Path& path) { return read_file(path) == bytes; });
    }
};

/// Makes writes fail past a size, as a full disk does.
class FileLimit {
public:
    explicit FileLimit(rlim_t bytes) : handler_{std::signal(SIGXFSZ, SIG_IGN)} {
        getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit full{bytes, usual_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &full);
    }

    void lift() const {
        setrlimit(RLIMIT_FSIZE, &usual_);
        static_cast<void>(std::signal(SIGXFSZ, handler_));
    }

private:
    void (*handler_)(int);
    rlimit usual_{};
};

} // namespace

TEST_CASE("200 kills during saving never lose the last good save") {
    const Desk desk;
    void* shared = mmap(nullptr, sizeof(std::atomic<int>), PROT_READ | PROT_WRITE,
                        MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    std::atomic<int>& finished = *new (shared) std::atomic<int>{0};
    REQUIRE(desk.slot.save(desk.game(0)));
    int caught_writing = 0;
    for_seeds(200, [&](Random& random) {
        const int before = finished;
        const pid_t child = fork();
        REQUIRE(child >= 0);
        while (child == 0) {
            const World next = desk.game(finished + 1);
            if (!(next.coins % 16 == 0 ? desk.slot.overwrite(next) : desk.slot.save(next))) {
                _exit(1);
            }
            ++finished;
        }
        while (finished == before && waitpid(child, nullptr, WNOHANG) == 0) {
            std::this_thread::yield();
        }
        std::this_thread::sleep_for(std::chrono::microseconds{random.between(0, 4000)});
        kill(child, SIGKILL);
        int status = 0;
        REQUIRE((waitpid(child, &status, 0) == child && WIFSIGNALED(status)));
        const std::string draft = "." + std::to_string(child) + ".tmp";
        caught_writing += std::ranges::count_if(
                              desk.folder.files(),
                              [&](const Path& path) { return path.string().ends_with(draft); }) > 0
                              ? 1
                              : 0;

        Diagnostics faults;
        const Slot::Found found = desk.slot.load(faults);
        REQUIRE((faults.ok() && found.world));
        CHECK((found.world->coins == finished || found.world->coins == finished + 1));
    });
    CHECK(caught_writing > 0);
    REQUIRE(desk.slot.save(desk.game(-1)));
    CHECK(std::ranges::none_of(desk.folder.files(), [](const Path& path) {
        return mentions(path.string(), "slot.xml.");
    }));
    munmap(shared, sizeof(std::atomic<int>));
}

TEST_CASE("a disk with no room left loses nothing, and says why") {
    const Desk desk;
    REQUIRE((desk.slot.save(desk.game(1)) && desk.slot.overwrite(desk.game(2))));
    const Slot::Earlier earlier = desk.slot.earlier().at(0);
    const FileLimit limit{GENERATE(rlim_t{0}, rlim_t{300})};
    const std::array results{desk.slot.save(desk.game(3)), desk.slot.overwrite(desk.game(4)),
                             desk.slot.bring_back(earlier)};
    limit.lift();

    for (const Result<>& result : results) {
        REQUIRE_FALSE(result);
        CHECK(result.error().starts_with("cannot write the file: "));
    }
    CHECK(desk.coins() == 2);
    CHECK(desk.earlier() == std::vector{1});
    CHECK(desk.folder.files().size() == 3);
}

TEST_CASE("a damaged save gives way to the one before, and is never the backup") {
    const Desk desk;
    REQUIRE((desk.slot.save(desk.game(1)) && desk.slot.save(desk.game(2))));
    const std::string damaged =
        GENERATE(std::string(900, '\0'), std::string{"<save version='1'><wor"}, std::string{});
    desk.folder.write("slot.xml", damaged);
    Diagnostics faults;
    CHECK(desk.slot.load(faults).trouble == Unreadable::damaged);
    CHECK(mentions(faults.text(), "slot.xml:1: error: the save is damaged"));
    CHECK(desk.coins() == 1);

    REQUIRE(desk.slot.save(desk.game(3)));
    CHECK(desk.still_holds(damaged));
    desk.folder.write("slot.xml", damaged);
    CHECK(desk.coins() == 1);
}

TEST_CASE("a save from a newer version is named as that, and outlives an overwrite") {
    const Desk desk;
    REQUIRE((desk.slot.save(desk.game(1)) && desk.slot.save(desk.game(2))));
    constexpr std::string_view newer = R"(<save version="99"><cosmos/></save>)";
    desk.folder.write("slot.xml", newer);
    Diagnostics faults;
    const Slot::Found found = desk.slot.load(faults);
    CHECK((found.trouble == Unreadable::newer && !found.world));
    CHECK(mentions(faults.text(), "from a newer Afterglow"));
    desk.slot.clear();
    REQUIRE(desk.slot.overwrite(desk.game(3)));
    CHECK(desk.still_holds(newer));
}

TEST_CASE("every overwrite can be undone, after any number of saves, and so can the undoing") {
    const Desk desk;
    CHECK(desk.earlier().empty());
    REQUIRE((desk.slot.save(desk.game(1)) && desk.slot.overwrite(desk.game(10))));
    for (const int coins : {11, 12, 13}) {
        REQUIRE(desk.slot.save(desk.game(coins)));
    }
    REQUIRE(desk.slot.overwrite(desk.game(20)));
    CHECK(desk.earlier() == std::vector{13, 1});
    REQUIRE(desk.slot.bring_back(desk.slot.earlier().back()));
    CHECK(desk.coins() == 1);
    CHECK(desk.earlier() == std::vector{20, 13});
}

TEST_CASE("an overwrite that fails half way loses no game") {
    const Desk desk;
    REQUIRE((desk.slot.save(desk.game(1)) && desk.slot.overwrite(desk.game(2))));
    World vast = desk.game(3);
    vast.blows.resize(400);
    const FileLimit limit{8000};
    const bool overwritten = desk.slot.overwrite(vast).has_value();
    limit.lift();
    CHECK_FALSE(overwritten);
    CHECK(desk.coins() == 2);
    CHECK(desk.earlier().back() == 1);
}
