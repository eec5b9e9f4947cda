/* What every question does first. */
#ifndef HITLAB_QUESTION_H
#define HITLAB_QUESTION_H

#include "seal.h"

static inline HitStatus check_question(const HitWorld *world, const HitShape *shape,
                                       Placed *placed) {
    if (world == NULL) {
        return HIT_NO_MEMORY;
    }
    if (hitlab_unpack(shape, &placed->core) != HIT_VALID) {
        return HIT_BAD_SHAPE;
    }
    hitlab_place(shape, xy(0, 0), MAKE(HitVec){0, 0}, placed);
    return HIT_OK;
}

static inline HitFilter filter_of_layers(uint32_t layers) {
    return MAKE(HitFilter){layers, 0, false};
}

static inline HitFilter with_default_layers(HitFilter filter) {
    filter.layers = filter.layers == 0 ? HIT_ALL_LAYERS : filter.layers;
    return filter;
}

#endif
