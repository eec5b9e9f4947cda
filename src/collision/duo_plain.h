/* The basic operations on a Duo, for any CPU. Include duo.h. */
#ifndef HITLAB_DUO_PLAIN_H
#define HITLAB_DUO_PLAIN_H

#include "strict_float.h"

typedef struct Duo {
    double x, y;
} Duo;

typedef struct DuoFlags {
    bool x, y;
} DuoFlags;

static inline Duo duo(double x, double y) {
    return MAKE(Duo){x, y};
}

static inline Duo duo_from(HitVec v) {
    return duo(v.x, v.y);
}

static inline Duo duo_at(const HitVec *v) {
    return duo_from(*v);
}

static inline HitVec duo_to_vec(Duo a) {
    return MAKE(HitVec){(float)a.x + 0.0F, (float)a.y + 0.0F};
}

static inline double duo_x(Duo a) {
    return a.x;
}

static inline double duo_y(Duo a) {
    return a.y;
}

static inline Duo duo_xs(Duo a, Duo b) {
    return duo(a.x, b.x);
}

static inline Duo duo_ys(Duo a, Duo b) {
    return duo(a.y, b.y);
}

static inline Duo duo_swap(Duo a) {
    return duo(a.y, a.x);
}

static inline Duo duo_add(Duo a, Duo b) {
    return duo(a.x + b.x, a.y + b.y);
}

static inline Duo duo_sub(Duo a, Duo b) {
    return duo(a.x - b.x, a.y - b.y);
}

static inline Duo duo_mul(Duo a, Duo b) {
    return duo(product(a.x, b.x), product(a.y, b.y));
}

static inline Duo duo_div(Duo a, Duo b) {
    return duo(a.x / b.x, a.y / b.y);
}

static inline Duo duo_sqrt(Duo a) {
    return duo(sqrt(a.x), sqrt(a.y));
}

static inline Duo duo_negate(Duo a) {
    return duo(-a.x, -a.y);
}

static inline Duo duo_abs(Duo a) {
    return duo(fabs(a.x), fabs(a.y));
}

static inline Duo duo_min(Duo a, Duo b) {
    return duo(min_double(a.x, b.x), min_double(a.y, b.y));
}

static inline Duo duo_max(Duo a, Duo b) {
    return duo(max_double(a.x, b.x), max_double(a.y, b.y));
}

static inline DuoFlags duo_less(Duo a, Duo b) {
    return MAKE(DuoFlags){a.x < b.x, a.y < b.y};
}

static inline DuoFlags duo_at_most(Duo a, Duo b) {
    return MAKE(DuoFlags){a.x <= b.x, a.y <= b.y};
}

static inline DuoFlags duo_and(DuoFlags a, DuoFlags b) {
    return MAKE(DuoFlags){a.x && b.x, a.y && b.y};
}

static inline DuoFlags duo_or(DuoFlags a, DuoFlags b) {
    return MAKE(DuoFlags){a.x || b.x, a.y || b.y};
}

/* 1 for x, plus 2 for y. */
static inline uint32_t duo_bits(DuoFlags flags) {
    return (flags.x ? 1U : 0U) | (flags.y ? 2U : 0U);
}

/* Zero where a flag is not set. */
static inline Duo duo_if(DuoFlags flags, Duo a) {
    return duo(flags.x ? a.x : 0, flags.y ? a.y : 0);
}

static inline Duo duo_choose(DuoFlags flags, Duo if_set, Duo if_not) {
    return duo(flags.x ? if_set.x : if_not.x, flags.y ? if_set.y : if_not.y);
}

#endif
