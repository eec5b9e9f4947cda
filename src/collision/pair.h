/* Any two rounded polygons, laid out in double so that two vertices or edges go at a time.
 * filter.c gets nearly every verdict from this, and measure.c how far and which way. */
#ifndef HITLAB_PAIR_H
#define HITLAB_PAIR_H

#include "answer.h"
#include "rounded_polygon.h"

enum { MAX_TWINS = HIT_MAX_VERTICES / 2 };

/* Each edge starts at the corner in the same place. An odd count is made up with the first again.
 */
typedef struct Outline {
    Twin corners[MAX_TWINS];
    Twin edges[MAX_TWINS];
    int32_t twins;
    int32_t count;
} Outline;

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

void hitlab_lay_out(ShapePair *pair, const RoundedPolygon *a, const RoundedPolygon *b);

/* Lengths below this are rounding noise. */
static inline double pair_noise(const ShapePair *pair) {
    return pair->size * ROUNDING_BOUND;
}

/* ---- filter.c: negative for a sure hit, positive for a sure gap, zero for a close call ---- */

Sign hitlab_estimate_at_rest(const ShapePair *pair);
Sign hitlab_estimate_moving(const ShapePair *pair, Duo motion);

/* ---- measure.c: nothing here decides a verdict ---- */

/* The normal has length 1 and points from b toward a. */
typedef struct Separation {
    Duo normal;
    double distance; /* between the cores; negative for a depth */
} Separation;

typedef struct CornerPair {
    Duo on_a, on_b;
} CornerPair;

/* The place of the first largest among `twins` duos. */
static inline int32_t place_of_most(const Duo *values, int32_t twins) {
    Duo most = values[0];
    Duo places = duo(0, 1);
    Duo here = places;
    for (int32_t i = 1; i < twins; i++) {
        here = duo_add(here, duo_both(2));
        places = duo_max(places, duo_if(duo_less(most, values[i]), here));
        most = duo_max(most, values[i]);
    }
    const Duo if_beaten = duo_if(duo_less(most, duo_swap(most)), duo_both(2 * twins));
    return (int32_t)duo_least(duo_add(places, if_beaten));
}

/* Along the side with the widest gap. If there is no side, the distance is -INFINITY. */
Separation hitlab_widest_side(const ShapePair *pair);

CornerPair hitlab_nearest_corners(const ShapePair *pair);

/* The better of `side` and the separation along the line between the corners. */
Separation hitlab_side_or_corners(const ShapePair *pair, Separation side, CornerPair corners);

/* The points of the cores that face each other along the normal. `overlap` gets how much of their
 * leading faces lie opposite each other, which is negative if none does. */
Facing hitlab_facing(const ShapePair *pair, Duo normal, double *overlap);

/* ---- contact.c and sweep.c ---- */

HitContact hitlab_pair_contact(const RoundedPolygon *a, const RoundedPolygon *b);
HitSweep hitlab_pair_sweep(const RoundedPolygon *a, const RoundedPolygon *b, Arrow motion);

#endif
