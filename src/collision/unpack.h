/* hitlab_unpack in two steps, copying and checking, so that a plain miss pays only for the first.
 */
#ifndef HITLAB_UNPACK_H
#define HITLAB_UNPACK_H

#include "upright.h"

#include <string.h>

/* A caller has just copied the shape, 16 bytes at a time. A read that spans two of those pieces has
 * to wait until both have reached the cache, which takes longer than a whole test. These two read
 * so that none does. */
static inline HitVec read_halves(const volatile float *x, const volatile float *y) {
#ifdef HITLAB_DUO_SSE2_H
    return vec_of_floats(_mm_unpacklo_ps(_mm_set_ss(*x), _mm_set_ss(*y)));
#else
    return MAKE(HitVec){*x, *y};
#endif
}

static inline void read_vertices(const HitShape *shape, HitVec *vertices) {
#ifdef HITLAB_DUO_SSE2_H
    /* From the float before the first vertex, where the kind is. */
    const float *floats =
        (const float *)(const void *)((const char *)shape + offsetof(HitShape, polygon) -
                                      sizeof(float));
    for (size_t i = 0; i < HIT_MAX_VERTICES; i += 2) {
        const __m128 mixed =
            _mm_move_ss(_mm_loadu_ps(&floats[2 * i]), _mm_load_ss(&floats[2 * i + 4]));
        _mm_storeu_ps(&vertices[i].x, _mm_shuffle_ps(mixed, mixed, _MM_SHUFFLE(0, 3, 2, 1)));
    }
#else
    memcpy(vertices, shape->polygon.vertices, sizeof shape->polygon.vertices);
#endif
}

static inline void copy_capsule(const HitCapsule *capsule, RoundedPolygon *polygon) {
    polygon->count = 2;
    polygon->radius = capsule->radius;
    polygon->vertices[0] = capsule->start;
    polygon->vertices[1] = read_halves(&capsule->end.x, &capsule->end.y);
}

/* False if the kind or the count of vertices is bad. */
static ALWAYS_INLINE bool copy_core(const HitShape *shape, RoundedPolygon *polygon) {
    HitVec *vertices = polygon->vertices;
    polygon->radius = 0;
    switch (shape->kind) {
    case HIT_POINT:
        polygon->count = 1;
        vertices[0] = shape->point;
        return true;
    case HIT_CIRCLE:
        polygon->count = 1;
        polygon->radius = shape->circle.radius;
        vertices[0] = shape->point;
        return true;
    case HIT_CAPSULE:
        copy_capsule(&shape->capsule, polygon);
        return true;
    case HIT_RECT:
        polygon->count = 4;
        vertices[0] = MAKE(HitVec){shape->rect.left, shape->rect.top};
        vertices[1] = MAKE(HitVec){shape->rect.right, shape->rect.top};
        vertices[2] = read_halves(&shape->rect.right, &shape->rect.bottom);
        vertices[3] = MAKE(HitVec){shape->rect.left, shape->rect.bottom};
        return true;
    case HIT_POLYGON:
        polygon->count = shape->polygon.count;
        read_vertices(shape, vertices);
        return polygon->count >= 3 && polygon->count <= HIT_MAX_VERTICES;
    }
    return false;
}

/* Which way a polygon winds, if it plainly turns the same way at every vertex and goes round once.
 * A turn is the difference of two products that are within 3u of the truth, so its sign is right
 * once it is beyond 6u of either. A NaN or an infinity makes some turn fail both comparisons. */
