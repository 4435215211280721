#include "engine/platform/aiming.h"
#include "engine/platform/controls.h"
#include "engine/platform/crt_look.h"
#include "engine/platform/layout.h"
#include "engine/platform/window.h"
#include "tests/support/scene.h"

namespace {

struct Desk {
    std::unique_ptr<Window> window = Window::open_offscreen().value();
    Controls controls;

    Desk() {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        static_cast<void>(tick());
    }

    Actions tick() {
        REQUIRE(controls.poll());
        return controls.next_tick();
    }
};

void key(SDL_Scancode position, bool down, SDL_Keycode meaning = SDLK_UNKNOWN) {
    SDL_Event event{};
    event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
    event.key.state = down ? SDL_PRESSED : SDL_RELEASED;
    event.key.keysym = {position, meaning, 0, 0};
    SDL_PushEvent(&event);
}

SDL_Joystick* plug_in_pad() {
    const int device =
        SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, 15, 0);
    REQUIRE(device >= 0);
    return SDL_JoystickOpen(device);
}

void unplug(SDL_Joystick* pad) {
    SDL_JoystickClose(pad);
    REQUIRE(SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1) == 0);
}

} // namespace

TEST_CASE("taps shorter than a tick each reach the simulation") {
    Desk desk;
    for (int tap = 0; tap < 2; ++tap) {
        key(SDL_SCANCODE_SPACE, true);
        key(SDL_SCANCODE_SPACE, false);
    }
    for (const bool held : {true, false, true, false, false}) {
        CHECK(desk.tick().input().has(Button::jump) == held);
    }
}

TEST_CASE("a release and a press within one tick are a new press") {
    Desk desk;
    key(SDL_SCANCODE_Z, true);
    CHECK(desk.tick().was_pressed(Action::jump));
    key(SDL_SCANCODE_Z, false);
    key(SDL_SCANCODE_Z, true);
    CHECK_FALSE(desk.tick().input().has(Button::jump));
    CHECK(desk.tick().was_pressed(Action::jump));
    CHECK(desk.tick().input().has(Button::jump));
}

TEST_CASE("pausing with the attack key held leaves no press behind to close the menu") {
    Desk desk;
    key(SDL_SCANCODE_X, true);
    static_cast<void>(desk.tick());
    key(SDL_SCANCODE_ESCAPE, true);
    CHECK(desk.tick().was_pressed(Action::pause));
    for (int ticks = 0; ticks < 3; ++ticks) {
        CHECK(desk.tick().pressed.none());
    }
}

TEST_CASE("keys are bound by position, whatever is printed on them") {
    Desk desk;
    key(SDL_SCANCODE_A, true, SDLK_q); // AZERTY
    key(SDL_SCANCODE_Z, true, 0x44f);  // Cyrillic
    CHECK(desk.tick().input() == Input{Button::left, Button::jump});
}

TEST_CASE("losing the keyboard lets go of every key and interrupts play") {
    Desk desk;
    key(SDL_SCANCODE_RIGHT, true);
    CHECK(desk.tick().input().any());
    SDL_Event event{};
    event.window = {SDL_WINDOWEVENT, 0, 0, SDL_WINDOWEVENT_FOCUS_LOST, 0, 0, 0, 0, 0};
    SDL_PushEvent(&event);
    const Actions actions = desk.tick();
    CHECK(actions.interrupted);
    CHECK_FALSE(actions.input().any());
}

TEST_CASE("a pad works whenever it is plugged in, and leaves nothing stuck when it goes") {
    Desk desk;
    for (int round = 0; round < 2; ++round) {
        SDL_Joystick* pad = plug_in_pad();
        CHECK_FALSE(desk.tick().input().any());
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 5000);
        CHECK_FALSE(desk.tick().input().any());
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 30000);
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
        CHECK(desk.tick().input() == Input{Button::right, Button::jump});
        CHECK(desk.controls.label(Action::jump) == "A");
        unplug(pad);
        const Actions actions = desk.tick();
        CHECK(actions.interrupted);
        CHECK_FALSE(actions.input().any());
        CHECK(desk.controls.label(Action::jump) == "Z");
    }
}

TEST_CASE("every button of play has a key and a pad control of its own") {
    std::set<int> keys;
    std::set<int> pad_controls;
    for (std::size_t i = 0; i < action_count; ++i) {
        REQUIRE(layout.at(i).action == static_cast<Action>(i));
    }
    for (const auto& spelling : spellings(Button{})) {
        const Binding& binding = layout.at(static_cast<int>(spelling.value));
        for (const SDL_Scancode position : binding.keys) {
            CHECK((position == SDL_SCANCODE_UNKNOWN || keys.insert(position).second));
        }
        const int control = binding.button >= 0 ? binding.button : 100 + binding.axis.axis;
        CHECK((control != 99 && pad_controls.insert(control).second));
    }
}

// programs/keyboard_test.sh runs this on a display whose layout it has set.
TEST_CASE("prompts name the key of the display's layout", "[.layout]") {
    const auto window = Window::open("layout", {320, 240}).value();
    const std::string label = Controls{}.label(Action::jump);
    const char* expected = std::getenv("EXPECTED_LABEL");
    REQUIRE(expected != nullptr);
    CHECK(label == expected);
    CHECK(bundled_content()[bundled_content().theme().font].glyphs.contains(
        letters_of(label).front()));
}

TEST_CASE("the right stick aims, and a trigger's pressure is the strength") {
    Desk desk;
    SDL_Joystick* pad = plug_in_pad();
    static_cast<void>(desk.tick());
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, -20000);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTY, -20000);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MIN);
    for (const auto& [pressure, strength] :
         {std::pair<Sint16, int>{-20000, 2}, {2000, 5}, {INT16_MAX, 8}}) {
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, pressure);
        const Actions actions = desk.tick();
        Input input = actions.input();
        add_aim(input, actions, {});
        CHECK(input == script("1 pull aim=135 strength=" + spell(strength)).front());
    }
    unplug(pad);
}

TEST_CASE("the mouse aims from the hero while it is in use, and its buttons pull and push") {
    Desk desk;
    desk.controls.set_view([](Point at) {
        return picture_point_at(look_of(CrtPreset::off), screen_box.size(), {600, 448}, at);
    });
    SDL_Event event{};
    event.button.button = SDL_BUTTON_RIGHT;
    event.button.x = 44 + 200;
    event.button.y = 20;
    for (const bool down : {true, false}) {
        event.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
        event.button.state = down ? SDL_PRESSED : SDL_RELEASED;
        SDL_PushEvent(&event);
        const Actions actions = desk.tick();
        CHECK(actions.pointer == Point{100, 10});
        Input input = actions.input();
        add_aim(input, actions, {100, 90});
        CHECK(input == script(down ? "1 push aim=90" : "1 aim=90").front());
    }
    for (int tick = 0; tick < 200; ++tick) {
        Input input;
        add_aim(input, desk.tick(), {100, 90}, true);
        CHECK((input.aim == 0 || tick < 4)); // in mid-pull, only while it moves
    }
    CHECK_FALSE(desk.tick().pointer);
}
