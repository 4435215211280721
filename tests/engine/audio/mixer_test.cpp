#include "engine/audio/mixer.h"
#include "tests/support/scene.h"

namespace {

std::vector<std::int16_t> heard(const Events& events) {
    Mixer mixer;
    mixer.hear(bundled_content(), events, {});
    std::vector<std::int16_t> samples(std::size_t{2} * samples_per_second);
    mixer.render(samples);
    CHECK(mixer.is_silent());
    while (!samples.empty() && std::abs(samples.back()) < 100) {
        samples.pop_back();
    }
    return samples;
}

/// By how often it crosses zero.
std::size_t pitch_of(const std::vector<std::int16_t>& samples) {
    std::size_t crossings = 0;
    for (std::size_t i = 1; i < samples.size(); ++i) {
        crossings += samples[i - 1] < 0 && samples[i] >= 0 ? 1 : 0;
    }
    return crossings * samples_per_second / samples.size();
}

int peak_of(const std::vector<std::int16_t>& samples) {
    return std::ranges::max(samples);
}

} // namespace

TEST_CASE("a hollow wall sounds far lower and longer than a solid one") {
    const auto solid = heard({{Cue::tap, {}}});
    const auto hollow = heard({{Cue::hollow, {}}});
    CHECK(hollow.size() > 5 * solid.size());
    CHECK(pitch_of(hollow) < 400);
    CHECK(pitch_of(solid) > 1500);
}

TEST_CASE("sounds neither pile up nor clip, and what is far away is not heard") {
    CHECK(peak_of(heard(Events(20, {Cue::hollow, {}}))) <
          peak_of(heard({{Cue::hollow, {}}})) * 11 / 10);
    Events all;
    for (const auto& cue : spellings(Cue{})) {
        all.push_back({cue.value, {}});
    }
    CHECK(peak_of(heard(all)) < 32000);
    CHECK(heard({{Cue::hollow, {1000, 0}}}).empty());
}
