#include "platform/events.h"
#include "support/testing.h"

#include <SDL.h>

static Window open_window(void) {
    Window window = {0};
    Message error;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    assert_true(window_open(&window, true, &error));
    return window;
}

static void push_key(Uint32 type, SDL_Keycode key) {
    SDL_PushEvent(&(SDL_Event){.key = {.type = type, .keysym.sym = key}});
}

TEST(presses_wait_their_turn_and_a_quick_tap_is_held_for_a_step) {
    Window window = open_window();
    Input input = {0};
    push_key(SDL_KEYDOWN, 'z');
    push_key(SDL_KEYUP, 'z');
    push_key(SDL_KEYDOWN, SDLK_LEFT);
    events_read(&window, &input);
    assert_true(input.key == 'z' && input.held['z']);
    events_read(&window, &input);
    assert_true(input.key == KEY_LEFT && !input.held['z']);
    events_read(&window, &input);
    assert_true(input.key == KEY_NONE && input.held[KEY_LEFT]);
    assert_false(SDL_IsTextInputActive());
    window_close(&window);
}

TEST(a_controller_can_come_and_go) {
    Window window = open_window();
    Input input = {0};
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    assert_int_equal(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER), 0);
    const int index = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    events_read(&window, &input);
    SDL_Joystick *pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    assert_non_null(pad);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MIN / 2);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 2000); /* a stick at rest drifts */
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
    events_read(&window, &input);
    assert_near(input.stick.x, -0.5, 0.001);
    assert_true(input.stick.y == 0 && input.fire_button);

    SDL_JoystickDetachVirtual(index);
    events_read(&window, &input);
    assert_true(input.stick.x == 0 && !input.fire_button);
    window_close(&window);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(presses_wait_their_turn_and_a_quick_tap_is_held_for_a_step),
        cmocka_unit_test(a_controller_can_come_and_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
