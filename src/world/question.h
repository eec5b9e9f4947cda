/* What every question does first. */
#ifndef HITLAB_QUESTION_H
#define HITLAB_QUESTION_H

#include "seal.h"

/* A polygon may be left with repeated vertices, which only hitlab_build_obstacle would mind. */
static inline HitStatus check_question(const HitWorld *world, const HitShape *shape,
                                       Placed *placed) {
    if (world == NULL) {
        return HIT_NO_MEMORY;
    }
    if (hitlab_unpack(shape, &placed->core) != HIT_VALID) {
        return HIT_BAD_SHAPE;
    }
    placed->box = hitlab_core_bounds(&placed->core);
    placed->is_box = shape->kind == HIT_RECT;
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
