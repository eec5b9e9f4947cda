/* Solids that meet are sealed. By the rule, a bare point on the seam of two tiles hits neither; in
 * a world, a place that they touch from both sides counts as inside both. Sensors seal with
 * sensors. */
#ifndef HITLAB_SEAL_H
#define HITLAB_SEAL_H

#include "visit.h"

static inline bool is_bare_point(const Placed *placed) {
    return placed->box.left == placed->box.right && placed->box.top == placed->box.bottom &&
           placed->core.radius == 0;
}

/* For a point that does not hit the shape: is it on its edge? */
bool hitlab_is_on_edge(const Placed *placed, HitVec point);

bool hitlab_is_sealed(const HitWorld *world, uint32_t layers, HitId skip, bool among_sensors,
                      HitVec point);

/* For a ray that misses the piece: does it graze it where another one seals the way? `along_face`
 * tells that the ray was already running along this piece then. */
HitSweep hitlab_sealed_sweep(const Visit *visit, const Piece *piece, HitVec origin, HitVec reach,
                             bool *along_face);

#endif
