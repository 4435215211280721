#pragma once

#include "engine/content/content.h"

#include <span>

namespace afterglow {

/// What goes in the place of `{name}`.
struct Filling {
    std::string_view name;
    std::string value;
};

/// The words of another language, by context and English text, as gettext keys them.
using Translation = std::map<std::pair<std::string, std::string>, std::string>;

/// The one look-up through which all text reaches the screen. Ask it each time that text is
/// drawn, so that a change of language shows at once.
class Wording {
public:
    explicit Wording(const Content& content) : content_{content} {}

    void use(Translation translation) { translation_ = std::move(translation); }

    /// `english` in the language in use, filled in. Without a translation it stays English.
    [[nodiscard]] std::string text(std::string_view context, std::string_view english,
                                   std::span<const Filling> fillings = {}) const;

    /// The `<phrase>` with this id. A missing one shows as its id in brackets.
    [[nodiscard]] std::string phrase(std::string_view id,
                                     std::initializer_list<Filling> fillings = {}) const;

    /// The name of a room, course or piece of gear, or its id if it has none.
    template <class Kind>
    [[nodiscard]] std::string name_of(const Kind& item) const {
        return item.name.empty() ? std::string{item.id} : text(Kind::noun, item.name);
    }

private:
    const Content& content_;
    Translation translation_;
};

/// Ticks as on a stopwatch: `1:02.50`.
[[nodiscard]] std::string clock_text(int ticks);

/// Ticks gained or lost, in seconds: `-0.25`, `+1.50`.
[[nodiscard]] std::string gap_text(int ticks);

} // namespace afterglow
