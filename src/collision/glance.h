/* Quick looks that are true only for a sure miss. The polygons need not be checked yet, since an
 * invalid shape misses too. */
#ifndef HITLAB_GLANCE_H
#define HITLAB_GLANCE_H

#include "upright.h"

static inline Upright bounds_of_core(const RoundedPolygon *polygon) {
    Upright box = {duo_at(&polygon->vertices[0]), duo_at(&polygon->vertices[0]), 0};
    for (int32_t i = 1; i < polygon->count; i++) {
        box.low = duo_min(box.low, duo_at(&polygon->vertices[i]));
        box.high = duo_max(box.high, duo_at(&polygon->vertices[i]));
    }
    return box;
}

/* Rounding keeps order, so if the rounded gap is strictly larger, so is the exact one. The margin
 * is for the x87, which may round only one of the two. */
static ALWAYS_INLINE bool are_plainly_apart(const RoundedPolygon *a, const RoundedPolygon *b) {
    const Upright box_a = bounds_of_core(a);
    const Upright box_b = bounds_of_core(b);
    return duo_most(upright_gaps(&box_a, &box_b)) >
           ((double)a->radius + b->radius) * (1 + DBL_EPSILON);
}

/* The bounds along the motion and across it, times its length. */
static inline Upright bounds_along(const RoundedPolygon *polygon, Duo motion) {
    const Duo straight = duo_xs(motion, motion);
    const Duo crossed = duo_ys(motion, duo_negate(motion));
    Upright box = {duo_both(INFINITY), duo_both(-INFINITY), 0};
    for (int32_t i = 0; i < polygon->count; i++) {
        const Duo vertex = duo_at(&polygon->vertices[i]);
        const Duo turned = duo_add(duo_mul(vertex, straight), duo_mul(duo_swap(vertex), crossed));
        box.low = duo_min(box.low, turned);
        box.high = duo_max(box.high, turned);
    }
    return box;
}

/* A turned vertex is within 3u of its length, which is under 1.5 * size, and the squared length of
 * the motion within 4u of itself. With the steps after, the excess is within 30u * size. */
static ALWAYS_INLINE bool plainly_passes_by(const RoundedPolygon *a, const RoundedPolygon *b,
                                            Duo motion) {
    Upright box_a = bounds_along(a, motion);
    const Upright box_b = bounds_along(b, motion);
    const double squared_length = duo_dot(motion, motion);
    const double range = ((double)a->radius + b->radius) * duo_length(motion);
    box_a.high = duo_add(box_a.high, duo(squared_length, 0));
    const Duo reach =
        duo_max(duo_max(box_a.high, box_b.high), duo_negate(duo_min(box_a.low, box_b.low)));
    const double size = duo_most(reach) + range;
    return duo_most(upright_gaps(&box_a, &box_b)) - range > size * ROUNDING_BOUND;
}

#endif
