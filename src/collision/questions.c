/* The questions about two shapes. Each takes the cheapest way that is sure:
 *   1. closed forms, if both are points, circles or rectangles (upright.h);
 *   2. a glance at their bounds, even before they are checked, since an invalid shape misses too;
 *   3. the general test in double (filter.c);
 *   4. for a close call, the same test with no rounding (verdict.c). */
#include "pair.h"
#include "unpack.h"
#include "upright.h"

static inline Upright bounds_of_core(const RoundedPolygon *polygon) {
    Upright box = {duo_at(&polygon->vertices[0]), duo_at(&polygon->vertices[0]), 0};
    for (int32_t i = 1; i < polygon->count; i++) {
        box.low = duo_min(box.low, duo_at(&polygon->vertices[i]));
        box.high = duo_max(box.high, duo_at(&polygon->vertices[i]));
    }
    return box;
}

/* Rounding keeps order, so if the rounded gap is strictly larger, so is the exact one. */
static inline bool are_plainly_apart(const RoundedPolygon *a, const RoundedPolygon *b) {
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
static inline bool plainly_passes_by(const RoundedPolygon *a, const RoundedPolygon *b, Duo motion) {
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

static inline bool uprights_hit(const Upright *a, const Upright *b, Arrow motion) {
    return has_length(motion) ? hitlab_upright_passes_through(a, b, motion)
                              : upright_sign(a, b) == NEGATIVE;
}

static bool pair_hits(const RoundedPolygon *a, const RoundedPolygon *b, Arrow motion) {
    ShapePair pair;
    hitlab_lay_out(&pair, a, b);
    const Sign sign = has_length(motion) ? hitlab_estimate_moving(&pair, duo_along(motion))
                                         : hitlab_estimate_at_rest(&pair);
    return sign == ZERO ? hitlab_hit_exactly(a, b, motion) : sign == NEGATIVE;
}

bool hitlab_polygons_hit(const RoundedPolygon *a, const RoundedPolygon *b, Arrow motion) {
    if (is_upright(a) && is_upright(b)) {
        const Upright box_a = upright_of_polygon(a);
        const Upright box_b = upright_of_polygon(b);
        return uprights_hit(&box_a, &box_b, motion);
    }
    return !(has_length(motion) ? plainly_passes_by(a, b, duo_along(motion))
                                : are_plainly_apart(a, b)) &&
           pair_hits(a, b, motion);
}

HitContact hitlab_polygons_contact(const RoundedPolygon *a, const RoundedPolygon *b) {
    if (is_upright(a) && is_upright(b)) {
        const Upright box_a = upright_of_polygon(a);
        const Upright box_b = upright_of_polygon(b);
        return hitlab_upright_contact(&box_a, &box_b);
    }
    return hitlab_pair_contact(a, b);
}

/* The sweep of valid polygons that a glance did not settle. */
static HitSweep sweep_closely(const RoundedPolygon *a, const RoundedPolygon *b, Arrow motion) {
    if (!has_length(motion)) {
        return hitlab_polygons_hit(a, b, NO_MOTION)
                   ? sweep_from_overlap(hitlab_polygons_contact(a, b))
                   : SWEEP_MISS;
    }
    if (is_upright(a) && is_upright(b)) {
        const Upright box_a = upright_of_polygon(a);
        const Upright box_b = upright_of_polygon(b);
        return hitlab_upright_sweep(&box_a, &box_b, motion);
    }
    return hitlab_pair_sweep(a, b, motion);
}

HitSweep hitlab_polygons_sweep(const RoundedPolygon *a, const RoundedPolygon *b, Arrow motion) {
    const bool needs_glance = !is_upright(a) || !is_upright(b);
    return needs_glance && plainly_passes_by(a, b, duo_along(motion)) ? SWEEP_MISS
                                                                      : sweep_closely(a, b, motion);
}

/* ---- The same, for shapes that are yet to be checked ---- */

static bool any_shapes_hit(const HitShape *a, const HitShape *b) {
    RoundedPolygon polygon_a;
    RoundedPolygon polygon_b;
    return copy_core(a, &polygon_a) && copy_core(b, &polygon_b) &&
           !are_plainly_apart(&polygon_a, &polygon_b) && check_core(a, &polygon_a) == HIT_VALID &&
           check_core(b, &polygon_b) == HIT_VALID && pair_hits(&polygon_a, &polygon_b, NO_MOTION);
}

bool hit_test(HitShape a, HitShape b) {
    if (!are_upright_kinds(&a, &b)) {
        return any_shapes_hit(&a, &b);
    }
    Upright box_a;
    Upright box_b;
    return upright_of_shape(&a, &box_a) && upright_of_shape(&b, &box_b) &&
           upright_sign(&box_a, &box_b) == NEGATIVE;
}

HitContact hit_contact(HitShape a, HitShape b) {
    if (are_upright_kinds(&a, &b)) {
        Upright box_a;
        Upright box_b;
        return upright_of_shape(&a, &box_a) && upright_of_shape(&b, &box_b)
                   ? hitlab_upright_contact(&box_a, &box_b)
                   : INVALID_CONTACT;
    }
    RoundedPolygon polygon_a;
    RoundedPolygon polygon_b;
    return hitlab_unpack(&a, &polygon_a) == HIT_VALID && hitlab_unpack(&b, &polygon_b) == HIT_VALID
               ? hitlab_polygons_contact(&polygon_a, &polygon_b)
               : INVALID_CONTACT;
}

static HitSweep sweep_any_shapes(const HitShape *a, const HitShape *b, Arrow motion) {
    RoundedPolygon polygon_a;
    RoundedPolygon polygon_b;
    return copy_core(a, &polygon_a) && copy_core(b, &polygon_b) &&
                   !plainly_passes_by(&polygon_a, &polygon_b, duo_along(motion)) &&
                   check_core(a, &polygon_a) == HIT_VALID && check_core(b, &polygon_b) == HIT_VALID
               ? sweep_closely(&polygon_a, &polygon_b, motion)
               : SWEEP_MISS;
}

static inline HitSweep sweep_shapes(const HitShape *a, const HitShape *b, Arrow motion) {
    const Duo speed = duo_abs(duo_along(motion));
    if (!duo_all(duo_less(speed, duo_both(DBL_MAX)))) {
        return SWEEP_MISS;
    }
    if (!are_upright_kinds(a, b) || duo_most(speed) == 0) {
        return sweep_any_shapes(a, b, motion);
    }
    Upright box_a;
    Upright box_b;
    return upright_of_shape(a, &box_a) && upright_of_shape(b, &box_b)
               ? hitlab_upright_sweep(&box_a, &box_b, motion)
               : SWEEP_MISS;
}

HitSweep hit_sweep(HitShape a, HitVec move_a, HitShape b, HitVec move_b) {
    return sweep_shapes(&a, &b, MAKE(Arrow){move_b, move_a});
}

HitSweep hit_ray(HitVec origin, HitVec reach, HitShape shape) {
    HitShape point;
    point.kind = HIT_POINT;
    point.point = origin;
    return sweep_shapes(&point, &shape, MAKE(Arrow){{0, 0}, reach});
}
