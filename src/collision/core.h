/* Every shape is a convex core plus a radius, so one algorithm serves every pair of kinds. */
#ifndef HITLAB_CORE_H
#define HITLAB_CORE_H

#include "signs.h"

typedef struct Core {
    HitVec vertices[HIT_MAX_VERTICES]; /* clockwise on screen */
    int32_t count;
    float radius;
} Core;

static const Arrow NO_MOTION = {{0, 0}, {0, 0}};

static inline Arrow core_edge(const Core *core, int32_t index) {
    return (Arrow){core->vertices[index], core->vertices[index + 1 < core->count ? index + 1 : 0]};
}

/* The core is of use only if the shape is valid. */
HitValidity hitlab_core(const HitShape *shape, Core *core);

/* A quick look that needs no valid shapes: true only if they are surely apart. */
bool hitlab_bounds_are_apart(const HitShape *a, const HitShape *b);
HitRect hitlab_core_bounds(const Core *core);

/* `motion` runs from b's move to a's: it is how a moves, as seen from b. */
bool hitlab_cores_hit(const Core *a, const Core *b, Arrow motion);

/* At rest: negative for a hit, zero where edges only meet, positive where there is a gap. */
Sign hitlab_gap_sign(const Core *a, const Core *b);

#endif
