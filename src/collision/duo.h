/* Two doubles worked on at once, and without branches: which way a collision goes is a coin toss
 * that a CPU cannot predict. The SSE2 form and the plain form give the same bits. */
#ifndef HITLAB_DUO_H
#define HITLAB_DUO_H

#include "strict_float.h"

#include <string.h>

#if (defined(__SSE2__) || (defined(_M_X64) && !defined(_M_ARM64EC))) && !defined(HITLAB_PLAIN_DUO)
#include "duo_sse2.h"
#else
#include "duo_plain.h"
#endif

/* Added to a divisor that may be 0. It is far too small to change any other, and large enough that
 * no quotient overflows. */
#define NEARLY_ZERO 0x1p-640

static inline Duo duo_both(double value) {
    return duo(value, value);
}

static inline Duo duo_scale(Duo a, double factor) {
    return duo_mul(a, duo_both(factor));
}

static inline Duo duo_clamp(Duo a, Duo low, Duo high) {
    return duo_min(duo_max(a, low), high);
}

static inline Duo duo_above_zero(Duo a) {
    return duo_max(a, duo_both(0));
}

static inline double duo_least(Duo a) {
    return duo_x(duo_min(a, duo_swap(a)));
}

static inline double duo_most(Duo a) {
    return duo_x(duo_max(a, duo_swap(a)));
}

static inline double duo_total(Duo a) {
    return duo_x(a) + duo_y(a);
}

/* x for an even place, y for an odd one. */
static inline double duo_half(const Duo *a, int32_t place) {
    double half = 0;
    memcpy(&half, (const char *)a + (size_t)(place & 1) * sizeof half, sizeof half);
    return half;
}

static inline bool duo_all(DuoFlags flags) {
    return duo_bits(flags) == 3;
}

static inline bool duo_any(DuoFlags flags) {
    return duo_bits(flags) != 0;
}

/* ---- A duo as one vector (x, y) ---- */

static inline double duo_dot(Duo a, Duo b) {
    return duo_total(duo_mul(a, b));
}

static inline double duo_cross(Duo a, Duo b) {
    const Duo products = duo_mul(a, duo_swap(b));
    return duo_x(products) - duo_y(products);
}

static inline double duo_length(Duo a) {
    return duo_x(duo_sqrt(duo_both(duo_dot(a, a))));
}

/* A quarter turn, clockwise on screen. */
static inline Duo duo_turned(Duo a) {
    return duo_mul(duo_swap(a), duo(-1, 1));
}

/* The nearest floats that are finite, with -0 made 0. */
static inline HitVec duo_rounded(Duo a) {
    return duo_to_vec(duo_clamp(a, duo_both(-FLT_MAX), duo_both(FLT_MAX)));
}

/* ---- Two vectors at once, one in each half of the duos ---- */

typedef struct Twin {
    Duo x, y;
} Twin;

static inline Twin twin(Duo first, Duo second) {
    return MAKE(Twin){duo_xs(first, second), duo_ys(first, second)};
}

static inline Twin twin_both(Duo vector) {
    return twin(vector, vector);
}

static inline Twin twin_swap(Twin a) {
    return MAKE(Twin){duo_swap(a.x), duo_swap(a.y)};
}

static inline Twin twin_add(Twin a, Twin b) {
    return MAKE(Twin){duo_add(a.x, b.x), duo_add(a.y, b.y)};
}

static inline Twin twin_sub(Twin a, Twin b) {
    return MAKE(Twin){duo_sub(a.x, b.x), duo_sub(a.y, b.y)};
}

static inline Twin twin_scale(Twin a, Duo factors) {
    return MAKE(Twin){duo_mul(a.x, factors), duo_mul(a.y, factors)};
}

static inline Duo twin_dot(Twin a, Twin b) {
    return duo_add(duo_mul(a.x, b.x), duo_mul(a.y, b.y));
}

static inline Duo twin_cross(Twin a, Twin b) {
    return duo_sub(duo_mul(a.x, b.y), duo_mul(a.y, b.x));
}

/* From 1 to 1.42 times the true lengths. */
static inline Duo twin_rough_lengths(Twin vectors) {
    return duo_add(duo_abs(vectors.x), duo_abs(vectors.y));
}

/* The first vector for an even place, the second for an odd one. */
static inline Duo twin_half(const Twin *a, int32_t place) {
    return duo(duo_half(&a->x, place), duo_half(&a->y, place));
}

#endif
