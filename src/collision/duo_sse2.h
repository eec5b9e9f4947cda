/* duo_plain.h, with one instruction for both halves. Include duo.h. */
#ifndef HITLAB_DUO_SSE2_H
#define HITLAB_DUO_SSE2_H

#include "strict_float.h"

#include <emmintrin.h>
#include <string.h>

typedef __m128d Duo;
typedef __m128d DuoFlags;

static inline Duo duo(double x, double y) {
    return _mm_set_pd(y, x);
}

static inline Duo duo_from(HitVec v) {
    __m128i bits = _mm_setzero_si128();
    memcpy(&bits, &v, sizeof v);
    return _mm_cvtps_pd(_mm_castsi128_ps(bits));
}

static inline Duo duo_at(const HitVec *v) {
    return _mm_cvtps_pd(_mm_castsi128_ps(_mm_loadl_epi64((const __m128i *)v)));
}

static inline HitVec vec_of_floats(__m128 floats) {
    HitVec v;
    memcpy(&v, &floats, sizeof v);
    return v;
}

static inline HitVec duo_to_vec(Duo a) {
    return vec_of_floats(_mm_add_ps(_mm_cvtpd_ps(a), _mm_setzero_ps()));
}

static inline double duo_x(Duo a) {
    return _mm_cvtsd_f64(a);
}

static inline double duo_y(Duo a) {
    return _mm_cvtsd_f64(_mm_unpackhi_pd(a, a));
}

static inline Duo duo_xs(Duo a, Duo b) {
    return _mm_unpacklo_pd(a, b);
}

static inline Duo duo_ys(Duo a, Duo b) {
    return _mm_unpackhi_pd(a, b);
}

static inline Duo duo_swap(Duo a) {
    return _mm_shuffle_pd(a, a, 1);
}

static inline Duo duo_add(Duo a, Duo b) {
    return _mm_add_pd(a, b);
}

static inline Duo duo_sub(Duo a, Duo b) {
    return _mm_sub_pd(a, b);
}

static inline Duo duo_mul(Duo a, Duo b) {
    Duo result = _mm_mul_pd(a, b);
#if defined(__GNUC__) && (defined(__FMA__) || defined(__FMA4__))
    __asm__("" : "+x"(result)); /* as in product() */
#endif
    return result;
}

static inline Duo duo_div(Duo a, Duo b) {
    return _mm_div_pd(a, b);
}

static inline Duo duo_sqrt(Duo a) {
    return _mm_sqrt_pd(a);
}

static inline Duo duo_negate(Duo a) {
    return _mm_xor_pd(a, _mm_set1_pd(-0.0));
}

static inline Duo duo_abs(Duo a) {
    return _mm_andnot_pd(_mm_set1_pd(-0.0), a);
}

static inline Duo duo_min(Duo a, Duo b) {
    return _mm_min_pd(a, b);
}

static inline Duo duo_max(Duo a, Duo b) {
    return _mm_max_pd(a, b);
}

static inline DuoFlags duo_less(Duo a, Duo b) {
    return _mm_cmplt_pd(a, b);
}

static inline DuoFlags duo_at_most(Duo a, Duo b) {
    return _mm_cmple_pd(a, b);
}

static inline DuoFlags duo_and(DuoFlags a, DuoFlags b) {
    return _mm_and_pd(a, b);
}

static inline DuoFlags duo_or(DuoFlags a, DuoFlags b) {
    return _mm_or_pd(a, b);
}

static inline uint32_t duo_bits(DuoFlags flags) {
    return (uint32_t)_mm_movemask_pd(flags);
}

static inline Duo duo_if(DuoFlags flags, Duo a) {
    return _mm_and_pd(flags, a);
}

static inline Duo duo_choose(DuoFlags flags, Duo if_set, Duo if_not) {
    return _mm_or_pd(_mm_and_pd(flags, if_set), _mm_andnot_pd(flags, if_not));
}

#endif
