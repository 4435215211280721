#include "engine/text/measure.h"
#include "engine/text/wording.h"
#include "tests/support/scene.h"

TEST_CASE("text is translated where it can be, and values in it stay text") {
    Wording wording{bundled_content()};
    CHECK(wording.phrase("count", {{"have", "{all}"}, {"all", "6"}}) == "{all}/6");
    wording.use({{{"best", "Best {time}"}, "{time} – рекорд"}});
    CHECK(wording.phrase("best", {{"time", "0:01.00"}}) == "0:01.00 – рекорд");
    CHECK(wording.phrase("quit") == "Quit");
}

TEST_CASE("ticks are shown as on a stopwatch, and no two times look alike") {
    CHECK(clock_text(0) == "0:00.00");
    CHECK(clock_text(3750) == "1:02.50");
    CHECK(gap_text(-15) == "-0.25");
    for (int ticks = 0; ticks < 120; ++ticks) {
        CHECK(clock_text(ticks) < clock_text(ticks + 1));
    }
}

TEST_CASE("the timer keeps its width as its digits change") {
    const Font& font = bundled_content()[bundled_content().theme().font];
    for (int ticks = 0; ticks < 600; ticks += 61) {
        CHECK(width_of(font, clock_text(ticks)) == width_of(font, clock_text(0)));
    }
}