static ALWAYS_INLINE Sign plain_winding(const Outline *outline) {
    const Twin last = outline->edges[outline->twins - 1];
    Twin before = (outline->count & 1) != 0 ? last : twin_swap(last);
    DuoFlags clockwise = duo_less(duo_both(0), duo_both(1));
    DuoFlags counterclockwise = clockwise;
    uint32_t tops = 0; /* a bit for each vertex where the way up ends */
    for (int32_t i = 0; i < outline->twins; i++) {
        const Twin out = outline->edges[i];
        const Twin in = {duo_xs(before.x, out.x), duo_xs(before.y, out.y)};
        const Duo first = duo_mul(in.x, out.y);
        const Duo turns = duo_sub(first, duo_mul(in.y, out.x));
        const Duo doubt = duo_scale(duo_abs(first), ROUNDING_BOUND);
        clockwise = duo_and(clockwise, duo_less(doubt, turns));
        counterclockwise = duo_and(counterclockwise, duo_less(doubt, duo_negate(turns)));
        tops = tops << 2 |
               duo_bits(duo_and(duo_less(in.y, duo_both(0)), duo_at_most(duo_both(0), out.y)));
        before = twin_swap(out);
    }
    tops &= (outline->count & 1) != 0 ? ~2U : ~0U; /* the first vertex came twice */
    const bool goes_round_once = (tops & (tops - 1)) == 0;
    if (goes_round_once && duo_all(clockwise)) {
        return POSITIVE;
    }
    return goes_round_once && duo_all(counterclockwise) ? NEGATIVE : ZERO;
}

/* If the winding is zero, it checks the polygon the slow way. */
HitValidity hitlab_make_clockwise(RoundedPolygon *polygon, Sign winding);

/* For any kind but a polygon. */
static ALWAYS_INLINE HitValidity check_numbers(const HitShape *shape,
                                               const RoundedPolygon *polygon) {
    /* These two hold all the numbers: a capsule's ends, or opposite corners of a rectangle. */
    const HitVec first = polygon->vertices[0];
    const HitVec last = polygon->vertices[polygon->count / 2];
    if (!is_finite_vec(first) || !is_finite_vec(last) || !is_finite(polygon->radius)) {
        return HIT_NOT_FINITE;
    }
    const bool is_inside_out = shape->kind == HIT_RECT && (last.x < first.x || last.y < first.y);
    return polygon->radius < 0 || is_inside_out ? HIT_NEGATIVE_SIZE : HIT_VALID;
}

/* For the polygon that copy_core made of the shape. */
static ALWAYS_INLINE HitValidity check_and_trace(const HitShape *shape, RoundedPolygon *polygon,
                                                 Outline *outline) {
    trace_outline(outline, polygon);
    if (shape->kind != HIT_POLYGON) {
        return check_numbers(shape, polygon);
    }
    const Sign winding = plain_winding(outline);
    if (winding == POSITIVE) {
        return HIT_VALID;
    }
    const HitValidity validity = hitlab_make_clockwise(polygon, winding);
    trace_outline(outline, polygon);
    return validity;
}

/* ---- Straight to the closed forms ---- */

static inline bool has_only_a_center(const HitShape *shape) {
    return shape->kind == HIT_POINT || shape->kind == HIT_CIRCLE;
}

static inline bool is_upright_kind(const HitShape *shape) {
    return has_only_a_center(shape) || shape->kind == HIT_RECT;
}

static inline Disc disc_of_shape(const HitShape *shape) {
    return MAKE(Disc){duo_at(&shape->point), shape->kind == HIT_CIRCLE ? shape->circle.radius : 0};
}

static inline bool is_valid_disc(Disc disc) {
    const Duo reach = duo_add(duo_abs(disc.center), duo_both(disc.radius));
    return disc.radius >= 0 && duo_all(duo_less(reach, duo_both(DBL_MAX)));
}

/* Returns whether it is valid. A size worked out from a NaN or an infinity is itself one of those.
 */
static ALWAYS_INLINE bool upright_of_shape(const HitShape *shape, Upright *box) {
    if (shape->kind != HIT_RECT) {
        const Disc disc = disc_of_shape(shape);
        *box = MAKE(Upright){disc.center, disc.center, disc.radius};
        return is_valid_disc(disc);
    }
    *box = MAKE(Upright){duo_at(&shape->point),
                         duo_from(read_halves(&shape->rect.right, &shape->rect.bottom)), 0};
    const Duo size = duo_sub(box->high, box->low);
    return duo_all(duo_and(duo_at_most(duo_both(0), size), duo_less(size, duo_both(DBL_MAX))));
}

#endif
