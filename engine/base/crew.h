#pragma once

#include <atomic>
#include <functional>

namespace afterglow {

/// Shares work out among a limited number of threads. A job may share out work of its own.
class Crew {
public:
    /// The caller's thread is one of them.
    explicit Crew(int threads) : idle_{threads - 1} {}

    /// Calls `job` once with each number below `count`, in no order, and waits for all.
    void share(std::size_t count, const std::function<void(std::size_t)>& job);

private:
    std::atomic<int> idle_;
};

} // namespace afterglow
