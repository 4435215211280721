#include "tests/support/scene.h"

#include <fmt/core.h>

namespace {

/// The value of each formula, by way of a flag that an entity sets.
std::vector<int> values_of(const std::vector<std::string>& formulas) {
    std::string nodes;
    for (std::size_t i = 0; i < formulas.size(); ++i) {
        nodes += fmt::format(R"(<set do="v{} = {}"/>)", i, formulas[i]);
    }
    Scene scene{with_types("<type id='t'><behaviour><set do='my-flag = 7; gems += 3, bomb += 2'/>" +
                               nodes + "<wait/></behaviour></type>",
                           hall, R"(<entity type="t" x="9" y="5"/>)")};
    scene.wait(1);
    std::vector<int> values;
    for (std::size_t i = 0; i < formulas.size(); ++i) {
        values.push_back(scene.flag(fmt::format("v{}", i)));
    }
    return values;
}

struct Sample {
    std::string text;
    int value;
};

Sample random_formula(Random& random, int depth) {
    if (depth == 0) {
        const int number = random.between(-9, 9);
        return {spell(number), number};
    }
    const Sample a = random_formula(random, random.between(0, depth - 1));
    const Sample b = random_formula(random, depth - 1);
    const auto truth = [](bool holds) { return holds ? 1 : 0; };
    const std::vector<Sample> choices{{"+", a.value + b.value},
                                      {"-", a.value - b.value},
                                      {"*", a.value * b.value},
                                      {"/", b.value == 0 ? 0 : a.value / b.value},
                                      {"below", truth(a.value < b.value)},
                                      {">=", truth(a.value >= b.value)},
                                      {"!=", truth(a.value != b.value)},
                                      {"and", truth(a.value != 0 && b.value != 0)},
                                      {"or", truth(a.value != 0 || b.value != 0)}};
    const Sample& choice = choices[random.between(0, static_cast<int>(choices.size()) - 1)];
    return {fmt::format("({} {} {})", a.text, choice.text, b.text), choice.value};
}

} // namespace

TEST_CASE("formulas have the usual precedence, and read flags, gear and counts") {
    const std::vector<Sample> samples{
        {"1 + 2 * 3", 7},
        {"10 - 3 - 2", 5},
        {"-7 % 4", -3},
        {"1 / 0", 0},
        {"not 1 == 2", 1},
        {"1 or 0 and 0", 1},
        {"my-flag - 1", 6},
        {"gems>=3 and bomb==2", 1},
        {"3 &lt; 4", 1},
        {"4 above 4", 0},
        {"true + true", 2},
        {"hero.health", 10},
        {"999999999 * 999999999", 1000000000},
        {"5-2", 3},
    };
    std::vector<std::string> formulas;
    std::vector<int> expected;
    for (const Sample& sample : samples) {
        formulas.push_back(sample.text);
        expected.push_back(sample.value);
    }
    CHECK(values_of(formulas) == expected);
}

TEST_CASE("random formulas have the values that C++ gives them") {
    for_seeds(2, [](Random& random) {
        std::vector<std::string> formulas;
        std::vector<int> expected;
        while (formulas.size() < 300) {
            const Sample sample = random_formula(random, 3);
            formulas.push_back(sample.text);
            expected.push_back(sample.value);
        }
        CHECK(values_of(formulas) == expected);
    });
}
