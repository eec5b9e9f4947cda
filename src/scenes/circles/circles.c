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

static Request step(void *state, const Tick *tick) {
    Circles *circles = state;
    const bool is_due = tick->advance && circles->frame % FRAMES_BETWEEN_JUMPS == 0;
    const bool jumps = is_due || tick->input->key == 'r';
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
    }
    return (Request){0};
}

const Scene circles_scene = {
    .name = "circles",
    .summary = {{"Do two circles touch?", "2つの円は接触している？"}},
    .title = {{"Circles", "円"}},
    .state_size = sizeof(Circles),
    .start = start,
    .step = step,
    .draw = circles_draw,
};
