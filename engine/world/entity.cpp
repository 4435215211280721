#include "engine/world/entity.h"

namespace afterglow {

Result<> parse_value(std::string_view text, Memory& memory, const Rule& /*rule*/) {
    std::vector<int> numbers;
    if (!parse_value(text, numbers, {.min = -INT16_MAX, .max = INT16_MAX}) ||
        numbers.size() > memory.size()) {
        return failure("; expected up to " + spell(Behaviour::slots) + " whole numbers of 16 bits");
    }
    memory = {};
    std::ranges::transform(numbers, memory.begin(),
                           [](int number) { return static_cast<std::int16_t>(number); });
    return {};
}

std::string spell(const Memory& memory) {
    std::vector<int> numbers{memory.begin(), memory.end()};
    while (!numbers.empty() && numbers.back() == 0) {
        numbers.pop_back();
    }
    return spell(numbers);
}

} // namespace afterglow
