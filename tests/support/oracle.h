/* A second opinion that shares no code or method with the library: it builds the Minkowski
 * difference's convex hull in GMP's integers, and looks where the origin is. */
#ifndef SUPPORT_ORACLE_H
#define SUPPORT_ORACLE_H

#include <hitlab/collision.h>

typedef enum Truth { TRUTH_HIT = -1, TRUTH_EDGES_MEET = 0, TRUTH_APART = 1 } Truth;

typedef struct Oracle Oracle;

Oracle *oracle_new(void);
void oracle_free(Oracle *oracle);
Truth oracle_judge(Oracle *oracle, HitShape a, HitVec move_a, HitShape b, HitVec move_b);

#endif
