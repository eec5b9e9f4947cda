#include "scenes/circles/circles.h"

#include <inttypes.h>

enum { RED_RADIUS = 100, CYAN_RADIUS = 180, FRAMES_BETWEEN_JUMPS = 120 };

static HitCircle circle_at_random(Random *random, float radius) {
    const uint32_t x = random_up_to(random, SCREEN_WIDTH);
    const uint32_t y = random_up_to(random, SCREEN_HEIGHT);
    return hit_circle((float)x, (float)y, radius);
}

static Status start(void *state, const Setup *setup, Message *error) {
    (void)error;
    Circles *circles = state;
    circles->random = (Random){setup->seed};
    return STATUS_OK;
}

static bool is_under(HitCircle circle, Vec pointer) {
    return hit_circles(circle, hit_circle((float)pointer.x, (float)pointer.y, 0));
}

/* Red comes first, since it can lie wholly inside cyan. */
static Held held_at(const Circles *circles, Vec pointer) {
    if (is_under(circles->red, pointer)) {
        return HELD_RED;
    }
    return is_under(circles->cyan, pointer) ? HELD_CYAN : HELD_NONE;
}

/* To whole pixels, so that every number in the explanation is exact. */
static void drag(Circles *circles, const Input *input) {
    if (input->clicked) {
        circles->held = held_at(circles, input->pointer);
    }
    if (circles->held == HELD_NONE) {
        return;
    }
    HitCircle *circle = circles->held == HELD_RED ? &circles->red : &circles->cyan;
    if (input->clicked) {
        circles->grip = vec_sub(vec(circle->x, circle->y), input->pointer);
    }
    circle->x = (float)round(clamp(input->pointer.x + circles->grip.x, 0, SCREEN_WIDTH));
    circle->y = (float)round(clamp(input->pointer.y + circles->grip.y, 0, SCREEN_HEIGHT));
    circles->frames_to_jump = FRAMES_BETWEEN_JUMPS;
    circles->held = input->left_down ? circles->held : HELD_NONE;
}

static Request step(void *state, const Tick *tick) {
    Circles *circles = state;
    drag(circles, tick->input);
    const bool is_due = tick->advance && circles->frames_to_jump == 0;
    const bool jumps = is_due || (tick->input->key == 'r' && circles->held == HELD_NONE);
    if (jumps) {
        circles->red = circle_at_random(&circles->random, RED_RADIUS);
        circles->cyan = circle_at_random(&circles->random, CYAN_RADIUS);
    }

    circles->touching = hit_circles(circles->red, circles->cyan);

    if (jumps && tick->setup->trace) {
        tick->setup->host->print("frame=%" PRIu64 " a=%.0f,%.0f b=%.0f,%.0f touching=%s\n",
                                 circles->frame, circles->red.x, circles->red.y, circles->cyan.x,
                                 circles->cyan.y, circles->touching ? "yes" : "no");
    }
    if (tick->advance) {
        circles->frame++;
        circles->frames_to_jump = (is_due ? FRAMES_BETWEEN_JUMPS : circles->frames_to_jump) - 1;
    }
    return (Request){0};
}

static const KeyHelp KEYS[] = {
    {{{"Drag", "ドラッグ"}},
     {{"Move either circle; they do not jump while you hold one",
       "円を動かす（つかんでいる間は飛び回りません）"}}},
};

const Scene circles_scene = {
    .name = "circles",
    .summary = {{"Do two circles touch?", "2つの円は接触している？"}},
    .title = {{"Circles", "円"}},
    .keys = KEYS,
    .key_count = COUNT_OF(KEYS),
    .state_size = sizeof(Circles),
    .start = start,
    .step = step,
    .draw = circles_draw,
};
