/* Any two rounded polygons, and the sides of their difference.
 * filter.c gets nearly every verdict from this, and separation.c how far and which way. */
#ifndef HITLAB_PAIR_H
#define HITLAB_PAIR_H

#include "answer.h"
#include "outline.h"

/* Every edge of either core gives a side of their difference: b's first, then a's. */
typedef struct PairSides {
    Twin normals[2 * MAX_TWINS]; /* from b toward a, and as long as the edge */
    Duo gaps[2 * MAX_TWINS];     /* between the cores along the normal, times its length */
    int32_t twins;
} PairSides;

typedef struct ShapePair {
    Outline a, b;
    PairSides sides;
    double range; /* the sum of the radii */
    double size;  /* the range plus the largest coordinate */
} ShapePair;

/* Fills in the rest, once the two outlines are traced. */
void hitlab_find_sides(ShapePair *pair);

/* Lengths below this are rounding noise. */
static inline double pair_noise(const ShapePair *pair) {
    return pair->size * ROUNDING_BOUND;
}

/* ---- filter.c: negative for a sure hit, positive for a sure gap, zero for a close call ---- */

Sign hitlab_estimate_cores(const ShapePair *pair); /* at rest, and without the radii */
Sign hitlab_estimate_at_rest(const ShapePair *pair);
Sign hitlab_estimate_moving(const ShapePair *pair, Duo motion);

/* ---- separation.c: how far and which way ---- */

/* The normal has length 1 and points from b toward a. */
typedef struct Separation {
    Duo normal;
    double distance; /* between the cores; negative for a depth */
} Separation;

typedef struct CornerPair {
    Duo on_a, on_b;
} CornerPair;

/* Along the side with the widest gap. If there is no side, the distance is -INFINITY. */
Separation hitlab_widest_side(const ShapePair *pair);

CornerPair hitlab_nearest_corners(const ShapePair *pair);

/* The better of `side` and the separation along the line between the corners. */
Separation hitlab_side_or_corners(const ShapePair *pair, Separation side, CornerPair corners);

/* The points of the cores that face each other along the best normal. */
Facing hitlab_facing(const ShapePair *pair, Duo normal);

/* The same for any normal. False if the leading faces do not lie opposite each other. */
bool hitlab_faces_meet(const ShapePair *pair, Duo normal, Facing *facing);

/* ---- contact.c and sweep.c ---- */

/* These start from the two outlines alone. The sweep moves a's. */
HitContact hitlab_pair_contact(ShapePair *pair);
HitSweep hitlab_pair_sweep(ShapePair *pair, Arrow motion);

#endif
