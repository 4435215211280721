#include "engine/content/loading.h"

#include <fmt/core.h>

#include <span>

namespace afterglow {
namespace {

struct Operator {
    std::string_view text;
    Operation operation;
};

constexpr auto alternatives = std::to_array<Operator>({{"or", Operation::either}});
constexpr auto conjunctions = std::to_array<Operator>({{"and", Operation::both}});
constexpr auto comparisons = std::to_array<Operator>({
    {"==", Operation::equal},
    {"!=", Operation::unequal},
    {"<", Operation::less},
    {"below", Operation::less},
    {"<=", Operation::at_most},
    {">", Operation::greater},
    {"above", Operation::greater},
    {">=", Operation::at_least},
});
constexpr auto sums = std::to_array<Operator>({{"+", Operation::add}, {"-", Operation::subtract}});
constexpr auto products = std::to_array<Operator>(
    {{"*", Operation::multiply}, {"/", Operation::divide}, {"%", Operation::remainder}});
constexpr auto assignments = std::to_array<Operator>(
    {{"=", Operation::assign}, {"+=", Operation::add}, {"-=", Operation::subtract}});

bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool is_in_name(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
           is_digit(letter) || letter == '_' || letter == '.' ||
           static_cast<unsigned char>(letter) >= 0x80;
}

/// A hyphen between two letters belongs to a name, so a minus after a name needs a space.
std::size_t token_length(std::string_view text) {
    if (text.empty() || !is_in_name(text[0])) {
        return text.size() > 1 && text[1] == '=' && text.find_first_of("=!<>+-") == 0 ? 2 : 1;
    }
    std::size_t length = 1;
    const auto joins = [&] {
        return !is_digit(text[0]) && text[length] == '-' && length + 1 < text.size() &&
               is_in_name(text[length + 1]);
    };
    while (length < text.size() && (is_in_name(text[length]) || joins())) {
        ++length;
    }
    return length;
}

/// Recursive descent. Each step returns the place of the term that it added.
class Parser {
public:
    Parser(Content& content, Formula& formula)
        : content_{content}, formula_{formula}, rest_{formula.text} {
        advance();
    }

    /// Why the text is no formula, or nothing.
    std::string parse() {
        formula_.has_effects ? effects() : condition();
        if (token_ == "=" && !formula_.has_effects) {
            fail(R"("=" sets a value; to compare, write "==")");
        } else if (!token_.empty()) {
            expected(formula_.has_effects ? R"(";" or an operator)"
                                          : R"("and", "or" or an operator)");
        }
        return error_;
    }

private:
    void advance() {
        rest_ = trimmed(rest_);
        token_ = rest_.substr(0, token_length(rest_));
        rest_.remove_prefix(token_.size());
    }

    bool take(std::string_view text) {
        const bool there = token_ == text;
        if (there) {
            advance();
        }
        return there;
    }

    std::optional<Operation> take(std::span<const Operator> operators) {
        for (const Operator& each : operators) {
            if (take(each.text)) {
                return each.operation;
            }
        }
        return std::nullopt;
    }

    int add(const Term& term) {
        formula_.terms.push_back(term);
        return static_cast<int>(formula_.terms.size()) - 1;
    }

    int join(Operation operation, int left, int right) {
        return add({.operation = operation, .left = left, .right = right});
    }

    /// Keeps the first fault, and ends the text.
    int fail(const std::string& why) {
        error_ = error_.empty() ? why : error_;
        token_ = rest_ = {};
        return add({});
    }

    int expected(std::string_view what) {
        return fail(fmt::format("expected {} {}", what,
                                token_.empty() ? "at the end" : "before " + quote(token_)));
    }

    int chain(std::span<const Operator> operators, int (Parser::*operand)()) {
        int left = (this->*operand)();
        while (const auto operation = take(operators)) {
            left = join(*operation, left, (this->*operand)());
        }
        return left;
    }

    int condition() { return chain(alternatives, &Parser::conjunction); }
    int conjunction() { return chain(conjunctions, &Parser::negation); }
    int sum() { return chain(sums, &Parser::product); }
    int product() { return chain(products, &Parser::value); }

    int negation() {
        if (take("not")) {
            const int operand = negation();
            return join(Operation::equal, operand, add({}));
        }
        const int left = sum();
        const auto operation = take(comparisons);
        return operation ? join(*operation, left, sum()) : left;
    }

