/* The lesson: two circles jump to random places, and we ask whether they touch. */
#ifndef SCENES_CIRCLES_H
#define SCENES_CIRCLES_H

#include "base/random.h"
#include "ui/scene.h"

typedef enum Held { HELD_NONE, HELD_RED, HELD_CYAN } Held;

typedef struct Circles {
    Random random;
    uint64_t frame; /* the next one to run */
    int32_t frames_to_jump;
    HitCircle red, cyan;
    bool touching;
    Held held; /* by the pointer */
    Vec grip;  /* from the pointer to the centre of that circle */
} Circles;

void circles_draw(const void *state, View view, DrawList *list);

extern const Scene circles_scene;

#endif
