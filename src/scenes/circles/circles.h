/* The lesson: two circles jump to random places, and we ask whether they touch. */
#ifndef SCENES_CIRCLES_H
#define SCENES_CIRCLES_H

#include "base/random.h"
#include "ui/scene.h"

typedef struct Circles {
    Random random;
    uint64_t frame; /* the next one to run */
    HitCircle red, cyan;
    bool touching;
} Circles;

void circles_draw(const void *state, View view, DrawList *list);

extern const Scene circles_scene;

#endif
