#include "engine/audio/mixer.h"

#include <cmath>

namespace afterglow {
namespace {

constexpr int samples_per_ms = samples_per_second / 1000;
/// In pixels.
constexpr int earshot = screen_width;
/// A tone rises for this many samples, so that it does not click.
constexpr float attack_samples = 48;
constexpr float loudness = 0.45F;
constexpr float thin_duty = 0.2F;
/// Each sounding is up to this many thousandths higher or lower.
constexpr int most_detune = 25;

/// A sawtooth whose step is smoothed over a sample each side, which keeps aliasing down.
float sawtooth(float phase, float stride) {
    const float near =
        phase < stride ? phase / stride - 1 : std::max((phase - 1) / stride + 1, 0.F);
    return 2 * phase - 1 + (phase < stride ? near * near : -near * near);
}

float pulse(float phase, float stride, float duty) {
    return sawtooth(phase, stride) - sawtooth(std::fmod(phase + duty, 1.F), stride);
}

} // namespace

void Mixer::hear(const Content& content, const Events& events, Point listener) {
    for (const Event& event : events) {
        if (length_of(event.at - listener) > earshot) {
            continue;
        }
        if (event.effect && content[event.effect].sound) {
            play(content[content[event.effect].sound]);
        }
        for (const Sound& sound : content.all<Sound>()) {
            if (std::ranges::count(sound.on, event.cue) > 0) {
                play(sound);
            }
        }
        for (const Effect& effect : content.all<Effect>()) {
            if (effect.sound && std::ranges::count(effect.on, event.cue) > 0) {
                play(content[effect.sound]);
            }
        }
    }
}

void Mixer::play(const Sound& sound) {
    std::erase_if(voices_, [&](const Voice& voice) { return voice.sound == &sound; });
    const float detune = 1 + static_cast<float>(random_.between(-most_detune, most_detune)) / 1000;
    for (const Note& note : sound.notes) {
        if (voices_.size() == most_voices) {
            voices_.erase(voices_.begin());
        }
        voices_.push_back({&sound, &note, -note.delay * samples_per_ms, detune});
    }
}

float Mixer::next_of(Voice& voice) {
    const Note& note = *voice.note;
    const auto age = static_cast<float>(voice.age++);
    const float gone = age / static_cast<float>(note.length * samples_per_ms);
    if (gone < 0 || gone >= 1) {
        return 0;
    }
    const auto pitch = static_cast<float>(note.pitch);
    const float slide =
        note.end_pitch > 0 ? std::pow(static_cast<float>(note.end_pitch) / pitch, gone) : 1;
    const float stride = pitch * slide * voice.detune / samples_per_second;
    voice.phase += stride;
    if (voice.phase >= 1 || age == 0) {
        voice.phase = std::fmod(voice.phase, 1.F);
        voice.noise = static_cast<float>(random_.between(-100, 100)) / 100;
    }
    float level = voice.noise;
    if (note.wave == Wave::triangle) {
        level = 4 * std::abs(voice.phase - 0.5F) - 1;
    } else if (note.wave != Wave::noise) {
        level = pulse(voice.phase, stride, note.wave == Wave::thin ? thin_duty : 0.5F) / 2;
    }
    return level * std::min(age / attack_samples, 1.F) * (1 - gone) * (1 - gone) *
           static_cast<float>(note.volume) / 100;
}

void Mixer::render(std::span<std::int16_t> samples) {
    for (std::int16_t& sample : samples) {
        float sum = 0;
        for (Voice& voice : voices_) {
            sum += next_of(voice);
        }
        sample = static_cast<std::int16_t>(std::tanh(sum * loudness) * (INT16_MAX - 1));
    }
    std::erase_if(voices_, [](const Voice& voice) {
        return voice.age >= voice.note->length * samples_per_ms;
    });
}

} // namespace afterglow