    int value() {
        if (take("-")) {
            const int zero = add({});
            return join(Operation::subtract, zero, value());
        }
        if (take("(")) {
            const int inner = condition();
            return take(")") ? inner : expected("\")\"");
        }
        if (token_.empty() || !is_digit(token_[0])) {
            const bool truth = take("true");
            return truth || take("false") ? add({.value = truth ? 1 : 0}) : name(false);
        }
        Term number;
        if (const auto parsed = parse_value(token_, number.value, any_number); !parsed) {
            return fail(fmt::format("{} is no number{}", quote(token_), parsed.error()));
        }
        advance();
        return add(number);
    }

    int name(bool sets) {
        constexpr std::array<std::string_view, 7> keywords{"and",   "or",   "not",  "below",
                                                           "above", "true", "false"};
        const std::string_view word = token_;
        Name id;
        if (!parse_value(word, id, {}) || !is_in_name(word[0]) || is_digit(word[0]) ||
            std::ranges::count(keywords, word) > 0) {
            return expected(sets ? "a name" : "a number or a name");
        }
        advance();
        Term term{.operation = Operation::sense};
        const auto dot = word.find('.');
        const bool about =
            dot != std::string_view::npos && parse_value(word.substr(0, dot), term.subject, {});
        const std::string_view sense = about ? word.substr(dot + 1) : word;
        const Result<> known = parse_value(sense, term.sense, {});
        if (known) {
            const bool is_fixed =
                term.sense > (term.subject == Subject::hero ? Sense::health : Sense::lit);
            return sets && is_fixed ? fail(fmt::format("{} cannot be set", quote(word)))
                                    : add(term);
        }
        if (about) {
            return fail(fmt::format("no sense {}{}", quote(sense), known.error()));
        }
        if (const Id<Gear> gear = content_.all<Gear>().find(id)) {
            return add({.operation = Operation::gear, .value = gear.index});
        }
        Catalog<Flag>& flags = content_.all<Flag>();
        const Id<Flag> flag = flags.find(id) ? flags.find(id) : flags.put({id, formula_.place});
        (sets ? flags[flag].is_set : flags[flag].is_read) = true;
        return add({.operation = Operation::flag, .value = flag.index});
    }

    int effect() {
        const int target = name(true);
        const auto operation = take(assignments);
        if (!operation) {
            return expected(R"("=", "+=" or "-=")");
        }
        const int operand = condition();
        return join(Operation::assign, target,
                    *operation == Operation::assign ? operand : join(*operation, target, operand));
    }

    int effects() {
        int all = add({});
        do {
            all = token_.empty() || token_ == ";" ? all : join(Operation::then, all, effect());
        } while (take(";") || take(","));
        return all;
    }

    Content& content_;
    Formula& formula_;
    std::string_view rest_;
    std::string_view token_;
    std::string error_;
};

} // namespace

void Loading::link(Formula& formula) {
    formula.terms.clear();
    if (formula.text.empty()) {
        return;
    }
    const std::string error =
        formula.text.size() > Formula::longest
            ? fmt::format("it passes the limit of {} characters", Formula::longest)
            : Parser{content, formula}.parse();
    if (!error.empty()) {
        faults.error(formula.place,
                     fmt::format("bad {} {}: {}", formula.has_effects ? "effect" : "condition",
                                 quote(formula.text), error));
        formula.terms.clear();
    }
}

void report_unset_flags(Loading& loading) {
    const std::vector<std::string_view> known = formula_names(loading.content);
    for (const Flag& flag : loading.content.all<Flag>()) {
        if (!flag.is_set && !loading.faults.full() &&
            loading.unparsed.find(flag.id) == std::string::npos) {
            loading.faults.error(
                flag.place,
                fmt::format("{} is no sense or gear, and nothing sets a flag of that name{}",
                            quote(flag.id), suggest(flag.id, known)));
        }
    }
}

std::vector<std::string_view> formula_names(const Content& content) {
    std::vector<std::string_view> known = names_of<Sense>();
    for (const Gear& gear : content.all<Gear>()) {
        known.emplace_back(gear.id);
    }
    for (const Flag& flag : content.all<Flag>()) {
        if (flag.is_set && flag.is_read) {
            known.emplace_back(flag.id);
        }
    }
    return known;
}

} // namespace afterglow
