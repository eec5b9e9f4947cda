/* The three things that a HitSet can be a view of. */
#ifndef HITLAB_SETS_H
#define HITLAB_SETS_H

#include "rounded_polygon.h"

#include <stddef.h>

/* A HitSet, with exactly one of the three arrays in use. */
typedef struct SetView {
    const HitCircle *circles;
    const HitRect *rects;
    const HitShape *shapes;
    const HitLayers *layers;
    uint32_t count;
} SetView;

SetView hitlab_view(const HitSet *set);

/* The shape must be valid. */
void hitlab_unpack_member(const SetView *set, uint32_t id, RoundedPolygon *polygon);

/* Layers are kept as one word, `is` above `hits`, so that they can be sorted and joined. */
static inline uint64_t layers_in(const SetView *set, uint32_t id) {
    return set->layers != NULL ? (uint64_t)set->layers[id].is << 32 | set->layers[id].hits
                               : UINT64_MAX;
}

static inline bool layer_words_meet(uint64_t a, uint64_t b) {
    return ((a >> 32 & b) != 0) & ((b >> 32 & a) != 0);
}

#endif
