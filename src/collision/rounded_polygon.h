/* Every shape is a convex core plus a radius, so one algorithm serves every pair of kinds. */
#ifndef HITLAB_ROUNDED_POLYGON_H
#define HITLAB_ROUNDED_POLYGON_H

#include "signs.h"

typedef struct RoundedPolygon {
    HitVec vertices[HIT_MAX_VERTICES]; /* clockwise on screen */
    int32_t count;
    float radius;
} RoundedPolygon;

static const Arrow NO_MOTION = {{0, 0}, {0, 0}};

static inline Arrow polygon_edge(const RoundedPolygon *rounded, int32_t index) {
    return (Arrow){rounded->vertices[index],
                   rounded->vertices[index + 1 < rounded->count ? index + 1 : 0]};
}

/* The core is of use only if the shape is valid. */
HitValidity hitlab_unpack(const HitShape *shape, RoundedPolygon *rounded);

/* A quick look that needs no valid shapes: true only if they are surely apart. */
bool hitlab_bounds_are_apart(const HitShape *a, const HitShape *b);
HitRect hitlab_polygon_bounds(const RoundedPolygon *rounded);

/* `motion` runs from b's move to a's: it is how a moves, as seen from b. */
bool hitlab_polygons_hit(const RoundedPolygon *a, const RoundedPolygon *b, Arrow motion);

/* At rest: negative for a hit, zero where edges only meet, positive where there is a gap. */
Sign hitlab_gap_sign(const RoundedPolygon *a, const RoundedPolygon *b);

#endif
