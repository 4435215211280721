#include "engine/platform/speaker.h"

#include <SDL.h>

namespace afterglow {
namespace {

constexpr std::size_t samples_ahead = samples_per_second / 20;
constexpr std::chrono::seconds wait_between_tries{10};

} // namespace

Speaker::~Speaker() {
    close();
}

void Speaker::open() {
    next_try_ = std::chrono::steady_clock::now() + wait_between_tries;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return;
    }
    SDL_AudioSpec wanted{};
    wanted.freq = samples_per_second;
    wanted.format = AUDIO_S16SYS;
    wanted.channels = 1;
    wanted.samples = 512;
    device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (device_ == 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    } else {
        SDL_PauseAudioDevice(device_, 0);
    }
}

void Speaker::close() {
    if (device_ != 0) {
        SDL_CloseAudioDevice(std::exchange(device_, 0));
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

void Speaker::feed(Mixer& mixer) {
    if (mixer.is_silent()) {
        return;
    }
    if (device_ != 0 && SDL_GetAudioDeviceStatus(device_) == SDL_AUDIO_STOPPED) { // unplugged
        close();
    }
    if (device_ == 0 && std::chrono::steady_clock::now() >= next_try_) {
        open();
    }
    std::array<std::int16_t, samples_ahead> samples{};
    const std::size_t waiting = SDL_GetQueuedAudioSize(device_) / sizeof(std::int16_t);
    const auto wanted = std::span{samples}.first(samples_ahead - std::min(waiting, samples_ahead));
    mixer.render(wanted);
    if (device_ != 0) {
        SDL_QueueAudio(device_, wanted.data(), static_cast<Uint32>(wanted.size_bytes()));
    }
}

} // namespace afterglow
