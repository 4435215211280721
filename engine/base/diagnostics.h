#pragma once

#include <tl/expected.hpp>

#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace afterglow {

/// A value, or a sentence for the user that says why there is none.
template <class Value = void>
using Result = tl::expected<Value, std::string>;

inline auto failure(std::string why) {
    return tl::make_unexpected(std::move(why));
}

/// A line of a file. A fault in the file as a whole is put on line 1.
struct Place {
    std::shared_ptr<const std::string> file;
    int line = 1;

    static Place in(std::string name) {
        return {std::make_shared<const std::string>(std::move(name))};
    }
    [[nodiscard]] Place at(int other_line) const { return {file, other_line}; }

    /// `FILE:LINE`.
    [[nodiscard]] std::string text() const;
};

/// Collects the faults found in one pass over some input.
class Diagnostics {
public:
    /// Past this many, faults are counted but not kept.
    static constexpr int most_kept = 1000;

    /// Records a fault; the same message at the same place counts once.
    void error(const Place& place, std::string message);

    [[nodiscard]] bool ok() const { return count() == 0; }
    [[nodiscard]] int count() const { return static_cast<int>(faults_.size()) + dropped_; }
    [[nodiscard]] bool full() const { return faults_.size() >= most_kept; }

    [[nodiscard]] bool any_in_file_of(const Place& place) const;

    /// A `FILE:LINE: error: MESSAGE` line for each fault, by file and line.
    [[nodiscard]] std::string text() const;

private:
    std::set<std::tuple<std::string, int, std::string>> faults_;
    int dropped_ = 0;
};

/// `text` in double quotes, cut short if it is long, with control characters made visible.
[[nodiscard]] std::string quote(std::string_view text);

/// The end of a message about an unknown name: `; did you mean "slime"?` if one of `known` is
/// close to `given`, else the choices if they are few, else nothing.
[[nodiscard]] std::string suggest(std::string_view given,
                                  const std::vector<std::string_view>& known);

} // namespace afterglow
