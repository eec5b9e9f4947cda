/* Sums and products of floats with no rounding at all, for the rare close call.
 * It is integer arithmetic, so no compiler setting can change a result. */
#ifndef HITLAB_EXACT_H
#define HITLAB_EXACT_H

#include "strict_float.h"

/* Floats span ten digits of 32 bits, and the tests multiply at most four together. */
enum { EXACT_MAX_DIGITS = 4 * 10 + 2 };

/* sign * the sum of digits[i] * 2^(32 * (lowest + i)) */
typedef struct Exact {
    int32_t sign; /* -1, 0 or 1 */
    int32_t lowest;
    int32_t count;
    uint32_t digits[EXACT_MAX_DIGITS];
} Exact;

Exact hitlab_exact(float finite_value);
Exact hitlab_exact_add(Exact a, Exact b);
Exact hitlab_exact_subtract(Exact a, Exact b);
Exact hitlab_exact_multiply(Exact a, Exact b);

#endif
