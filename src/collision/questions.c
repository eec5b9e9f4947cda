/* The questions about two shapes. Each takes the cheapest way that is sure:
 *   1. closed forms, if both are points, circles or rectangles (upright.h);
 *   2. a glance at their bounds, even before they are checked, since an invalid shape misses too;
 *   3. the general test in double (filter.c);
 *   4. for a close call, the same test with no rounding (verdict.c). */

#include "glance.h"
#include "pair.h"
#include "unpack.h"

/* ---- Valid polygons ---- */

static void trace_pair(ShapePair *pair, const RoundedPolygon *a, const RoundedPolygon *b) {
    trace_outline(&pair->a, a);
    trace_outline(&pair->b, b);
}

static inline Sign estimate_pair_at_rest(ShapePair *pair) {
    if (pair->a.count > 1 && pair->b.count > 1) {
        hitlab_find_sides(pair);
        return hitlab_estimate_at_rest(pair);
    }
    const bool disc_is_a = pair->a.count == 1;
    EdgeScan scan;
    return scan_edges(&scan, disc_of_polygon(disc_is_a ? pair->a.polygon : pair->b.polygon),
                      disc_is_a ? &pair->b : &pair->a);
}

static inline bool settle(Sign estimate, const RoundedPolygon *a, const RoundedPolygon *b,
                          Arrow motion) {
    return estimate == ZERO ? hitlab_hit_exactly(a, b, motion) : estimate == NEGATIVE;
}

bool hitlab_polygons_hit(const RoundedPolygon *a, const RoundedPolygon *b, Arrow motion) {
    const bool moves = has_length(motion);
    if (is_upright(a) && is_upright(b)) {
        const Upright box_a = upright_of_polygon(a);
        const Upright box_b = upright_of_polygon(b);
        return moves ? hitlab_upright_passes_through(&box_a, &box_b, motion)
                     : upright_sign(&box_a, &box_b) == NEGATIVE;
    }
    if (moves ? plainly_passes_by(a, b, duo_along(motion)) : are_plainly_apart(a, b)) {
        return false;
    }
    ShapePair pair;
    trace_pair(&pair, a, b);
    if (!moves) {
        return settle(estimate_pair_at_rest(&pair), a, b, motion);
    }
    hitlab_find_sides(&pair);
    return settle(hitlab_estimate_moving(&pair, duo_along(motion)), a, b, motion);
}

HitContact hitlab_polygons_contact(const RoundedPolygon *a, const RoundedPolygon *b) {
    if (a->count + b->count == 2) {
        return discs_contact(disc_of_polygon(a), disc_of_polygon(b));
    }
    if (is_upright(a) && is_upright(b)) {
        const Upright box_a = upright_of_polygon(a);
        const Upright box_b = upright_of_polygon(b);
        return hitlab_upright_contact(&box_a, &box_b);
    }
    ShapePair pair;
    trace_pair(&pair, a, b);
    return hitlab_pair_contact(&pair);
}

HitSweep hitlab_polygons_sweep(const RoundedPolygon *a, const RoundedPolygon *b, Arrow motion) {
    if (!has_length(motion)) {
        return hitlab_polygons_hit(a, b, NO_MOTION)
                   ? sweep_from_overlap(hitlab_polygons_contact(a, b))
                   : SWEEP_MISS;
    }
    if (a->count + b->count == 2) {
        const Sign estimate =
            estimate_moving_discs(disc_of_polygon(a), disc_of_polygon(b), duo_along(motion));
        return settle(estimate, a, b, motion)
                   ? discs_strike(disc_of_polygon(a), disc_of_polygon(b), motion)
                   : SWEEP_MISS;
    }
    if (is_upright(a) && is_upright(b)) {
        const Upright box_a = upright_of_polygon(a);
        const Upright box_b = upright_of_polygon(b);
        return hitlab_upright_sweep(&box_a, &box_b, motion);
    }
    if (plainly_passes_by(a, b, duo_along(motion))) {
        return SWEEP_MISS;
    }
    ShapePair pair;
    trace_pair(&pair, a, b);
    return hitlab_pair_sweep(&pair, motion);
}

/* ---- Shapes that are yet to be checked ---- */

static NEVER_INLINE bool any_shapes_hit(const HitShape *a, const HitShape *b) {
    RoundedPolygon core_a;
    RoundedPolygon core_b;
    ShapePair pair;
    return copy_core(a, &core_a) && copy_core(b, &core_b) && !are_plainly_apart(&core_a, &core_b) &&
           check_and_trace(a, &core_a, &pair.a) == HIT_VALID &&
           check_and_trace(b, &core_b, &pair.b) == HIT_VALID &&
           settle(estimate_pair_at_rest(&pair), &core_a, &core_b, NO_MOTION);
}

/* Too quick to gain from a glance. */
static NEVER_INLINE bool disc_hits_capsule(const HitShape *round, const HitShape *capsule) {
    const Disc disc = disc_of_shape(round);
    RoundedPolygon core;
    copy_capsule(&capsule->capsule, &core);
    if (!is_valid_disc(disc) || check_numbers(capsule, &core) != HIT_VALID) {
        return false;
    }
    Outline outline;
    trace_outline(&outline, &core);
    EdgeScan scan;
    const Sign estimate = scan_edges(&scan, disc, &outline);
    return estimate == ZERO ? any_shapes_hit(round, capsule) : estimate == NEGATIVE;
}

