/* Solids that meet are sealed. By the rule, a bare point on the seam of two tiles hits neither; in
 * a world, a place that they touch from both sides counts as inside both. Sensors seal with
 * sensors. Which side a shape lies on is decided exactly. */
#ifndef HITLAB_SEAL_H
#define HITLAB_SEAL_H

#include "visit.h"

/* The pieces that can seal with each other. */
typedef struct Sealers {
    const HitWorld *world;
    uint32_t layers;
    HitId skip;
    bool are_sensors;
    bool one_way_is_solid;
} Sealers;

static inline Sealers sealers_of(const Visit *visit, const Piece *piece, bool one_way_is_solid) {
    return MAKE(Sealers){visit->world, visit->layers, visit->skip, piece->body->sensor,
                         one_way_is_solid};
}

static inline bool is_bare_point(const Placed *placed) {
    return placed->box.left == placed->box.right && placed->box.top == placed->box.bottom &&
           placed->core.radius == 0;
}

/* seal.c. Is the point on the piece's edge, and sealed there? */
bool hitlab_is_sealed_in(const Sealers *sealers, const Placed *placed, HitVec point);

/* The same, whichever pieces they are. */
bool hitlab_is_sealed(const HitWorld *world, uint32_t layers, HitId skip, bool among_sensors,
                      HitVec point);

/* seal_ray.c. Does the ray start sealed in the piece, or graze it where another one seals the way?
 * `along_face` tells that the ray was already running along this piece then. */
HitSweep hitlab_sealed_sweep(const Sealers *sealers, const Piece *piece, HitVec origin,
                             HitVec reach, bool *along_face);

#endif
