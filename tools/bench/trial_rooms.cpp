#include "tools/bench/trial_rooms.h"
#include <algorithm>
#include <array>

#include "engine/base/grid.h"

#include <fmt/core.h>

namespace afterglow::bench {
namespace {

constexpr Box screen{0, 0, 16, 14};

/// How far the ground may rise at a step, and how wide a pit may be, in tiles.
struct Roughness {
    int rise = 0;
    int pit = 0;
};

class Draughtsman {
public:
    explicit Draughtsman(Random& random) : random_{random} {}

    /// From `first` on the left to `last` on the right, if that is given.
    void lay_ground(Roughness most, int first, int last = 0) {
        int top = first;
        for (int x = 0; x < screen.width;) {
            for (int length = random_.between(2, 4); length > 0 && x < screen.width; --length) {
                tops_.at(x++) = top;
            }
            const int pit = random_.between(0, 2) == 0 ? random_.between(1, most.pit) : 0;
            if (x + pit < screen.width - 3) {
                // It is open, or has spikes in it, or only a floor.
                const int bottom =
                    std::array{screen.height, 1 - screen.height, screen.height - 1}.at(
                        random_.between(0, last != 0 ? 1 : 2));
                std::fill_n(tops_.begin() + x, pit, bottom);
                x += pit;
            }
            top = std::clamp(top - random_.between(-3, last != 0 && pit > 0 ? 1 : most.rise),
                             last != 0 ? last - 3 : 3, last != 0 ? last + 2 : 12);
        }
        std::fill_n(tops_.end() - 2, last != 0 ? 2 : 0, last);
        for_each_point(screen, [&](Point at) {
            const int top_here = std::abs(tops_.at(at.x));
            const bool has_spikes = tops_.at(at.x) < 0 && at.y == top_here - 1;
            letters_[at] = at.y >= top_here ? '#' : '.';
            letters_[at] = has_spikes ? '^' : letters_[at];
        });
    }

    void scatter(int count, std::string_view letters) {
        for (; count > 0; --count) {
            const char letter = letters[random_.between(0, static_cast<int>(letters.size()) - 1)];
            const int x = random_.between(2, screen.width - 3);
            const bool stands = letter == '^' || letter == '/' || letter == '\\';
            const bool is_upright = letter == '#' && random_.between(0, 1) == 0;
            const int length = random_.between(1, is_upright ? 9 : 3);
            const Box box = stands ? Box{x, tops_.at(x) - 1, 1, 1}
                                   : Box{x, random_.between(0, 10), is_upright ? 1 : length,
                                         is_upright ? length : 1};
            for_each_point(box.clipped({2, 0, screen.width - 3, screen.height - 1}), [&](Point at) {
                letters_[at] = letters_[at] == '.' ? letter : letters_[at];
            });
        }
    }

    /// On the ground of that column, if it has any that is clear.
    void place(std::string_view type, int x, std::string_view inside = {}) {
        const Point at{x, tops_.at(x) - 1};
        if (at.y > 0 && at.y < screen.height - 1 && letters_[at] == '.') {
            entities_ += fmt::format(R"(<entity type="{}" id="e{}" x="{}" y="{}">{}</entity>)",
                                     type, ++count_, at.x, at.y, inside);
        }
    }

    void add_something() {
        const int x = random_.between(4, screen.width - 4);
        switch (random_.between(0, 6)) {
        case 0:
            place("red-key", random_.between(1, screen.width - 2));
            place("red-lock", x);
            break;
        case 1:
            entities_ += fmt::format(
                R"(<entity type="small-lift" id="e{}" x="{}" y="{}"><platform to-x="{}" to-y="{}"/></entity>)",
                ++count_, x, random_.between(5, 11), random_.between(-3, 2),
                random_.between(-4, 0));
            break;
        default:
            place(
                std::array{"slime", "slime", "crawler", "spring", "gem"}.at(random_.between(0, 4)),
                x);
        }
    }

    [[nodiscard]] std::string xml(std::string_view id) const {
        std::string text = fmt::format(R"(<room id="{}"><tiles>)", id);
        for_each_point(screen, [&](Point at) {
            text += fmt::format("{}{}", at.x == 0 ? "\n" : "", letters_[at]);
        });
        return text + "</tiles>" + entities_ + "</room>\n";
    }

private:
    Random& random_;
    /// The first solid row of each column; negative if spikes stand on it.
    std::array<int, screen.width> tops_{};
    Grid<char> letters_{screen};
    std::string entities_;
    int count_ = 0;
};

} // namespace

std::string random_trial_room(Random& random) {
    Draughtsman room{random};
    room.lay_ground({6, 9}, random.between(8, 12));
    room.scatter(random.between(1, 7), "###==^^/\\");
    room.place("start", 0);
    room.place("goal", screen.width - 1);
    for (int things = random.between(-1, 2); things > 0; --things) {
        room.add_something();
    }
    return room.xml("trial");
}

std::string random_trial_course(Random& random, int rooms) {
    constexpr int doorstep = 10;
    std::string text = R"(<content><course id="trials" start="trial-0"/>)";
    std::string map = R"(<map id="trials">)";
    for (int i = 0; i < rooms; ++i) {
        Draughtsman room{random};
        room.lay_ground({3, 4}, doorstep, doorstep);
        room.scatter(random.between(1, 3), "=");
        room.place(i == 0 ? "start" : "checkpoint", 1);
        room.place(random.between(0, 1) == 0 ? "slime" : "gem", random.between(6, 11));
        if (i + 1 == rooms) {
            room.place("goal", screen.width - 1);
        }
        text += room.xml(fmt::format("trial-{}", i));
        map += fmt::format(R"(<place room="trial-{}" x="{}" y="0"/>)", i, i * screen.width);
    }
    return text + map + "</map></content>";
}

} // namespace afterglow::bench
