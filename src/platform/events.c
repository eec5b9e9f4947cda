#include "platform/events.h"

#include <SDL.h>

static const double STICK_DEAD_ZONE = 0.25;

static Key key_of(SDL_Keysym symbol) {
    switch (symbol.sym) {
    case SDLK_LEFT:
        return KEY_LEFT;
    case SDLK_RIGHT:
        return KEY_RIGHT;
    case SDLK_UP:
        return KEY_UP;
    case SDLK_DOWN:
        return KEY_DOWN;
    case SDLK_F1:
        return KEY_F1;
    case SDLK_F11:
        return KEY_F11;
    case SDLK_KP_ENTER:
        return KEY_ENTER;
    case SDLK_KP_PLUS:
        return '+';
    case SDLK_KP_MINUS:
        return '-';
    default:
        return symbol.sym > 0 && symbol.sym < KEY_LEFT ? (Key)symbol.sym : KEY_NONE;
    }
}

/* Holding these down repeats them; a toggle would only flicker. */
static bool repeats(Key key) {
    return key == '.' || key == ',' || (key >= KEY_LEFT && key <= KEY_DOWN);
}

static void take_text(Input *input, char *text) {
    input->text_is_cut = SDL_strlcpy(input->text, text, sizeof input->text) >= sizeof input->text;
    SDL_free(text);
}

static bool press_key(Window *window, Input *input, const SDL_KeyboardEvent *event) {
    const Key key = key_of(event->keysym);
    if (key == KEY_NONE || (event->repeat && !repeats(key))) {
        return false;
    }
    input->shift = (event->keysym.mod & KMOD_SHIFT) != 0;
    if ((event->keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0) {
        input->key = key >= 'a' && key <= 'z' ? (Key)WITH_CTRL(key) : KEY_NONE;
    } else if ((event->keysym.mod & KMOD_ALT) == 0) { /* Alt+Tab is the desktop's */
        input->key = key;
        input->held[key] = true;
    }
    if (input->key == WITH_CTRL('v')) {
        take_text(input, SDL_GetClipboardText());
    }
    if (input->key == KEY_F11) {
        window_toggle_full_screen(window);
    }
    return true;
}

static void move_pointer(const Window *window, Input *input, int32_t x, int32_t y) {
    input->pointer = window_to_screen(window, x, y);
    input->has_pointer = true;
}

static void change_button(const Window *window, Input *input, const SDL_MouseButtonEvent *event) {
    const bool is_down = event->state == SDL_PRESSED;
    move_pointer(window, input, event->x, event->y);
    if (event->button == SDL_BUTTON_LEFT) {
        input->left_down = is_down;
        input->clicked = is_down;
    } else {
        input->pan_down = is_down;
    }
}

/* True if the event needs a step of its own. */
static bool handle(Window *window, Input *input, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT:
        input->close = true;
        return true;
    case SDL_KEYDOWN:
        return press_key(window, input, &event->key);
    case SDL_KEYUP:
        input->held[key_of(event->key.keysym)] = false;
        return false;
    case SDL_MOUSEMOTION:
        move_pointer(window, input, event->motion.x, event->motion.y);
        return false;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        change_button(window, input, &event->button);
        return true;
    case SDL_MOUSEWHEEL:
        input->wheel += event->wheel.y;
        return false;
    case SDL_DROPFILE:
        input->dropped = true;
        take_text(input, event->drop.file);
        return true;
    case SDL_DROPTEXT:
        SDL_free(event->drop.file);
        return false;
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(event->cdevice.which);
        return false;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        return false;
    case SDL_WINDOWEVENT:
        window->shown = 0;
        return false;
    default:
        return false;
    }
}

static double read_axis(SDL_GameController *pad, SDL_GameControllerAxis axis,
                        SDL_GameControllerButton less, SDL_GameControllerButton more) {
    const double tilt = SDL_GameControllerGetAxis(pad, axis) / (double)SDL_JOYSTICK_AXIS_MAX;
    return (fabs(tilt) > STICK_DEAD_ZONE ? tilt : 0) + SDL_GameControllerGetButton(pad, more) -
           SDL_GameControllerGetButton(pad, less);
}

static void read_controllers(Input *input) {
    Vec stick = {0, 0};
    input->fire_button = false;
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        SDL_GameController *pad =
            SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(i));
        if (pad != NULL) {
            stick.x += read_axis(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                                 SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
            stick.y += read_axis(pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_CONTROLLER_BUTTON_DPAD_UP,
                                 SDL_CONTROLLER_BUTTON_DPAD_DOWN);
            input->fire_button |= SDL_GameControllerGetButton(pad, SDL_CONTROLLER_BUTTON_A) != 0;
        }
    }
    input->stick = vec(clamp(stick.x, -1, 1), clamp(stick.y, -1, 1));
}

void events_read(Window *window, Input *input) {
    input_forget_presses(input);
    SDL_Event event;
    bool is_taken = false;
    while (!is_taken && SDL_PollEvent(&event)) {
        is_taken = handle(window, input, &event);
    }
    read_controllers(input);
}
