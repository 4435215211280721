#include "engine/base/pacer.h"
#include "engine/base/png.h"
#include "tests/support/testing.h"

using namespace std::chrono_literals;

TEST_CASE("a minute is 3600 ticks at any refresh rate, however the frames jitter") {
    const double hertz = GENERATE(30.0, 50.0, 59.94, 60.0, 75.0, 144.0, 240.0);
    Pacer pacer;
    Random random;
    Pacer::Duration last{};
    int ticks = 0;
    for (int frame = 1; frame <= hertz * 60; ++frame) {
        const auto now = Pacer::Duration{static_cast<std::int64_t>(frame * 1e9 / hertz)} +
                         random.between(-900, 900) * 1us;
        const int due = pacer.advance(now - std::exchange(last, now));
        if (hertz == 60) {
            REQUIRE(due == 1);
        }
        ticks += due;
    }
    CHECK(std::abs(ticks - 3600) <= 2);
}

TEST_CASE("after a stall the game does not race to catch up") {
    Pacer pacer;
    CHECK(pacer.advance(10s) == Pacer::most_ticks);
    CHECK(pacer.advance(1ms) == 0);
}

TEST_CASE("the random generator gives the published SplitMix64 sequence") {
    Random random;
    CHECK(random.next() == 0xe220a8397b1dcdafU);
    CHECK(random.next() == 0x6e789e6aa1b965f4U);
}

TEST_CASE("writing a file makes its folder and leaves nothing else behind") {
    const ScratchFolder folder;
    folder.write("a/b/file", "old");
    folder.write("a/b/file", "new");
    CHECK(read_file(folder.path() / "a/b/file").value() == "new");
    CHECK(folder.files().size() == 1);
}

TEST_CASE("a write that fails says why and harms nothing") {
    const ScratchFolder folder;
    folder.write("file", "kept");
    CHECK(mentions(write_file(folder.path() / "file/inside", "x").error(), "Not a directory"));
    CHECK(mentions(write_file("/dev/full", "x").error(), "No space left"));
    CHECK(read_file(folder.path() / "file").value() == "kept");
}

TEST_CASE("an endless file is refused") {
    CHECK(mentions(read_file("/dev/zero").error(), "limit of 32 MiB"));
}

TEST_CASE("a picture survives PNG, and an oversized or damaged one is refused") {
    Picture picture{{0, 0, 5, 3}, {1, 2, 3, 4}};
    picture[{4, 2}] = {200, 100, 50};
    const std::string bytes = encode_png(picture);
    CHECK(decode_png(bytes).value().cells() == picture.cells());
    CHECK_FALSE(decode_png(bytes.substr(0, bytes.size() / 2)));
    CHECK(mentions(decode_png(encode_png(Picture{{0, 0, 4097, 1}})).error(), "limit of 4096"));
}

TEST_CASE("the sample PNG files of every depth and kind load at their size") {
    const char* samples = std::getenv("AFTERGLOW_SAMPLES");
    if (samples == nullptr) {
        WARN("AFTERGLOW_SAMPLES is not set");
        return;
    }
    const Path folder = Path{samples} / "png";
    std::istringstream rows{read_file(folder / "expected.tsv").value()};
    std::string name;
    std::getline(rows, name);
    int files = 0;
    for (int width = 0, height = 0, colours = 0; rows >> name >> width >> height >> colours;
         ++files) {
        CAPTURE(name);
        CHECK(read_file(folder / name).and_then(decode_png).value().area() ==
              Box{0, 0, width, height});
    }
    CHECK(files > 0);
}
