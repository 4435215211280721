#include "engine/base/crew.h"

#include <future>
#include <vector>

namespace afterglow {

void Crew::share(std::size_t count, const std::function<void(std::size_t)>& job) {
    std::atomic<std::size_t> next = 0;
    const auto help = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            job(index);
        }
        ++idle_;
    };
    const auto hire = [&] {
        const bool is_free = --idle_ >= 0;
        idle_ += is_free ? 0 : 1;
        return is_free;
    };
    std::vector<std::future<void>> helpers;
    for (std::size_t index = next++; index < count; index = next++) {
        for (std::size_t left = next; left < count && hire(); ++left) {
            helpers.push_back(std::async(std::launch::async, help));
        }
        job(index);
    }
    ++idle_; // while it waits, its helpers' own work may have its core
    for (std::future<void>& helper : helpers) {
        helper.wait();
    }
    --idle_;
    for (std::future<void>& helper : helpers) {
        helper.get();
    }
}

} // namespace afterglow
