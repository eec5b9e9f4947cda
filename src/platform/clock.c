#include "platform/clock.h"

#include "base/base.h"

#include <SDL.h>
#include <math.h>

static const double FRAME_SECONDS = 1.0 / FRAMES_PER_SECOND;

/* After a longer stall, such as dragging the window on Windows, the lost time is let go. */
static const double MAX_SECONDS_OWED = 0.1;

double clock_seconds(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

void clock_sleep_until(double seconds) {
    const double wait = seconds - clock_seconds();
    if (wait > 0) {
        SDL_Delay((Uint32)ceil(wait * 1000));
    }
}

Pacer pacer_start(double now) {
    return (Pacer){now};
}

bool pacer_is_behind(Pacer *pacer, double woke, double now) {
    pacer->deadline = fmax(pacer->deadline + FRAME_SECONDS, now - MAX_SECONDS_OWED);
    /* When the steps themselves are slow, running more of them would only freeze the picture. */
    const bool steps_are_cheap = now - woke < FRAME_SECONDS / 2;
    return now >= pacer->deadline && steps_are_cheap;
}
