#include "engine/data/field_reader.h"
#include "engine/data/field_writer.h"
#include "engine/world/hero.h"
#include "tests/support/scene.h"

#include <locale>

TEST_CASE("a number is read whole or not at all") {
    const std::string text = GENERATE("12px", "", "1 2", "0x10", "99999999999999", "nan", "inf",
                                      "1e999", "--1", "+-1", "1,5");
    int whole = 0;
    Fixed fixed;
    CHECK_FALSE(parse_value(text, whole, {}));
    CHECK_FALSE(parse_value(text, fixed, {}));
}

TEST_CASE("a decimal-comma locale changes no number") {
    struct Comma : std::numpunct<char> {
    protected:
        [[nodiscard]] char do_decimal_point() const override { return ','; }
    };
    const std::locale before = std::locale::global({std::locale{}, new Comma});
    Fixed half;
    const bool parsed = parse_value("0.5", half, {}).has_value();
    const std::string text = spell(half);
    std::locale::global(before);
    CHECK(parsed);
    CHECK(half.raw == 32768);
    CHECK(text == "0.5");
}

TEST_CASE("any fixed-point number is spelled so that it reads back exactly") {
    for_seeds(500, [](Random& random) {
        const Fixed value = Fixed::from_raw(random.between(-9000000, 9000000));
        Fixed back;
        REQUIRE(parse_value(spell(value), back, {}).has_value());
        CHECK(back == value);
        CHECK((-value).rounded() == -value.rounded());
    });
}

TEST_CASE("one description writes, reads and hashes the hero's whole state") {
    for_seeds(10, [](Random& random) {
        Scene scene{random_room(random, true)};
        scene.give(grip);
        for (const Input input : random_inputs(random, 300)) {
            scene.hold(input, 1);
        }
        Diagnostics faults;
        World copy = scene.world;
        copy.hero = {};
        REQUIRE(hash_of(scene.content, copy) != hash_of(scene.content, scene.world));
        const std::string xml = print_xml(write_fields("hero", scene.world.hero));
        read_fields(parse_xml(xml, Place::in("hero.xml"), faults).value(), copy.hero, faults);
        REQUIRE(faults.ok());
        std::swap(copy, scene.world);
        const Inputs more = random_inputs(random, 60);
        const auto play_on = [&] {
            for (const Input input : more) {
                scene.hold(input, 1);
            }
            return hash_of(scene.content, std::exchange(scene.world, copy));
        };
        const std::uint64_t from_xml = play_on();
        CHECK(from_xml == play_on());
    });
}