static NEVER_INLINE bool upright_shapes_hit(const HitShape *a, const HitShape *b) {
    Upright box_a;
    Upright box_b;
    return upright_of_shape(a, &box_a) && upright_of_shape(b, &box_b) &&
           upright_sign(&box_a, &box_b) == NEGATIVE;
}

bool hit_test(HitShape a, HitShape b) {
    if (a.kind == HIT_CIRCLE && b.kind == HIT_CIRCLE) {
        return hit_circles(a.circle, b.circle);
    }
    if (is_upright_kind(&a) && is_upright_kind(&b)) {
        return upright_shapes_hit(&a, &b);
    }
    if (has_only_a_center(&a) && b.kind == HIT_CAPSULE) {
        return disc_hits_capsule(&a, &b);
    }
    if (has_only_a_center(&b) && a.kind == HIT_CAPSULE) {
        return disc_hits_capsule(&b, &a);
    }
    return any_shapes_hit(&a, &b);
}

static NEVER_INLINE HitContact contact_of_any_shapes(const HitShape *a, const HitShape *b) {
    RoundedPolygon core_a;
    RoundedPolygon core_b;
    ShapePair pair;
    if (!copy_core(a, &core_a) || !copy_core(b, &core_b) ||
        check_and_trace(a, &core_a, &pair.a) != HIT_VALID ||
        check_and_trace(b, &core_b, &pair.b) != HIT_VALID) {
        return INVALID_CONTACT;
    }
    return is_upright(&core_a) && is_upright(&core_b) ? hitlab_polygons_contact(&core_a, &core_b)
                                                      : hitlab_pair_contact(&pair);
}

HitContact hit_contact(HitShape a, HitShape b) {
    if (has_only_a_center(&a) && has_only_a_center(&b)) {
        const Disc disc_a = disc_of_shape(&a);
        const Disc disc_b = disc_of_shape(&b);
        return is_valid_disc(disc_a) && is_valid_disc(disc_b) ? discs_contact(disc_a, disc_b)
                                                              : INVALID_CONTACT;
    }
    if (is_upright_kind(&a) && is_upright_kind(&b)) {
        Upright box_a;
        Upright box_b;
        return upright_of_shape(&a, &box_a) && upright_of_shape(&b, &box_b)
                   ? hitlab_upright_contact(&box_a, &box_b)
                   : INVALID_CONTACT;
    }
    return contact_of_any_shapes(&a, &b);
}

static NEVER_INLINE HitSweep sweep_any_shapes(const HitShape *a, const HitShape *b, Arrow motion) {
    RoundedPolygon core_a;
    RoundedPolygon core_b;
    ShapePair pair;
    if (!copy_core(a, &core_a) || !copy_core(b, &core_b) ||
        plainly_passes_by(&core_a, &core_b, duo_along(motion)) ||
        check_and_trace(a, &core_a, &pair.a) != HIT_VALID ||
        check_and_trace(b, &core_b, &pair.b) != HIT_VALID) {
        return SWEEP_MISS;
    }
    return !has_length(motion) || (is_upright(&core_a) && is_upright(&core_b))
               ? hitlab_polygons_sweep(&core_a, &core_b, motion)
               : hitlab_pair_sweep(&pair, motion);
}

static ALWAYS_INLINE HitSweep sweep_shapes(const HitShape *a, const HitShape *b, Arrow motion) {
    const Duo along = duo_along(motion);
    const double squared_length = duo_dot(along, along);
    if (!(squared_length < DBL_MAX)) { /* a move is not finite */
        return SWEEP_MISS;
    }
    if (!is_upright_kind(a) || !is_upright_kind(b) || squared_length == 0) {
        return sweep_any_shapes(a, b, motion);
    }
    if (a->kind == HIT_RECT || b->kind == HIT_RECT) {
        Upright box_a;
        Upright box_b;
        return upright_of_shape(a, &box_a) && upright_of_shape(b, &box_b)
                   ? hitlab_upright_sweep(&box_a, &box_b, motion)
                   : SWEEP_MISS;
    }
    const Disc disc_a = disc_of_shape(a);
    const Disc disc_b = disc_of_shape(b);
    const Sign estimate = estimate_moving_discs(disc_a, disc_b, along);
    if (estimate == POSITIVE || !is_valid_disc(disc_a) || !is_valid_disc(disc_b)) {
        return SWEEP_MISS;
    }
    return estimate == NEGATIVE ? discs_strike(disc_a, disc_b, motion)
                                : sweep_any_shapes(a, b, motion);
}

HitSweep hit_sweep(HitShape a, HitVec move_a, HitShape b, HitVec move_b) {
    return sweep_shapes(&a, &b, MAKE(Arrow){move_b, move_a});
}

HitSweep hit_ray(HitVec origin, HitVec reach, HitShape shape) {
    HitShape point; /* the rest of it is never read */
    point.kind = HIT_POINT;
    point.point = origin;
    return sweep_shapes(&point, &shape, MAKE(Arrow){{0, 0}, reach});
}
